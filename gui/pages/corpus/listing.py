"""The table of documents. It filters and sorts a little at a time, and keeps the selection through changes."""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication

from engine.corpus.documents import Document, LabelState
from gui.language import say, tr
from gui.models.sliced import SlicedModel
from gui.models.table import Column
from gui.pages.corpus.wording import STATES, STATUSES
from gui.session import Session
from gui.slices import Slicer, filtered
from gui.widgets.labels import KeyLabel
from gui.widgets.table import TableView

# Keys mean nothing to another Classmark window, which has another corpus.
_KEYS_TYPE = f"application/x-classmark-documents-{os.getpid()}"
_DIGITS = re.compile(r"\d+")
_MOST_RANGES = 200  # Qt's selections slow down quadratically with scattered rows


def _natural(name: str) -> bytes:
    """A sort key that puts 2 before 10. GB 18030 has the common characters by pinyin, and is quicker than collating."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name.casefold()).encode("gb18030", "replace")


def drag_data(keys: Sequence[int]) -> QMimeData:
    data = QMimeData()
    data.setData(_KEYS_TYPE, json.dumps(keys).encode())
    return data


def dragged_keys(data: QMimeData) -> list[int]:
    return json.loads(data.data(_KEYS_TYPE).toStdString()) if data.hasFormat(_KEYS_TYPE) else []


class _Documents(SlicedModel[Document]):
    def __init__(self, session: Session) -> None:
        self._session = session
        super().__init__(
            [
                Column(
                    tr("Name"),
                    lambda it: it.name,
                    sort_key=lambda it: _natural(it.name),
                    icon=lambda it: "document" if it.source is None else "record",
                    tone=lambda it: "disabled" if it.state == LabelState.EXCLUDED else None,
                    tip=lambda it: it.id if it.source is None else f"{it.name}\n{it.id}",
                ),
                Column(
                    tr("Class"),
                    lambda it: it.full_label or "",
                    tip=lambda it: session.class_title(it.label),
                    tone=lambda _: "muted",
                    width=15,
                    gives_way=True,
                ),
                Column(tr("Status"), self._status, tone=self._status_tone, width=9, gives_way=True),
            ]
        )
        self._states = {state: say(words) for state, words in STATES.items()} | {LabelState.GIVEN: ""}
        self._statuses = {status: say(words) for status, words in STATUSES.items()}

    def _status(self, document: Document) -> str:
        status = self._session.overview.unreadable.get(document.key)
        return self._statuses[status] if status else self._states[document.state]

    def _status_tone(self, document: Document) -> str:
        if document.key in self._session.overview.unreadable or document.state == LabelState.AUTOMATIC:
            return "warning"
        return "good" if document.state == LabelState.CONFIRMED else "muted"


class DocumentList(TableView[Document]):
    listed = Signal()

    def __init__(self, session: Session) -> None:
        self._model = _Documents(session)
        super().__init__(self._model, tr("Documents"), multiple=True)
        self._session = session
        self._keys: Sequence[int] | None = None
        self._wanted: Callable[[Document], bool] = lambda _: True
        self._by_name = True
        self._pressed: QPoint | None = None
        self.slicer = Slicer(self)
        self.horizontalHeader().setSortIndicatorClearable(True)
        self._model.order_changed.connect(self._reorder)

    def show_documents(
        self, keys: Sequence[int] | None, wanted: Callable[[Document], bool], stay: bool, by_name: bool
    ) -> None:
        """`keys` is None for all. They keep their order unless `by_name`. `stay` keeps the place in the list."""
        if not by_name and keys is not self._keys:
            self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._keys, self._wanted, self._by_name = keys, wanted, by_name
        self.slicer.run(self._list(stay))

    def _reorder(self) -> None:
        self.slicer.run(self._list(stay=False))

    def _list(self, stay: bool) -> Iterator[None]:
        known = self._session.documents
        if self._keys is None:
            rows = list(known.values())
        else:
            rows = [document for key in self._keys if (document := known.get(key))]
        rows = yield from filtered(rows, self._wanted)
        rows = yield from self._model.put_in_order(rows, 0 if self._by_name else None)
        self._replace(rows, stay)
        self.listed.emit()

    def _replace(self, rows: list[Document], stay: bool) -> None:
        chosen = {document.key for document in self.selected()}
        place = spans[0][0] if stay and (spans := self.selected_spans()) else 0
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self._model.show_ordered(rows)
        places = [row for row, document in enumerate(rows) if document.key in chosen] if chosen else []
        if rows:
            self._select(places or [min(place, len(rows) - 1)])
        self.updateGeometries()
        if stay:
            self.verticalScrollBar().setValue(scrolled)
        else:
            self.scrollTo(self.currentIndex())
        self.blockSignals(False)
        self.selection_changed.emit()

    def _select(self, places: list[int]) -> None:
        starts = [at for at, place in enumerate(places) if at == 0 or place != places[at - 1] + 1]
        spans = [(places[start], places[end - 1]) for start, end in zip(starts, [*starts[1:], 0], strict=True)]
        selection, model = QItemSelection(), self._model
        for top, bottom in spans if len(spans) <= _MOST_RANGES else [(places[0], places[0])]:
            selection.select(model.index(top, 0), model.index(bottom, len(model.columns) - 1))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(model.index(places[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def keyboardSearch(self, search: str) -> None:
        """Jump to the next name that begins with the letter. Qt's own way asks the model row by row."""
        rows, start = self._model.rows, self.currentIndex().row() + 1
        letters = (search.lower(), search.upper())
        around = chain(range(start, len(rows)), range(start))
        if (found := next((row for row in around if rows[row].name.startswith(letters)), None)) is not None:
            self.selectRow(found)

    # Qt's own dragging builds an index for every selected cell, which takes seconds in a large selection.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        self._pressed = point if event.button() == Qt.MouseButton.LeftButton and self.indexAt(point).isValid() else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return
        if (event.position().toPoint() - self._pressed).manhattanLength() < QApplication.startDragDistance():
            return
        self._pressed = None
        if keys := [document.key for document in self.selected()]:
            badge = KeyLabel(tr("{count:# document|# documents}", count=len(keys)))
            drag = QDrag(self)
            drag.setMimeData(drag_data(keys))
            drag.setPixmap(badge.grab())
            drag.setHotSpot(QPoint(-14, -10))
            drag.exec(Qt.DropAction.MoveAction)
