"""The list of subject headings, where one is chosen, renamed, merged or blocked."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from engine.workspace.browsing import Heading
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.dialogs import ask_text, confirm
from gui.widgets.labels import Label
from gui.widgets.layouts import column, row
from gui.widgets.search_field import SearchField
from gui.widgets.table import TableView


class SubjectList(QWidget):
    chosen_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.chosen: str | None = None
        self.search = SearchField(tr("Find a subject"))
        self.search.textChanged.connect(self.refresh)
        columns: list[Column[Heading]] = [
            Column(
                tr("Subject"),
                lambda heading: heading.name,
                icon=lambda heading: "exclude" if heading.blocked else "tag",
                tone=lambda heading: "disabled" if heading.blocked else None,
                tip=lambda heading: (
                    tr("{name} (never suggested)", name=heading.name) if heading.blocked else heading.name
                ),
            ),
            Column(
                tr("Uses"), lambda heading: f"{heading.count:,}", lambda heading: heading.count, numeric=True, width=5
            ),
        ]
        self.view = TableView(TableModel(columns), tr("Subjects"))
        self.view.selection_changed.connect(self._follow)
        self._more = Label(size="small", tone="muted", wrap=True)
        self._rename = button(tr("Rename…"), self._ask_name)
        self._rename.setAccessibleDescription(tr("A name that is in use merges the two headings."))
        self._block = button(tr("Block"), self._toggle_block)
        self.setLayout(column(self.search, self.view, self._more, row(self._rename, self._block), grow=self.view))
        self._enable()

    def refresh(self) -> None:
        text = self.search.text()
        self._session.run(
            lambda workspace, _: workspace.browsing.headings(text), self._show, topic="headings", aside=True, quiet=True
        )

    def clear_choice(self) -> None:
        self.chosen = None
        with QSignalBlocker(self.view):
            self.view.clearSelection()
        self._enable()

    def _show(self, found: tuple[list[Heading], int]) -> None:
        headings, total = found
        scrolled = self.view.verticalScrollBar().value()
        with QSignalBlocker(self.view):
            self.view.table.set_rows(headings)
            names = [heading.name for heading in self.view.table.rows]
            if self.chosen in names:
                self.view.selectRow(names.index(self.chosen))
            self.view.verticalScrollBar().setValue(scrolled)
        self._more.setText(
            tr("The {shown:,} commonest of {total:,}. Type to find others.", shown=len(names), total=total)
        )
        self._more.setVisible(total > len(headings))
        self._enable()

    def _heading(self) -> Heading | None:
        return next(iter(self.view.selected()), None)

    def _follow(self) -> None:
        heading = self._heading()
        self.chosen = heading.name if heading else None
        self._enable()
        self.chosen_changed.emit()

    def _enable(self) -> None:
        heading = self._heading()
        self._rename.setEnabled(bool(heading and heading.count))
        self._block.setEnabled(heading is not None)
        self._block.setText(tr("Unblock") if heading and heading.blocked else tr("Block"))

    def _toggle_block(self) -> None:
        if heading := self._heading():
            self._session.change(
                lambda workspace, _: workspace.corpus.block_subjects([heading.name], not heading.blocked)
            )

    def _ask_name(self) -> None:
        if heading := self._heading():
            title = tr("Rename “{name}”", name=heading.name)
            ask_text(self, title, tr("Rename"), lambda name: self._check_name(heading, name), heading.name)

    def _check_name(self, heading: Heading, name: str) -> None:
        def go_on(existing: str | None) -> None:
            if existing in (None, heading.name):
                self._replace(heading.name, name)
                return
            text = tr(
                "“{target}” is in use already. It will replace “{source}” in {count:# document|# documents}. "
                "You can undo this.",
                source=heading.name,
                target=existing,
                count=heading.count,
            )
            confirm(
                self, tr("Merge two headings"), text, tr("Merge"), lambda: self._replace(heading.name, existing or name)
            )

        self._session.run(lambda workspace, _: workspace.corpus.heading_like(name), go_on)

    def _replace(self, old: str, new: str) -> None:
        def show(_: object) -> None:
            self.chosen = " ".join(new.split())
            self.search.clear()
            self.refresh()
            self.chosen_changed.emit()

        self._session.change(lambda workspace, progress: workspace.corpus.rename_subjects([old], new, progress), show)
