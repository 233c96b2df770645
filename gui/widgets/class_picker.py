"""Choosing one class among a thousand by typing part of its name or caption."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.language import alphabetical, tr
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.layouts import column
from gui.widgets.search_field import SearchField
from gui.widgets.table import TableView

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class ClassPicker(QWidget):
    picked = Signal(str)

    def __init__(
        self, session: Session, allow_new: bool = True, without: Collection[str] = (), also: Collection[str] = ()
    ) -> None:
        """`also` are classes that the corpus does not hold, such as a colleague's model's."""
        super().__init__()
        self._session, self._allow_new = session, allow_new
        self._known = {*session.classes, *also}
        self._titles = {
            label: session.class_title(label) for label in alphabetical(self._known) if label not in without
        }
        self.field = SearchField(tr("Type to find or make a class") if allow_new else tr("Type to find a class"))
        self.model = TableModel[str](
            [
                Column(tr("Class"), self._title, icon=lambda label: "folder" if label in self._known else "add"),
                Column(tr("Documents"), self._count, numeric=True, width=8, tone=lambda _: "muted"),
            ]
        )
        self.list = TableView(self.model, tr("Classes"))
        self.list.horizontalHeader().hide()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.doubleClicked.connect(self.pick)
        self.field.textChanged.connect(self._narrow)
        self.setLayout(column(self.field, self.list))
        self.setFocusProxy(self.field)
        self._narrow("")

    def pick(self) -> None:
        if (label := self.list.current()) is not None:
            self.picked.emit(label)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self.list.keyPressEvent(event)
            event.accept()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.pick()
        else:
            super().keyPressEvent(event)

    def _title(self, label: str) -> str:
        return self._titles.get(label) or tr("New class “{name}”", name=label)

    def _count(self, label: str) -> str:
        return f"{self._session.classes[label]:,}" if label in self._session.classes else ""

    def _narrow(self, typed: str) -> None:
        typed = typed.strip()
        wanted = typed.casefold()
        found = [label for label, title in self._titles.items() if wanted in title.casefold()]
        found.sort(key=lambda label: (label != typed, not label.casefold().startswith(wanted)))
        if self._allow_new and typed and typed not in self._known:
            found.append(typed)
        self.model.set_rows(found)
        self.list.selectRow(0)


def pick_class(
    parent: QWidget,
    session: Session,
    title: str,
    picked: Callable[[str], object],
    allow_new: bool = True,
    without: Collection[str] = (),
    also: Collection[str] = (),
) -> Dialog:
    picker = ClassPicker(session, allow_new, without, also)
    dialog = Dialog(parent, title, "", picker, accept=tr("Choose"), grow=picker)
    dialog.accepted.connect(lambda: (label := picker.list.current()) is not None and picked(label))
    picker.picked.connect(dialog.accept)
    dialog.resize(dialog.minimumWidth(), dialog.fontMetrics().height() * 26)
    dialog.open()
    picker.setFocus()
    return dialog
