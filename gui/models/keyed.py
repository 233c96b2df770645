"""A table that holds only keys, and fetches the rows that are shown."""

from array import array
from collections.abc import Iterable, Sequence
from typing import Any, Generic, cast

from PySide6.QtCore import Qt, Signal

from gui.models.table import Column, Index, Role, Row, TableModel
from gui.row_cache import RowCache

_AROUND = 100  # rows fetched on each side of a missing one, so that scrolling seldom waits


class KeyedModel(TableModel[int], Generic[Row]):
    """Its `rows` are keys. A click on a heading emits `order_changed`, and the owner asks the engine for that order."""

    order_changed = Signal()

    def __init__(self, columns: Sequence[Column[Row]], cache: RowCache[Row]) -> None:
        super().__init__(cast("Sequence[Column[Any]]", columns))
        self._cache = cache
        cache.fetched.connect(self.repaint_rows)

    def set_rows(self, rows: Iterable[int]) -> None:
        """Show the rows with these keys, in this order."""
        self.beginResetModel()
        self.rows = array("q", rows)  # a million numbers as objects would stall the window
        self.endResetModel()

    def repaint_rows(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, len(self.columns) - 1))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.order_changed.emit()

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        position = index.row()
        row = self._cache.get(self.rows[position])
        if row is not None:
            return self._cell(self.columns[index.column()], row, role)
        if role == Role.DisplayRole:
            self._cache.want(self.rows[max(position - _AROUND, 0) : position + _AROUND])
        return None
