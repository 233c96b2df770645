"""The Classify page's keys: those that it shares with Review, and its own for the tree and the headings."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.messages import Message
from gui.pages.classify.deciding import Decisions
from gui.pages.classify.detail import Detail
from gui.pages.classify.headings import LETTERS
from gui.pages.classify.listing import Listing
from gui.pages.review.keys import BINDINGS, Keys
from gui.widgets.buttons import Handler

_SHARED = ("highlighted", "accept", "choose", "find", "skip", "undo", "similar", "scroll")
SHEET = (
    *((BINDINGS[name].title, "  ".join(BINDINGS[name].caps)) for name in _SHARED),
    (Message("A broader or narrower class, if there is a tree"), "←  →"),
    (Message("Tick a subject heading; with Shift, show why"), " ".join(LETTERS)),
    (Message("Add a subject heading"), "H"),
    (Message("Classify the copied text or files"), "Ctrl+V"),
    (Message("Take off the list"), "Del"),
)
_STEPS = {int(Qt.Key.Key_Left): -1, int(Qt.Key.Key_Right): 1}
_HEADINGS = {ord(letter): position for position, letter in enumerate(LETTERS)}  # Qt numbers a letter's key so
_PLAIN = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class ClassifyKeys(Keys):
    def __init__(self, page: QWidget, listing: Listing, detail: Detail, decisions: Decisions) -> None:
        super().__init__(page, self._press, listing.view, detail.reasons.marked.text)
        self._listing, self._detail, self._decisions = listing, detail, decisions
        detail.pressed.connect(self.perform)

    def take(self, event: QKeyEvent) -> bool:
        key, detail = event.key(), self._detail
        if event.modifiers() & ~_PLAIN:
            return False
        if key in _STEPS and detail.levels.isVisible():
            detail.levels.step(_STEPS[key])
        elif key in _HEADINGS and detail.has_subjects:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                detail.headings.selectRow(_HEADINGS[key])
            elif not event.isAutoRepeat():
                detail.headings.toggle(_HEADINGS[key])
        elif key == Qt.Key.Key_Escape and detail.headings.selected():
            detail.headings.selectionModel().clear()
            detail.reasons.show_heading(None)
        elif key == Qt.Key.Key_H:
            self.perform("heading")
        else:
            return super().take(event)
        return True

    def perform(self, name: str) -> None:
        """Do what a binding or a button of this name stands for."""
        decisions, similar = self._decisions, self._detail.reasons.similar
        actions: dict[str, Handler] = {
            "accept": decisions.accept,
            "highlighted": decisions.accept,
            "find": decisions.find,
            "heading": decisions.add_heading,
            "skip": self._listing.advance,
            "undo": decisions.undo,
            "remove": lambda: decisions.remove(self._listing.selected()),
            "similar": lambda: similar.read() if similar.isVisible() else None,
        }
        if name in actions:
            actions[name]()

    def _press(self, name: str, event: QKeyEvent) -> None:
        if name == "choose":
            self._decisions.choose_number(event.key() - Qt.Key.Key_0)
        elif name == "scroll":
            self._detail.reasons.marked.text.turn_page(event)
        else:
            self.perform(name)
