"""The subject headings that are suggested for a row, each with a tick and a key that toggles it."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from engine.filing.rows import Heading, Row
from gui.language import tr
from gui.models.table import Column, Index, TableModel
from gui.pages.review.wording import percent
from gui.widgets.table import TableView

LETTERS = "ZXCVBNM"  # the keys of the first headings, side by side on most keyboards


class Headings(TableView[Heading]):
    """The user's ticks stay with a row while they look at others, and after an undo."""

    explained = Signal(str)  # the heading whose reasons are wanted
    blocked = Signal(str)

    def __init__(self) -> None:
        def tone(heading: Heading) -> str:
            return "accent" if heading.ticked else "muted"

        columns = [
            Column[Heading]("", self._letter, tone=lambda _: "muted", width=1),
            Column[Heading](
                tr("Subject heading"),
                lambda heading: heading.name,
                icon=lambda heading: "check-circle" if heading.ticked else "circle",
                tone=tone,
                tip=self._tip,
            ),
            Column[Heading](
                tr("Chance"),
                lambda heading: "" if heading.probability is None else percent(heading.probability),
                tone=tone,
                numeric=True,
                width=4,
            ),
        ]
        super().__init__(TableModel(columns), tr("Suggested subject headings"))
        self._row: Row | None = None
        self._ticks: dict[int, dict[str, bool]] = {}  # by the row's key
        self.setProperty("role", "bare")
        self.setSortingEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance("M") + 18)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_up)
        self.clicked.connect(self._click)
        self.selection_changed.connect(self._explain)

    def show_row(self, row: Row | None) -> None:
        old, self._row = self._row, row
        if not (old and row and (old.key, old.headings) == (row.key, row.headings)):
            self._fill()

    def ticked(self) -> tuple[str, ...]:
        return tuple(heading.name for heading in self.table.rows if heading.ticked)

    def toggle(self, position: int) -> None:
        if position < len(self.table.rows):
            self.tick(self.table.rows[position].name, not self.table.rows[position].ticked)

    def tick(self, name: str, ticked: bool = True) -> None:
        """Tick or untick a heading, which is added to the list if it is not there."""
        if self._row:
            self._ticks.setdefault(self._row.key, {})[name] = ticked
            self._fill()
            self.selectRow([heading.name for heading in self.table.rows].index(name))

    def block_current(self) -> None:
        if heading := self.current():
            if self._row:
                self._ticks.get(self._row.key, {}).pop(heading.name, None)
            self.blocked.emit(heading.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.current():
            self.toggle(self.currentIndex().row())
        elif event.key() == Qt.Key.Key_Delete:
            self.block_current()
        elif event.text().isalnum() or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # these are the page's
        else:
            super().keyPressEvent(event)

    def _fill(self) -> None:
        offered = {heading.name: heading for heading in self._row.headings} if self._row else {}
        for name, ticked in self._ticks.get(self._row.key, {}).items() if self._row else ():
            offered[name] = replace(offered.get(name, Heading(name, None, ticked)), ticked=ticked)
        self.table.set_rows(offered.values())
        self.setFixedHeight(self.verticalHeader().defaultSectionSize() * min(len(offered), len(LETTERS)))

    def _letter(self, heading: Heading) -> str:
        return LETTERS[self.table.rows.index(heading) :][:1]

    def _tip(self, heading: Heading) -> str:
        how = tr("Its key or a click ticks it, and Shift with its key shows why. Right-click to block it.")
        return f"{heading.name}\n{how}"

    def _click(self, index: Index) -> None:
        if index.column() < 2:  # a click on the probability only shows why
            self.toggle(index.row())

    def _explain(self) -> None:
        if self.selected() and (heading := self.current()):
            self.explained.emit(heading.name)

    def _pop_up(self, at: QPoint) -> None:
        if self.current():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("Never suggest this heading")).triggered.connect(self.block_current)
            menu.popup(self.viewport().mapToGlobal(at))
