"""The table of documents. It holds their keys, and keeps the selection through changes."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, count

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication

from engine.corpus.documents import Document, LabelState
from engine.workspace.listing import Listing, Order, Query, list_documents
from gui.language import say, tr
from gui.models.keyed import KeyedModel
from gui.models.table import Column
from gui.pages.corpus.wording import STATES, STATUSES
from gui.session import Session
from gui.widgets.labels import KeyLabel
from gui.widgets.table import TableView

# Keys mean nothing to another Classmark window, which has another corpus.
_KEYS_TYPE = f"application/x-classmark-documents-{os.getpid()}"
_ORDERS: tuple[Order, ...] = ("name", "class", "status")  # by column
_MOST_SEARCHED = 20_000  # rows in which a typed letter is looked for
_MOST_RANGES = 200  # Qt's selections slow down quadratically with scattered rows


def drag_data(keys: Sequence[int]) -> QMimeData:
    data = QMimeData()
    data.setData(_KEYS_TYPE, json.dumps(keys).encode())
    return data


def dragged_keys(data: QMimeData) -> list[int]:
    return json.loads(data.data(_KEYS_TYPE).toStdString()) if data.hasFormat(_KEYS_TYPE) else []


class _Documents(KeyedModel[Document]):
    def __init__(self, session: Session) -> None:
        self._session = session
        super().__init__(
            [
                Column(
                    tr("Name"),
                    lambda document: document.name,
                    icon=lambda document: "document" if document.source is None else "record",
                    tone=lambda document: "disabled" if document.state == LabelState.EXCLUDED else None,
                    tip=lambda document: document.id if document.source is None else f"{document.name}\n{document.id}",
                ),
                Column(
                    tr("Class"),
                    lambda document: document.full_label or "",
                    tip=lambda document: session.class_title(document.label),
                    tone=lambda _: "muted",
                    width=15,
                    gives_way=True,
                ),
                Column(tr("Status"), self._status, tone=self._status_tone, width=9, gives_way=True),
            ],
            session.documents,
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


class DocumentList(TableView[int]):
    listed = Signal()

    def __init__(self, session: Session) -> None:
        self._model = _Documents(session)
        super().__init__(self._model, tr("Documents"), multiple=True)
        self._session = session
        self._query = Query()
        self._stay = False
        self._pressed: QPoint | None = None
        self.found: int | None = None  # by the search, in the whole corpus
        self.horizontalHeader().setSortIndicatorClearable(True)
        self._model.order_changed.connect(lambda: self.show_documents(self._query, stay=False))

    def show_documents(self, query: Query, stay: bool) -> None:
        """`stay` keeps the place in the list."""
        before, self._query, self._stay = self._query, query, stay
        if query.among is not None and query.among is not before.among:
            self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        if sorted_by := self._model.sorted_by:
            query = replace(query, order=_ORDERS[sorted_by[0]], descending=sorted_by[1])
        self._session.run(
            lambda workspace, progress: list_documents(workspace, query, progress),
            self._show,
            topic="documents",
            aside=True,
        )

    def _show(self, listing: Listing) -> None:
        self.found = listing.found
        self._replace(listing.keys, self._stay)
        self.listed.emit()

    def _replace(self, keys: Sequence[int], stay: bool) -> None:
        chosen = set(self.selected())
        place = spans[0][0] if stay and (spans := self.selected_spans()) else 0
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self._model.set_rows(keys)
        places = list(compress(count(), map(chosen.__contains__, self._model.rows))) if chosen else []
        if keys:
            self._select(places or [min(place, len(keys) - 1)])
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
        keys = (rows[start : start + _MOST_SEARCHED] + rows[: min(start, _MOST_SEARCHED)])[:_MOST_SEARCHED]
        letters = (search.lower(), search.upper())
        self._session.run(
            lambda workspace, _: next(
                (key for key in keys if (found := workspace.corpus.get(key)) and found.name.startswith(letters)), None
            ),
            self._go_to,
            topic="letter",
            aside=True,
        )

    def _go_to(self, key: int | None) -> None:
        if key is not None and key in self._model.rows:
            self.selectRow(self._model.rows.index(key))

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
        if keys := self.selected():
            badge = KeyLabel(tr("{count:# document|# documents}", count=len(keys)))
            drag = QDrag(self)
            drag.setMimeData(drag_data(keys))
            drag.setPixmap(badge.grab())
            drag.setHotSpot(QPoint(-14, -10))
            drag.exec(Qt.DropAction.MoveAction)
