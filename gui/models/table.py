"""A table over a list of any objects, described by its columns."""

from collections.abc import Callable, Iterable, MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from gui import theme
from gui.icons import icon
from gui.tooltips import plain_tip

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
BAR_ROLE, BOLD_ROLE, SECOND_LINE_ROLE = (Role.UserRole + number for number in (1, 2, 3))
ROOT = QModelIndex()

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
# Looking up a member of a Qt enum is slow, and `data` runs thousands of times for one repaint.
_DISPLAY, _TIP, _ALIGNMENT = int(Role.DisplayRole), int(Role.ToolTipRole), int(Role.TextAlignmentRole)
_DECORATION, _FOREGROUND = int(Role.DecorationRole), int(Role.ForegroundRole)


@dataclass(frozen=True)
class Column(Generic[Row]):
    title: str
    text: Callable[[Row], str]
    sort_key: Callable[[Row], Any] | None = None  # by default the bar's value, or else the text
    bar: Callable[[Row], float | None] | None = None  # from 0 to 1
    bold: Callable[[Row], int] | None = None  # how many of the text's first characters are set in bold
    second_line: Callable[[Row], str] | None = None
    icon: Callable[[Row], str | None] | None = None
    tone: Callable[[Row], str | None] | None = None  # a colour token for the text, icon and bar
    tip: Callable[[Row], str] | None = None  # by default the text
    explanation: str = ""  # the tooltip of the heading
    numeric: bool = False
    width: int = 0  # in characters, at most; columns without one share the spare room
    gives_way: bool = False  # is hidden, from the right, when the first column would have too little room

    def key(self) -> Callable[[Row], Any]:
        bar, text = self.bar, self.text
        return self.sort_key or ((lambda row: bar(row) or 0.0) if bar else (lambda row: text(row).casefold()))


class TableModel(QAbstractTableModel, Generic[Row]):
    def __init__(self, columns: Sequence[Column[Row]], rows: Iterable[Row] = ()) -> None:
        super().__init__()
        self.columns = columns
        self.rows: MutableSequence[Row] = list(rows)  # in the order shown
        self.sorted_by: tuple[int, bool] | None = None  # the column, and whether it descends

    def set_rows(self, rows: Iterable[Row]) -> None:
        """Show these, in the order that the user last chose."""
        self.beginResetModel()
        self.rows = self._in_order(rows)
        self.endResetModel()

    def replace_row(self, position: int, row: Row) -> None:
        """Unlike `set_rows`, this keeps the selection and the order."""
        self.rows[position] = row
        self.dataChanged.emit(self.index(position, 0), self.index(position, len(self.columns) - 1))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        held_rows = [self.rows[index.row()] for index in held]
        self.rows = self._in_order(self.rows)
        if held:  # the selection follows its rows
            places = {id(row): place for place, row in enumerate(self.rows)}
            moved = [self.index(places[id(row)], index.column()) for row, index in zip(held_rows, held, strict=True)]
            self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column = self.columns[section]
        if role == _ALIGNMENT:
            return _RIGHT if column.numeric and not column.bar else _LEFT
        return {_DISPLAY: column.title, _TIP: plain_tip(column.explanation)}.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return self._cell(self.columns[index.column()], self.rows[index.row()], role)

    @staticmethod
    def _cell(column: Column[Any], row: object, role: int) -> Any:
        if role == _DISPLAY:
            return column.text(row)
        if role == _ALIGNMENT:
            return _RIGHT if column.numeric else _LEFT
        if role == _FOREGROUND and column.tone and (tone := column.tone(row)):
            return theme.colour(tone)
        if role == _DECORATION and column.icon and (name := column.icon(row)):
            return icon(name, (column.tone and column.tone(row)) or "muted")
        if role == _TIP:
            return plain_tip((column.tip or column.text)(row))
        if role == BAR_ROLE and column.bar:
            return column.bar(row)
        if role == BOLD_ROLE and column.bold:
            return column.bold(row)
        if role == SECOND_LINE_ROLE and column.second_line:
            return column.second_line(row)
        return None

    def _in_order(self, rows: Iterable[Row]) -> list[Row]:
        if self.sorted_by is None:
            return list(rows)
        column, descending = self.sorted_by
        return sorted(rows, key=self.columns[column].key(), reverse=descending)
