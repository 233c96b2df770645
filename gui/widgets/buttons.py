"""Buttons in the app's styles."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QToolButton

from gui.icons import icon
from gui.widgets.labels import plain_caption, plain_tip

Handler = Callable[[], object]


def button(text: str, clicked: Handler | None = None, icon_name: str = "", role: str = "") -> QPushButton:
    """`role` is "primary" for the one thing to do next, or "link" for a quiet button."""
    made = QPushButton(plain_caption(text))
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
