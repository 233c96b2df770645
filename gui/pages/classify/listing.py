"""The list of what was classified, with a tab for each standing."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QTabBar, QWidget

from engine.filing.entries import Entry
from gui.language import tr
from gui.models.sliced import SlicedModel
from gui.models.table import Column
from gui.pages.classify.batch import Batch, Standing
from gui.pages.classify.wording import short_state
from gui.pages.review.wording import percent
from gui.slices import Slicer, filtered
from gui.widgets.layouts import column
from gui.widgets.table import TableView

_TABS = (None, *Standing)


class _Entries(TableView[Entry]):
    def select_only(self, place: int) -> None:
        """`selectRow` would add to the selection while Ctrl is still down from Ctrl+Z or Ctrl+V."""
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.table.index(place, 0), flags.ClearAndSelect | flags.Rows)

    def keyboardSearch(self, search: str) -> None:
        """Letters are decisions here, and Qt would search 50,000 rows one by one."""


class Listing(QWidget):
    """A row that changes its standing stays in view until another tab is chosen, so nothing jumps under the eye."""

    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self._batch = batch
        self._model, self.slicer = SlicedModel(self._columns()), Slicer(self)
        self.view = _Entries(self._model, tr("Classified documents"), multiple=True)
        self.view.horizontalHeader().setSortIndicatorClearable(True)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Which documents to show"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setExpanding(False)
        for _ in _TABS:
            self.tabs.addTab("")
        self.setLayout(column(self.tabs, self.view, gap=4, grow=self.view))
        self.tabs.currentChanged.connect(self._switch)
        self._model.order_changed.connect(self._switch)
        batch.listed.connect(self._list)
        batch.moved.connect(self._count)
        batch.reopened.connect(self.go_to)

    def go_to(self, number: int) -> None:
        if (place := self._place_of(number)) is not None:
            self.view.select_only(place)

    def advance(self) -> bool:
        """To the next entry that wants a decision, going round the end. False if there is none."""
        rows, here = self.view.table.rows, self.view.currentIndex().row()
        around = chain(range(here + 1, len(rows)), range(max(here, 0)))
        place = next((place for place in around if self._batch.is_open(rows[place])), None)
        if place is not None:
            self.view.select_only(place)
        return place is not None

    def _place_of(self, number: int) -> int | None:
        return next((place for place, it in enumerate(self.view.table.rows) if it.number == number), None)

    def _switch(self) -> None:
        self.slicer.run(self._fill(None, stay=False))

    def _list(self, first_new: Entry | None) -> None:
        if first_new or not self._batch.entries:
            self.tabs.setCurrentIndex(0)
        self.slicer.run(self._fill(first_new, stay=first_new is None))

    def _fill(self, wanted: Entry | None, stay: bool) -> Iterator[None]:
        """`stay` keeps the user's place; otherwise the list starts at `wanted`, or at its top."""
        view, standings, shown = self.view, self._batch.standings, _TABS[self.tabs.currentIndex()]
        rows = list(self._batch.entries.values())
        if shown:
            rows = yield from filtered(rows, lambda it: standings.get(it.number) is shown)
        rows = yield from self._model.put_in_order(rows)
        here, scrolled = (view.currentIndex().row(), view.verticalScrollBar().value()) if stay else (0, 0)
        wanted = view.current() if stay else wanted
        self._model.show_ordered(rows)
        place = self._place_of(wanted.number) if wanted else None
        view.updateGeometries()
        view.verticalScrollBar().setValue(scrolled)
        if rows:
            view.select_only(min(max(here, 0), len(rows) - 1) if place is None else place)
        else:
            view.selection_changed.emit()
        self._count()

    def _count(self) -> None:
        counts = Counter(map(id, self._batch.standings.values()))  # an enum's own hash is slow
        all_, unsure, sure, settled, unreadable = len(self._batch.entries), *(counts[id(it)] for it in Standing)
        titles = (
            tr("All {n:,}", n=all_),
            tr("Not sure {n:,}", n=unsure),
            tr("Sure {n:,}", n=sure),
            tr("In corpus {n:,}", n=settled) if self._batch.session.folder else tr("Confirmed {n:,}", n=settled),
            tr("Unreadable {n:,}", n=unreadable),
        )
        for place, (title, count) in enumerate(zip(titles, (1, 1, 1, settled, unreadable), strict=True)):
            self.tabs.setTabText(place, title)
            self.tabs.setTabVisible(place, count > 0 or place == self.tabs.currentIndex())
        self.view.viewport().update()

    def _columns(self) -> list[Column[Entry]]:
        batch, title = self._batch, self._batch.session.class_title

        def settled(entry: Entry) -> bool:
            return batch.standings.get(entry.number) is Standing.SETTLED

        def label(entry: Entry) -> str:
            if document := batch.document(entry):
                return title(document.label)
            return title(batch.chosen(entry) or entry.suggestions[0][0]) if entry.suggestions else ""

        def chance(entry: Entry) -> float:
            return entry.suggestions[0][1] if entry.suggestions else -1

        def tone(entry: Entry) -> str | None:
            return "muted" if settled(entry) or not entry.suggestions else None

        return [
            Column(
                tr("Document"),
                attrgetter("name"),
                tone=tone,
                tip=lambda it: f"{it.name}\n{it.id}" if it.is_record else it.id,
            ),
            Column(
                tr("Class"),
                label,
                tone=tone,
                tip=lambda it: "\n".join(f"{percent(p)}  {title(name)}" for name, p in it.suggestions),
                width=12,
            ),
            Column(
                tr("Chance"),
                lambda it: percent(chance(it)) if it.suggestions and not settled(it) else "",
                sort_key=chance,
                numeric=True,
                width=4,
                gives_way=True,
                explanation=tr("The probability that the suggested class is right."),
            ),
            Column(
                tr("Status"),
                lambda it: short_state(batch, it)[0],
                sort_key=lambda it: batch.standings.get(it.number, Standing.UNREADABLE).value,
                icon=lambda it: short_state(batch, it)[1],
                tone=lambda it: short_state(batch, it)[2],
                width=14,
                gives_way=True,
            ),
        ]
