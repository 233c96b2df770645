"""Dialogs. None of them blocks: each is opened, and calls back when it is accepted."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPushButton, QWidget

from gui import theme
from gui.language import tr
from gui.widgets.buttons import Handler, button
from gui.widgets.labels import Label
from gui.widgets.layouts import Item, column
from gui.widgets.tab_order import move_focus


class Dialog(QDialog):
    """A title, a sentence, the items and a row of buttons. Without `accept` the only button is Close."""

    def __init__(
        self, parent: QWidget, title: str, text: str = "", *items: Item, accept: str = "", grow: Item = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 68)
        self.text = Label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = QDialogButtonBox()
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.default_button = button(tr("Cancel") if accept else tr("Close"))
        self._buttons.addButton(self.default_button, QDialogButtonBox.ButtonRole.RejectRole)
        if accept:
            self.default_button = button(accept, role="primary")
            self._buttons.addButton(self.default_button, QDialogButtonBox.ButtonRole.AcceptRole)
        heading = Label(title, "heading", wrap=True)
        self.setLayout(column(heading, self.text, *items, self._buttons, gap=theme.GAP, margin=theme.MARGIN, grow=grow))
        self.text.setVisible(bool(text))
        self.default_button.setDefault(True)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def showEvent(self, event: QShowEvent) -> None:
        """Qt may choose a height for another width, and cut off the last lines of a wrapped text."""
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        super().showEvent(event)

    def add_button(self, text: str, clicked: Handler, icon_name: str = "") -> QPushButton:
        added = button(text, clicked, icon_name)
        self._buttons.addButton(added, QDialogButtonBox.ButtonRole.ActionRole)
        return added


def tell(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title, text)
    dialog.open()
    return dialog


def confirm(parent: QWidget, title: str, text: str, accept: str, accepted: Handler) -> Dialog:
    dialog = Dialog(parent, title, text, accept=accept)
    dialog.accepted.connect(accepted)
    dialog.open()
    return dialog


def ask_text(parent: QWidget, title: str, accept: str, entered: Callable[[str], object], value: str = "") -> Dialog:
    field = QLineEdit(value)
    field.setAccessibleName(title)
    field.selectAll()
    dialog = Dialog(parent, title, "", field, accept=accept)
    dialog.default_button.setEnabled(bool(value))
    field.textChanged.connect(lambda text: dialog.default_button.setEnabled(bool(text.strip())))
    dialog.accepted.connect(lambda: entered(field.text().strip()))
    dialog.open()
    field.setFocus()
    return dialog
