"""What a page shows when it has nothing to show: why, and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.icons import icon
from gui.widgets.labels import IconLabel, Label
from gui.widgets.layouts import STRETCH, column, panel, row


class EmptyState(QWidget):
    def __init__(self, icon_name: str, title: str, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title = Label(title, "heading", wrap=True)
        self.text = Label(text, tone="muted", wrap=True)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(STRETCH, IconLabel(icon(icon_name, "disabled"), 44), STRETCH)
        middle = panel(
            column(STRETCH, picture, self.title, self.text, row(STRETCH, *buttons, STRETCH), STRETCH, gap=10)
        )
        middle.setMaximumWidth(self.fontMetrics().averageCharWidth() * 72)
        self.setLayout(row(middle, margin=10))

    def say(self, title: str, text: str = "") -> None:
        self.title.setText(title)
        self.text.setText(text)
