"""Dialogs for the lists that one document has: its classes, and its subjects."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from engine.corpus.documents import Document
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.class_picker import pick_class, pick_heading
from gui.widgets.dialogs import Dialog
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.table import TableView


class _ListDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, text: str, names: Iterable[str], title_of: Callable[[str], str]
    ) -> None:
        self.names = TableModel[str]([Column(title, title_of)], dict.fromkeys(names))
        self.view = TableView(self.names, title)
        self.view.horizontalHeader().hide()
        self.add = button(tr("Add…"), self.ask, "add")
        self._remove = button(tr("Remove"), self._remove_current, "remove")
        self.side = column(self.add, self._remove, STRETCH)
        content = row(self.view, self.side, grow=self.view)
        super().__init__(parent, title, text, content, accept=tr("Save"), grow=content)
        self.show_names(self.names.rows, 0)
        self.add.setFocus()

    def ask(self) -> None:
        raise NotImplementedError

    def append(self, name: str) -> None:
        names = list(dict.fromkeys([*self.names.rows, name]))
        self.show_names(names, names.index(name))
        self.default_button.setFocus()

    def show_names(self, names: Sequence[str], current: int) -> None:
        self.names.set_rows(names)
        self.view.selectRow(min(current, len(names) - 1))
        self._remove.setEnabled(bool(names))

    def _remove_current(self) -> None:
        current = self.view.current()
        self.show_names([name for name in self.names.rows if name != current], self.view.currentIndex().row())


class ClassesDialog(_ListDialog):
    def __init__(self, parent: QWidget, session: Session, document: Document) -> None:
        self._session = session
        title = tr("Classes of “{name}”", name=document.name)
        super().__init__(parent, title, tr("The first is the main one."), document.full_labels, session.class_title)
        self.side.insertWidget(1, button(tr("Make it the main one"), self._promote, "chevron-up"))
        self.accepted.connect(lambda: self._save(document.key, list(self.names.rows)))

    def ask(self) -> None:
        pick_class(self, self._session, tr("Add a class"), self.append)

    def _promote(self) -> None:
        if (current := self.view.current()) is not None:
            self.show_names(list(dict.fromkeys([current, *self.names.rows])), 0)

    def _save(self, key: int, labels: list[str]) -> None:
        self._session.change(lambda workspace, _: workspace.corpus.set_classes(key, labels))


class SubjectsDialog(_ListDialog):
    def __init__(self, parent: QWidget, session: Session, keys: list[int], document: Document | None) -> None:
        """Without `document`, subjects are added to all of `keys`."""
        self._session, self._keys = session, keys
        self._before = [subject.name for subject in document.subjects] if document else []
        if document:
            title, text = tr("Subjects of “{name}”", name=document.name), tr("Saving confirms all that are listed.")
        else:
            title, text = tr("Add subjects to {count:,} documents", count=len(keys)), ""
        super().__init__(parent, title, text, self._before, str)
        self.accepted.connect(self._save)

    def ask(self) -> None:
        pick_heading(self, self._session, tr("Add a subject"), self.append, without=self.names.rows)

    def _save(self) -> None:
        keys, kept = self._keys, list(self.names.rows)
        removed = [name for name in self._before if name not in kept]
        self._session.change(lambda workspace, _: workspace.corpus.edit_subjects(keys, kept, removed))
