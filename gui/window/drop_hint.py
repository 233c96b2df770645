"""What dropping would do, shown while files are held over the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from gui.widgets.banner import Banner
from gui.widgets.layouts import STRETCH, column, row


class DropHint(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("role", "drop")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # a class beneath can still take the drop
        self._banner = Banner()
        self._banner.label.setWordWrap(False)
        self.setLayout(column(row(STRETCH, self._banner, STRETCH), STRETCH, margin=16))
        self.hide()

    def show_over(self, view: QWidget, text: str) -> None:
        self._banner.say(text)
        self.setGeometry(view.geometry().adjusted(4, 4, -4, -4))
        self.raise_()
        self.show()
