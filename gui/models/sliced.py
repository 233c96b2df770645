"""A table too long to sort at one go."""

from PySide6.QtCore import Qt, Signal

from gui.models.table import Row, TableModel


class SlicedModel(TableModel[Row]):
    """A click on a heading only asks for a new order. The owner makes it with a `Slicer`, and shows it."""

    order_changed = Signal()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.order_changed.emit()

    def show_ordered(self, rows: list[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
