"""A tinted line that says something about the page, and offers what to do about it."""

from PySide6.QtWidgets import QFrame, QWidget

from gui.icons import icon
from gui.widgets.labels import IconLabel, Label, restyle
from gui.widgets.layouts import row

_ICONS = {"accent": "info", "good": "check-circle", "warning": "warning", "danger": "error"}


class Banner(QFrame):
    """Hidden until it has something to say."""

    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._icon = IconLabel(icon("info"))
        self.label = Label(wrap=True)
        layout = row(self._icon, self.label, *buttons, gap=10, grow=self.label)
        layout.setContentsMargins(12, 7, 8, 7)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, tone: str = "accent") -> None:
        """An empty text hides the banner. `tone` is accent, good, warning or danger."""
        self.label.setText(text)
        self._icon.set_icon(icon(_ICONS[tone], tone))
        restyle(self, "tone", tone)
        self.setVisible(bool(text))
