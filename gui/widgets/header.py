"""The top of a page: its title, one line on its state, and its main buttons."""

from PySide6.QtWidgets import QWidget

from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import column, row


class PageHeader(QWidget):
    def __init__(self, title: str, subtitle: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title = Label(title, "title")
        self.subtitle = ElidedLabel(subtitle, tone="muted")
        words = column(self.title, self.subtitle, gap=0)
        self.setLayout(row(words, *buttons, grow=words))
