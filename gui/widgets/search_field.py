"""A field for narrowing a list."""

from PySide6.QtWidgets import QLineEdit

from gui.icons import icon


class SearchField(QLineEdit):
    def __init__(self, prompt: str) -> None:
        super().__init__()
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._clear = self.addAction(icon("close"), QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setVisible(False)
        self._clear.triggered.connect(self.clear)
        self.textChanged.connect(self._offer_clearing)

    def _offer_clearing(self, text: str) -> None:
        self._clear.setVisible(bool(text))
