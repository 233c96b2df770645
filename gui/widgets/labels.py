"""Labels that never read their text as markup."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui import theme
from gui.tooltips import plain_tip

_TELLING_END = re.compile(r"[./\\]\S+$")  # of a path, a file's name or a subclass


def plain_caption(text: str) -> str:
    """For buttons, tabs and menus, where an ampersand would mark a shortcut letter."""
    return text.replace("&", "&&")


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet selects on."""
    widget.setProperty(name, value)
    widget.style().polish(widget)


class Label(QLabel):
    """`size` is one of `theme.TYPE_SIZES`; `tone` is text, muted, accent, good, warning or danger."""

    def __init__(self, text: str = "", size: str = "body", tone: str = "text", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(theme.font(size))
        self.setProperty("tone", tone)
        self.setWordWrap(wrap)

    def set_tone(self, tone: str) -> None:
        restyle(self, "tone", tone)


class ElidedLabel(Label):
    """One line that gives way when there is no room, for names of any length."""

    def __init__(self, text: str = "", size: str = "body", tone: str = "text") -> None:
        super().__init__(text, size, tone)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.splitlines()))
        self.setToolTip(plain_tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        modes = Qt.TextElideMode
        mode = modes.ElideMiddle if _TELLING_END.search(self.text()) else modes.ElideRight
        text = self.fontMetrics().elidedText(self.text(), mode, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class KeyLabel(Label):
    """The name of a key, drawn as a key cap."""

    def __init__(self, key: str) -> None:
        super().__init__(key, "small")
        self.setProperty("role", "key")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class IconLabel(QWidget):
    def __init__(self, icon: QIcon, side: int = 18) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(side, side)

    def set_icon(self, icon: QIcon) -> None:
        self._icon = icon
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
