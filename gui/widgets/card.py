"""A framed surface that groups what belongs together."""

from PySide6.QtWidgets import QFrame

from gui.widgets.labels import Label
from gui.widgets.layouts import Item, column


class Card(QFrame):
    """Add more to `body`."""

    def __init__(self, title: str = "", *items: Item, grow: Item = None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.body = column(*items, margin=14, grow=grow)
        if title:
            self.body.insertWidget(0, Label(title, "heading"))
            self.setAccessibleName(title)
        self.setLayout(self.body)
