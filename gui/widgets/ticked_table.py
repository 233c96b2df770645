"""The preview of a step on many documents, where any one can be left out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from gui.language import tr
from gui.models.table import Column, Index, Row, TableModel
from gui.widgets.table import TableView


class TickedTable(TableView[Row]):
    """A click on a row's tick, or Space, leaves it out. `fate` says what will happen to the others."""

    toggled = Signal()

    def __init__(
        self,
        columns: Sequence[Column[Row]],
        name: str,
        fate: str,
        key: Callable[[Row], int],
        left_out: Iterable[int] = (),
    ) -> None:
        self._key, self._left_out = key, set(left_out)
        ticks = Column[Row](
            "",
            lambda _: "",
            icon=lambda row: "close" if self._tone(row) else "check-circle",
            tone=lambda row: self._tone(row) or "accent",
            tip=lambda row: tr("Left out") if self._tone(row) else fate,
            width=2,
        )
        super().__init__(TableModel([ticks, *(replace(column, tone=self._tone) for column in columns)]), name)
        self.clicked.connect(self._click)
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._toggle)

    def ticked(self) -> list[Row]:
        return [row for row in self.table.rows if self._key(row) not in self._left_out]

    def _tone(self, row: Row) -> str | None:
        return "disabled" if self._key(row) in self._left_out else None

    def _click(self, index: Index) -> None:
        if index.column() == 0:
            self._toggle()

    def _toggle(self) -> None:
        if (row := self.current()) is not None:
            self._left_out ^= {self._key(row)}
            self.table.replace_row(self.currentIndex().row(), row)
            self.toggled.emit()
