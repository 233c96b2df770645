"""The list of waiting cases, and the filter above it."""

from collections.abc import Mapping
from itertools import islice

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui import theme
from gui.language import tr
from gui.models.table import Column, Index, TableModel
from gui.pages.review.calls import Case
from gui.pages.review.lineup import Lineup
from gui.pages.review.wording import percent
from gui.session import Session
from gui.widgets.class_picker import pick_class
from gui.widgets.table import TableView

_LISTED_PAIRS = 25
_ONE, _TWO = "one", "two"


class QueueList(TableView[Case]):
    chosen = Signal(int)  # the user went to this row

    def __init__(self, session: Session) -> None:
        super().__init__(TableModel([Column[Case](tr("Document"), self._spoken)]), tr("Documents to review"))
        self._session = session
        self.skipped: Mapping[int, None] = {}
        self._filling = False
        self.setSortingEnabled(False)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 16)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 16)
        self.setItemDelegate(_CaseDelegate(self))
        self.selection_changed.connect(self._report)

    def show_lineup(self, lineup: Lineup) -> None:
        self.skipped, self._filling = lineup.skipped, True
        if self.table.rows != lineup.cases:
            self.table.set_rows(lineup.cases)
        if self.currentIndex().row() != lineup.place or not self.selected_spans():
            self.setCurrentIndex(self.table.index(lineup.place, 0))
        self._filling = False
        self.viewport().update()

    def move_of(self, case: Case) -> str:
        present, title = case.document.label, self._session.class_title
        if case.suggested in (None, present):
            return title(present)
        return f"→  {title(case.suggested)}" if present is None else f"{present}  →  {title(case.suggested)}"

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not change the document."""

    def _spoken(self, case: Case) -> str:
        return "\n".join(filter(None, (case.document.name, self.move_of(case), percent(case.chance))))

    def _report(self) -> None:
        if not self._filling and (spans := self.selected_spans()):
            self.chosen.emit(spans[0][0])


class _CaseDelegate(QStyledItemDelegate):
    """The name and the chance, above the present and the suggested class."""

    def __init__(self, view: QueueList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        case, area = self._view.table.rows[index.row()], option.rect
        skipped = case.key in self._view.skipped
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.colour("accent_soft"))
            painter.fillRect(area.adjusted(0, 0, 3 - area.width(), 0), theme.colour("accent"))
        line = QRect(area.left() + 12, area.top() + 7, area.width() - 22, option.fontMetrics.height())
        figure = tr("Skipped") if skipped else percent(case.chance)
        painter.setFont(theme.font("small" if skipped else "strong"))
        painter.setPen(theme.colour("text" if (case.chance or 0) >= 0.5 and not skipped else "muted"))
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, figure)
        beside = line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(figure) - 8, 0)
        _write(painter, beside, case.document.name, "body", "muted" if skipped else "text")
        _write(painter, line.translated(0, line.height() + 2), self._view.move_of(case), "small", "muted")
        painter.restore()


def _write(painter: QPainter, line: QRect, text: str, size: str, tone: str) -> None:
    painter.setFont(theme.font(size))
    painter.setPen(theme.colour(tone))
    fitted = painter.fontMetrics().elidedText(" ".join(text.splitlines()), Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, fitted)


class ClassFilter(QComboBox):
    """All classes, one, or a pair. The pairs with the most doubtful labels are listed."""

    narrowed = Signal(object)  # a tuple of up to two classes

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._classes: tuple[str, ...] = ()
        self._pairs: dict[tuple[str, ...], int] = {}
        self._choices: list[tuple[str, ...] | str] = []
        self.setAccessibleName(tr("Filter by class"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(16)
        self.activated.connect(self._choose)
        self._fill()

    def show_pairs(self, pairs: Mapping[tuple[str, str], int]) -> None:
        both_ways: dict[tuple[str, ...], int] = {}
        for pair, count in pairs.items():
            both_ways[tuple(sorted(pair))] = both_ways.get(tuple(sorted(pair)), 0) + count
        self._pairs = dict(sorted(both_ways.items(), key=lambda it: -it[1]))
        if not self.view().isVisible():
            self._fill()

    def narrow(self, *classes: str) -> None:
        self._classes = tuple(sorted(classes))
        self._fill()
        self.narrowed.emit(self._classes)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, self.window().width() // 2))
        super().showPopup()

    def _fill(self) -> None:
        filters = dict.fromkeys([self._classes, *islice(self._pairs, _LISTED_PAIRS)])
        self._choices = [(), _ONE, _TWO, *filter(None, filters)]
        self.clear()
        self.addItems([tr("All classes"), tr("One class…"), tr("A pair of classes…")])
        for classes in filter(None, filters):
            title = "  ↔  ".join(map(self._session.class_title, classes))
            self.addItem(f"{title}  ({self._pairs[classes]:,})" if classes in self._pairs else title)
        self.setCurrentIndex(self._choices.index(self._classes))

    def _choose(self, place: int) -> None:
        choice = self._choices[place]
        if isinstance(choice, tuple):
            self.narrow(*choice)
            return
        self._fill()
        if choice == _ONE:
            pick_class(self.window(), self._session, tr("Review one class"), self.narrow, allow_new=False)
        else:
            pick_class(self.window(), self._session, tr("The first of two classes"), self._ask_second, allow_new=False)

    def _ask_second(self, first: str) -> None:
        title = tr("Between “{name}” and…", name=first)
        pick_class(self.window(), self._session, title, lambda it: self.narrow(first, it), False, without=[first])
