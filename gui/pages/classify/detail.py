"""One entry: its classes to choose from, and why the model says what it says."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.audit.evidence import Neighbour
from engine.errors import ClassmarkError
from engine.filing.entries import Entry
from engine.filing.explanation import Explanation
from gui.language import say, tr
from gui.models.table import Column, Index, TableModel
from gui.pages.classify.batch import Batch
from gui.pages.classify.wording import is_table, long_state
from gui.pages.review.document import KeyButton
from gui.pages.review.wording import percent
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.evidence import MarkedText, Opinions, SimilarDocuments
from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from gui.widgets.table import NumberedChoices

_RIVAL = 0.05  # the least chance of a second class whose words are worth marking


@dataclass(frozen=True)
class Offer:
    key: int
    label: str
    title: str
    probability: float
    tone: str | None


class _Offers(NumberedChoices[Offer]):
    def __init__(self) -> None:
        columns = [
            Column[Offer](tr("Key"), lambda it: str(it.key), tone=lambda _: "muted", width=1),
            Column[Offer](tr("Class"), lambda it: it.title, tone=lambda it: it.tone, tip=self._tip),
            Column[Offer](
                tr("Chance"),
                lambda it: percent(it.probability),
                bar=lambda it: it.probability,
                tone=lambda it: it.tone or "muted",
                width=26,
            ),
        ]
        super().__init__(TableModel(columns), tr("Suggested classes"), padding=6)

    def _tip(self, offer: Offer) -> str:
        return tr("{label}: click, or press {key}, to choose it", label=offer.title, key=offer.key)


class Detail(Card):
    pressed = Signal(str)  # the name of a key's binding, or "remove"
    picked = Signal(str)

    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self._batch, self._session = batch, batch.session
        self.entry: Entry | None = None
        self._selected = 0
        self.name = ElidedLabel(size="heading")
        self.place = ElidedLabel(size="small", tone="muted")  # tells apart two files of one name
        self.open = button(tr("Open"), icon_name="open", role="link")
        self._reread = button("", self._read_otherwise, role="link")
        self._reread.setToolTip(tr("A spreadsheet can be classified row by row, or as a whole."))
        self.state, self.offers = Banner(), _Offers()
        self.offers.clicked.connect(self._click)
        self.marked, self.similar = MarkedText(batch.session), SimilarDocuments(batch.session)
        self.opinions, self.verdict = Opinions(batch.session), Label(size="small", tone="muted", wrap=True)
        self.verdict.setContentsMargins(8, 2, 0, 0)
        self._similar = panel(column(Label(tr("Similar documents"), "strong"), self.similar, gap=3))
        self._opinions = panel(
            column(Label(tr("What each classifier thinks"), "strong"), self.opinions, self.verdict, gap=3)
        )
        self._nothing = EmptyState("document", "")
        self._why = QStackedWidget()
        self._why.setMinimumHeight(self.fontMetrics().height() * 3)  # on a low screen, the reasons give way first
        self._why.addWidget(self._nothing)
        self._why.addWidget(self._evidence())
        self._accept = KeyButton(tr("Accept"), "accept", "primary")
        self._buttons = {"accept": self._accept, "find": KeyButton(tr("Another class…"), "find")}
        self._buttons["skip"] = KeyButton(tr("Skip"), "skip")
        for name, made in self._buttons.items():
            made.clicked.connect(partial(self._press, name))
        self._remove = button(tr("Take off the list"), partial(self._press, "remove"), role="link")
        heading = column(self.name, self.place, gap=0)
        self.body.addLayout(row(heading, self._reread, self.open, grow=heading))
        self.body.addWidget(self.state)
        self.body.addWidget(self.offers)
        self.body.addWidget(self._why, 1)
        self.body.addLayout(row(*self._buttons.values(), STRETCH, self._remove, gap=6))
        self.setAccessibleName(tr("The selected document"))
        batch.moved.connect(self._describe)
        batch.model_changed.connect(self._describe)

    def show_entry(self, entry: Entry | None, selected: int) -> None:
        same, self.entry, self._selected = entry is self.entry, entry, selected
        self._describe()
        if same or not (entry and entry.suggestions):
            return
        self.marked.clear()
        self._similar.hide()
        self._opinions.hide()
        self._batch.ask(
            lambda tray, progress: tray.explain(entry.number, progress),
            done=self._explain,
            failed=self._fail,
            topic="why",
            quiet=True,
        )
        if self._session.folder:
            self._session.run(
                lambda workspace, progress: workspace.filing.similar(entry.number, progress),
                done=self._liken,
                failed=self._fail,
                topic="why-similar",
                idle=True,
            )

    def choose(self, place: int) -> None:
        if self._selected == 1 and place < len(self.offers.table.rows):
            self.picked.emit(self.offers.table.rows[place].label)

    def _evidence(self) -> QWidget:
        side = scrolling(column(self._opinions, self._similar, STRETCH, gap=10))
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in filter(None, (side.viewport(), side.widget())):
            part.setAutoFillBackground(False)
        both = row(self.marked, side, gap=14)
        both.setStretch(0, 5)
        both.setStretch(1, 4)
        both.setContentsMargins(0, 10, 0, 4)
        return panel(both)

    def _describe(self) -> None:
        entry, several = self.entry, self._selected > 1
        readable = bool(entry and entry.suggestions)
        one = None if several else entry
        self.name.setText(tr("{n:,} documents selected", n=self._selected) if several else entry.name if entry else "")
        self.place.setText(_place(one) if one else "")
        self.place.setVisible(bool(one and one.file))
        self.open.setVisible(bool(one and one.file and not one.is_record and not one.in_archive))
        self._reread.setVisible(bool(one and not one.in_archive and is_table(Path(one.file))))
        self._reread.setText(tr("Read as one document") if one and one.is_record else tr("Read as records"))
        self.state.say(*long_state(self._batch, one) if one else ("",))
        self.offers.table.set_rows(self._offers_for(one) if one else ())
        self.offers.setFixedHeight(self.offers.verticalHeader().length())
        self._why.setCurrentIndex(int(readable and not several))
        if several:
            self._nothing.say(tr("Decide on them together"), tr("Accept each one's suggestion, or give all one class."))
        elif entry:
            self._nothing.say(tr("No class for this one"), tr("Classmark does not guess at what it cannot read."))
        else:
            self._nothing.say(tr("Nothing here"), tr("Choose another tab, or drop more files."))
        for name, made in self._buttons.items():
            made.setEnabled(readable or several or (name == "skip" and entry is not None))
        self._remove.setEnabled(entry is not None)

    def _offers_for(self, entry: Entry) -> list[Offer]:
        title, tones = self._session.class_title, dict(zip(self._sides(), ("accent", "warning"), strict=False))
        offers = [Offer(n, it, title(it), p, tones.get(it)) for n, (it, p) in enumerate(entry.suggestions, 1)]
        if entry.broader:
            label, probability = entry.broader
            broader = tr("Broader, and sure: {label}", label=title(label))
            offers.append(Offer(len(offers) + 1, label, broader, probability, "good"))
        return offers

    def _sides(self) -> list[str]:
        """The classes whose words are marked: the first, and the second if it is a real rival."""
        chances = self.entry.suggestions[:2] if self.entry else ()
        return [label for place, (label, chance) in enumerate(chances) if place == 0 or chance >= _RIVAL]

    def _explain(self, explanation: Explanation) -> None:
        if self.entry and self.entry.number == explanation.evidence.key:
            evidence, sides = explanation.evidence, tuple(self._sides())
            marks = tuple(it for it in evidence.marks if it.label in sides)
            self.marked.show_evidence(replace(evidence, sides=sides, marks=marks))
            self.opinions.show_opinions(explanation.evidence.opinions, *self._sides())
            self.verdict.setText(say(explanation.verdict.reason) if explanation.verdict else "")
            self._opinions.show()

    def _liken(self, neighbours: list[Neighbour]) -> None:
        self.similar.show_similar(neighbours, *self._sides())
        self.similar.setFixedHeight(self.similar.verticalHeader().length())
        self._similar.setVisible(bool(neighbours))

    def _fail(self, error: ClassmarkError) -> None:
        self.marked.text.setPlaceholderText(say(error.message))

    def _read_otherwise(self) -> None:
        if self.entry:
            self._batch.add([Path(self.entry.file)], not self.entry.is_record)

    def _click(self, index: Index) -> None:
        self.choose(index.row())

    def _press(self, name: str, checked: bool = False) -> None:
        self.pressed.emit(name)


def _place(entry: Entry) -> str:
    """The folder, archive or record file that holds it, with a record's id and the class that it came with."""
    if entry.is_record:
        own = entry.own_label and tr("Came with {label}", label=entry.own_label)
        return "  ·  ".join(filter(None, (entry.id, own, Path(entry.file).name)))
    return entry.file if entry.in_archive else str(Path(entry.file).parent)
