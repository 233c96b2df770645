"""Buttons in the app's styles."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QToolButton

from gui.icons import icon
from gui.tooltips import plain_tip
from gui.widgets.labels import plain_caption, restyle

Handler = Callable[[], object]


class Button(QPushButton):
    """Enter presses it when it has the keyboard. Qt would do nothing, or in a dialog take Enter on Cancel for OK."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._dim_primary_sibling(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._dim_primary_sibling(False)

    def _dim_primary_sibling(self, dimmed: bool) -> None:
        """While Enter would press this button, no other beside it may look like the one."""
        parent = self.parentWidget()
        for sibling in parent.children() if parent else ():
            if isinstance(sibling, Button) and sibling is not self:
                restyle(sibling, "dimmed", "true" if dimmed else "false")


def button(text: str, clicked: Handler | None = None, icon_name: str = "", role: str = "") -> QPushButton:
    """`role` is "primary" for the one thing to do next, or "link" for a quiet button."""
    made = Button(plain_caption(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was
    if icon_name:
        made.setIconSize(QSize(19, 16))
        made.setIcon(icon(icon_name, {"primary": "on_accent", "link": "accent"}.get(role, "muted")))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def tool_button(icon_name: str, name: str, clicked: Handler | None = None) -> QToolButton:
    """An icon alone; `name` is its tooltip and what a screen reader says."""
    made = QToolButton()
    made.setProperty("role", "tool")
    made.setIcon(icon(icon_name))
    made.setIconSize(QSize(18, 18))
    made.setToolTip(plain_tip(name))
    made.setAccessibleName(name)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made
