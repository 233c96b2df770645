"""The classes that a key or a click chooses, and the steps up and down the tree of the first one."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTabBar

from engine.filing.rows import Level, Row
from gui import theme
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.pages.classify.reasons import marked_classes
from gui.pages.review.wording import percent
from gui.session import Session
from gui.tooltips import plain_tip
from gui.widgets.labels import plain_caption
from gui.widgets.table import NumberedChoices


@dataclass(frozen=True)
class Offer:
    key: int
    label: str
    title: str
    probability: float | None
    tone: str | None
    sure_length: int = 0


class Levels(QTabBar):
    """A class's ancestors, from the main class down."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._levels: tuple[Level, ...] = ()
        self._shown: object = None
        self.setAccessibleName(tr("Broader and narrower classes"))
        self.setProperty("role", "levels")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setExpanding(False)
        self.setFont(theme.font("small"))

    def tabSizeHint(self, index: int) -> QSize:
        """Qt leaves room for one line only."""
        return super().tabSizeHint(index) + QSize(0, self.fontMetrics().height())

    def show_row(self, row: Row | None) -> None:
        """Start at the whole number, but keep the user's level when only the counts have changed."""
        self._levels = row.levels if row else ()
        shown = row and (row.key, [level.label for level in row.levels])
        while self.count() > len(self._levels):
            self.removeTab(0)
        for position, level in enumerate(self._levels):
            if position == self.count():
                self.addTab("")
            figures = percent(level.probability) + ("" if level.count is None else f" · {level.count:,}")
            self.setTabText(position, plain_caption(f"{level.name}\n{figures}"))
            self.setTabToolTip(position, plain_tip(self._describe(level)))
        if shown != self._shown:
            self._shown = shown
            self.setCurrentIndex(len(self._levels) - 1)

    def current(self) -> Level | None:
        return self._levels[self.currentIndex()] if 0 <= self.currentIndex() < len(self._levels) else None

    def step(self, by: int) -> None:
        self.setCurrentIndex(min(max(self.currentIndex() + by, 0), self.count() - 1))

    def _describe(self, level: Level) -> str:
        lines = [self._session.class_title(level.label), tr("{chance} likely", chance=percent(level.probability))]
        if level.count is not None:
            lines.append(tr("The corpus has {n:# document|# documents} here.", n=level.count))
        return "\n".join([*lines, tr("The left and right arrow keys step up and down the tree.")])


class Offers(NumberedChoices[Offer]):
    picked = Signal(str)

    def __init__(self, session: Session, levels: Levels) -> None:
        columns = [
            Column[Offer](tr("Key"), lambda offer: str(offer.key), tone=lambda _: "muted", width=1),
            Column[Offer](
                tr("Class"),
                lambda offer: offer.title,
                tone=lambda offer: offer.tone,
                tip=lambda offer: tr("{label}: click, or press {key}, to choose it", label=offer.title, key=offer.key),
                bold=lambda offer: offer.sure_length,
            ),
            Column[Offer](
                tr("Chance"),
                lambda offer: "" if offer.probability is None else percent(offer.probability),
                bar=lambda offer: offer.probability,
                tone=lambda offer: offer.tone or "muted",
                width=14,
            ),
        ]
        super().__init__(TableModel(columns), tr("Suggested classes"), padding=6)
        self._session, self._levels = session, levels
        self._row: Row | None = None
        levels.currentChanged.connect(self._fill)
        self.clicked.connect(lambda index: self.choose(index.row()))

    def show_row(self, row: Row | None) -> None:
        self._row = row
        self._fill()

    def choose(self, position: int) -> None:
        if position < len(self.table.rows):
            self.picked.emit(self.table.rows[position].label)

    def _fill(self) -> None:
        self.table.set_rows(self._offers(self._row) if self._row else ())
        self.setFixedHeight(self.verticalHeader().length())
        self.setVisible(bool(self.table.rows))

    def _offers(self, row: Row) -> list[Offer]:
        """The first is the class that the corpus already has for the row, or the level that the user stepped to."""
        title, tones = self._session.class_title, dict(zip(marked_classes(row), ("accent", "warning"), strict=False))
        offers = [
            Offer(key, suggestion.label, title(suggestion.label), suggestion.probability, tones.get(suggestion.label))
            for key, suggestion in enumerate(row.prediction.suggestions, 1)
        ]
        if offers and (level := self._levels.current()):
            offers[0] = Offer(1, level.label, title(level.label), level.probability, "accent", level.sure_length)
        if known := row.known_label:
            others = [offer for offer in offers[bool(row.levels) :] if offer.label != known][:2]
            first = offers[0] if row.levels else Offer(1, known, title(known), None, "accent")
            offers = [replace(offer, key=key) for key, offer in enumerate([first, *others], 1)]
        if broader := row.prediction.broader:
            text = tr("{label} (sure)", label=title(broader.label))
            offers.append(Offer(len(offers) + 1, broader.label, text, broader.probability, "good"))
        return offers
