"""The list of a batch's rows, with a search field and a tab for each state."""

from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabBar, QWidget

from engine.filing.rows import SMALLEST_GROUP, Query, Row, RowState, SortKey
from gui.language import tr
from gui.models.keyed import KeyedModel
from gui.models.table import Column
from gui.pages.classify.client import BatchClient
from gui.pages.classify.wording import short_state
from gui.pages.review.wording import percent
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.layouts import column
from gui.widgets.search_field import SearchField
from gui.widgets.table import TableView

_TABS = (None, *RowState)
_SORT_KEYS = (SortKey.NAME, SortKey.CLASS, SortKey.STATE)  # by column
_SCREEN = 100  # rows, at the most


class _Keys(TableView[int]):
    def select_only(self, position: int) -> None:
        """`selectRow` would add to the selection while Ctrl is still down from Ctrl+Z or Ctrl+V."""
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.table.index(position, 0), flags.ClearAndSelect | flags.Rows)

    def keyboardSearch(self, search: str) -> None:
        """Letters are decisions here, and Qt would search 50,000 rows one by one."""


class Listing(QWidget):
    """A row that changes its state stays in view until another tab is chosen, so that nothing jumps under the eye."""

    current_changed = Signal()  # another row is current, or there is news of it

    grouping_requested = Signal()

    def __init__(self, client: BatchClient) -> None:
        super().__init__()
        self._client = client
        self._wanted: int | None = None  # the row to select once the list has come
        self._model = KeyedModel(self._columns(), client.rows)
        self.view = _Keys(self._model, tr("Classified documents"), multiple=True)
        self.view.horizontalHeader().setSortIndicatorClearable(True)
        self.view.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 10)
        self.view.setWordWrap(True)
        self.search = SearchField(tr("Search this batch"))
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Which documents to show"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setExpanding(False)
        self.tabs.setProperty("role", "narrow")
        for _ in _TABS:
            self.tabs.addTab("")
        self._strangers = Banner(button(tr("Group them…"), self.grouping_requested.emit, role="link"))
        self.setLayout(column(self.search, self.tabs, self.view, self._strangers, gap=4, grow=self.view))
        for signal in (self.tabs.currentChanged, self._model.order_changed, self.search.textChanged):
            signal.connect(self._start_from_top)
        self.view.selection_changed.connect(self.current_changed)
        client.keys_in_view = self._keys_in_view
        client.listed.connect(self._list)
        client.added.connect(self._reveal)
        client.changed.connect(self._update)
        client.reopened.connect(self.go_to)

    def current(self) -> Row | None:
        return self._client.rows.get(key) if (key := self.view.current()) else None

    def selected(self) -> list[int]:
        return self.view.selected() or list(filter(None, [self.view.current()]))

    def go_to(self, key: int) -> None:
        if key in self._model.rows:
            self.view.select_only(self._model.rows.index(key))

    def advance(self) -> None:
        """Go to the next undecided row, if there is one, going round the end."""
        keys, here, undecided = self._model.rows, self.view.currentIndex().row(), self._client.summary.undecided
        for position in chain(range(here + 1, len(keys)), range(max(here, 0))):
            if keys[position] in undecided:
                self.view.select_only(position)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Down lead from the search field to the list, and Escape also ends the search."""
        if not self.search.hasFocus():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down, Qt.Key.Key_Escape):
            if event.key() == Qt.Key.Key_Escape:
                self.search.clear()
            self.view.setFocus()

    def _reveal(self, key: int) -> None:
        self.search.clear()
        self.tabs.setCurrentIndex(0)
        self._wanted = key

    def _start_from_top(self) -> None:
        self._wanted = 0  # which is no row's key
        self._list()

    def _list(self) -> None:
        sorted_by, descending = self._model.sorted_by or (None, False)
        sort = None if sorted_by is None else _SORT_KEYS[sorted_by]
        query = Query(_TABS[self.tabs.currentIndex()], self.search.text(), sort, descending)
        self._client.run(lambda batch, progress: batch.find(query, progress), self._fill, topic="batch", aside=True)

    def _fill(self, keys: list[int]) -> None:
        view, stay = self.view, self._wanted is None
        here, scrolled = (view.currentIndex().row(), view.verticalScrollBar().value()) if stay else (0, 0)
        wanted, self._wanted = view.current() if stay else self._wanted, None
        self._model.set_rows(keys)
        view.updateGeometries()
        view.verticalScrollBar().setValue(scrolled)
        self._client.rows.want(self._keys_in_view())
        if keys:
            view.select_only(keys.index(wanted) if wanted in keys else min(max(here, 0), len(keys) - 1))
        else:
            self.current_changed.emit()

    def _keys_in_view(self) -> list[int]:
        keys, top, here = self._model.rows, max(self.view.rowAt(0), 0), max(self.view.currentIndex().row(), 0)
        return list({*keys[top : top + _SCREEN], *keys[here : here + _SCREEN]})

    def _update(self) -> None:
        summary, in_corpus = self._client.summary, self._client.session.folder
        strangers, unsure, sure, decided, unreadable = (summary.counts.get(state, 0) for state in RowState)
        has_classes = not self._client.model or bool(self._client.model.classes)
        self._model.columns = [
            replace(column, title=tr("Class") if has_classes else tr("Subject headings")) if position == 1 else column
            for position, column in enumerate(self._model.columns)
        ]
        notice = tr("{n:,} documents may fit none of your classes.", n=strangers)
        self._strangers.say(notice if strangers >= SMALLEST_GROUP else "")
        titles = (
            tr("All {n:,}", n=summary.total),
            tr("No fit {n:,}", n=strangers),
            tr("Not sure {n:,}", n=unsure) if has_classes else tr("To check {n:,}", n=unsure),
            tr("Sure {n:,}", n=sure),
            tr("In corpus {n:,}", n=decided) if in_corpus else tr("Confirmed {n:,}", n=decided),
            tr("Unreadable {n:,}", n=unreadable),
        )
        for position, (title, count) in enumerate(
            zip(titles, (1, strangers, 1, has_classes, decided, unreadable), strict=True)
        ):
            self.tabs.setTabText(position, title)
            self.tabs.setTabVisible(position, count > 0 or position == self.tabs.currentIndex())
        self.current_changed.emit()

    def _columns(self) -> list[Column[Row]]:
        title = self._client.session.class_title

        def is_open(row: Row) -> bool:
            return row.state < RowState.DECIDED and bool(row.levels)

        def label(row: Row) -> str:
            return title(row.label) if row.label else "; ".join(one.name for one in row.headings if one.ticked)

        def probability(row: Row) -> str:
            """Beside a doubt that has another cause, such as a short text, a high figure would mislead."""
            prediction, model = row.prediction, self._client.model
            if not (model and is_open(row)) or prediction.stranger:
                return ""
            decisive = prediction.sure or prediction.suggestions[0].probability < model.threshold
            return percent(row.levels[-1].probability) if decisive else ""

        def tone(row: Row) -> str | None:
            return None if row.state < RowState.DECIDED else "muted"

        def suggestions(row: Row) -> str:
            return "\n".join(f"{percent(one.probability)}  {title(one.label)}" for one in row.prediction.suggestions)

        return [
            Column(
                tr("Document"),
                lambda row: row.name,
                second_line=lambda row: "" if row.is_record else row.opening,  # a title needs both lines
                tone=tone,
                tip=lambda row: f"{row.name}\n{row.id}" if row.is_record else row.id,
            ),
            Column(
                tr("Class"),
                label,
                bold=lambda row: row.levels[-1].sure_length if is_open(row) else 0,
                tone=tone,
                tip=suggestions,
                width=12,
            ),
            Column(
                tr("Status"),
                lambda row: short_state(row).text,
                second_line=probability,
                icon=lambda row: short_state(row).icon,
                tone=lambda row: short_state(row).tone,
                width=12,
                explanation=tr("Whether the suggested class is sure, and the probability that it is right."),
            ),
        ]
