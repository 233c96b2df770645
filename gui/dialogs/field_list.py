"""The fields of a record file, as a list in which some are ticked."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.records.records import FieldSample
from gui.tooltips import plain_tip

_NAME = Qt.ItemDataRole.UserRole
_USABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsSelectable


def one_line(text: str) -> str:
    return "  ·  ".join(text.splitlines())


def described(field: FieldSample) -> str:
    """A MARC tag or a cryptic header is best explained by what it holds."""
    return f"{field.name}  –  {one_line(field.example)[:70]}" if field.example else field.name


class FieldList(QListWidget):
    chosen = Signal(tuple)  # the ticked names, in the order in which they were ticked

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(self.fontMetrics().height() * 4)
        self._ticked: Sequence[str] = ()
        self.itemChanged.connect(self._tell)

    def show_fields(
        self, fields: Sequence[FieldSample], ticked: Sequence[str], refusal: Callable[[FieldSample], str]
    ) -> None:
        """`refusal` says why a field cannot be ticked, or gives nothing."""
        self._ticked, by_name = ticked, {field.name: field for field in fields}
        self.blockSignals(True)
        # The list is rebuilt only for other fields, so that it does not jump under the pointer.
        if {item.data(_NAME) for item in self._items()} != by_name.keys():
            self.clear()
            for name in dict.fromkeys([*ticked, *by_name]):
                QListWidgetItem(self).setData(_NAME, name)
        for item in self._items():
            field = by_name[item.data(_NAME)]
            item.setText(described(field))
            item.setCheckState(Qt.CheckState.Checked if field.name in ticked else Qt.CheckState.Unchecked)
            item.setFlags(Qt.ItemFlag.NoItemFlags if refusal(field) else _USABLE)
            item.setToolTip(plain_tip(refusal(field) or field.example))
        self.blockSignals(False)

    def _items(self) -> list[QListWidgetItem]:
        return [self.item(place) for place in range(self.count())]

    def _tell(self) -> None:
        ticked = [item.data(_NAME) for item in self._items() if item.checkState() is Qt.CheckState.Checked]
        self.chosen.emit(tuple(dict.fromkeys([*(name for name in self._ticked if name in ticked), *ticked])))
