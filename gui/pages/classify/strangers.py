"""The groups among the documents that fit no class, and making a class of one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.filing.rows import Row, StrangerGroup
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.widgets.class_picker import pick_class
from gui.widgets.dialogs import Dialog
from gui.widgets.layouts import splitter
from gui.widgets.table import TableView
from gui.widgets.ticked_table import TickedTable


class StrangerGroups(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, groups: list[StrangerGroup], give: Callable[[list[int], str], object]
    ) -> None:
        """`give` is called with the keys of the ticked rows and the class that was chosen for them."""
        self._page, self._session, self._give = parent, session, give
        columns = [
            Column[StrangerGroup](tr("Words that they share"), lambda group: " · ".join(group.words)),
            Column[StrangerGroup](
                tr("Documents"),
                lambda group: f"{len(group.rows):,}",
                sort_key=lambda group: len(group.rows),
                numeric=True,
                width=5,
            ),
        ]
        self.groups = TableView(TableModel(columns, groups), tr("Groups"))
        self.members = TickedTable(
            [Column[Row](tr("Document"), lambda row: row.name), Column[Row](tr("Begins"), lambda row: row.opening)],
            tr("Documents of the group"),
            tr("Will get the class"),
            lambda row: row.key,
        )
        text = tr(
            "These documents may fit none of your classes, but resemble each other. The most typical come first. "
            "Click a tick, or press Space, to leave one out."
        )
        panes = splitter((self.groups, 4), (self.members, 5))
        super().__init__(parent, tr("Possible new classes"), text, panes, accept=tr("Make a class…"), grow=panes)
        self.groups.selection_changed.connect(self._show_group)
        self.members.toggled.connect(self._count)
        self.accepted.connect(self._ask_for_class)
        self.resize(parent.window().size() * 0.8)
        self.groups.selectRow(0)
        self.groups.setFocus()

    def _show_group(self) -> None:
        if group := self.groups.current():
            self.members.table.set_rows(group.rows)
            self._count()

    def _count(self) -> None:
        count = len(self.members.ticked())
        self.default_button.setEnabled(count > 0)
        self.default_button.setText(tr("Make a class of {n:# document|# documents}…", n=count))

    def _ask_for_class(self) -> None:
        keys, give = [row.key for row in self.members.ticked()], self._give
        title = tr("Name the class for {n:# document|# documents}", n=len(keys))
        pick_class(self._page, self._session, title, lambda label: give(keys, label))
