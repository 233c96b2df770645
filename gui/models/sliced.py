"""A table too long to sort at one go."""

from collections.abc import Generator

from PySide6.QtCore import Qt, Signal

from gui.models.table import Row, TableModel
from gui.slices import ordered


class SlicedModel(TableModel[Row]):
    """A click on a heading only asks for a new order. The owner makes it with a `Slicer`, and shows it."""

    order_changed = Signal()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.order_changed.emit()

    def put_in_order(self, rows: list[Row], otherwise: int | None = None) -> Generator[None, None, list[Row]]:
        """In the order that the user chose, or else by the column `otherwise`, or else as they are."""
        column, descending = self.sorted_by or (otherwise, False)
        if column is not None:
            rows = yield from ordered(rows, self.columns[column].key(), descending)
        return rows

    def show_ordered(self, rows: list[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
