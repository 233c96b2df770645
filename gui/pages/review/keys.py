"""The Review page's keys: one press each, with no modifier."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.messages import Message

Key = Qt.Key
_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


@dataclass(frozen=True)
class Binding:
    title: Message
    caps: tuple[str, ...]  # as printed on the keyboard; the first is shown on the button
    keys: tuple[Key, ...]


BINDINGS = {
    "highlighted": Binding(Message("Press the highlighted button"), ("Enter",), (Key.Key_Return, Key.Key_Enter)),
    "accept": Binding(Message("Accept the suggestion"), ("A",), (Key.Key_A,)),
    "keep": Binding(Message("Keep the present class"), ("K",), (Key.Key_K,)),
    "choose": Binding(
        Message("Choose a listed class"), ("1–9",), tuple(Key(Key.Key_1 + offset) for offset in range(9))
    ),
    "find": Binding(Message("Find or make a class"), ("F", "/"), (Key.Key_F, Key.Key_Slash)),
    "numbers": Binding(Message("Add, replace or reorder class numbers"), ("N",), (Key.Key_N,)),
    "skip": Binding(Message("Skip for now"), ("S", "→"), (Key.Key_S, Key.Key_Right)),
    "exclude": Binding(Message("Exclude from training"), ("X",), (Key.Key_X,)),
    "undo": Binding(Message("Undo"), ("U", "Backspace"), (Key.Key_U, Key.Key_Backspace)),
    "similar": Binding(Message("Read the similar documents"), ("R",), (Key.Key_R,)),
    "scroll": Binding(Message("Scroll the text"), ("Space", "PgDn"), (Key.Key_Space, Key.Key_PageDown, Key.Key_PageUp)),
}
SHEET = tuple((binding.title, "  ".join(binding.caps)) for binding in BINDINGS.values())
_NAMES = {int(key): name for name, binding in BINDINGS.items() for key in binding.keys}


class Keys(QObject):
    """Takes the keys before a list could search by them, or an input method compose with them."""

    def __init__(self, parent: QObject, pressed: Callable[[str, QKeyEvent], object], *widgets: QWidget) -> None:
        super().__init__(parent)
        self._pressed = pressed
        for widget in widgets:
            widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
            widget.installEventFilter(self)

    def take(self, event: QKeyEvent) -> bool:
        name = _NAMES.get(event.key())
        if name is None or event.modifiers() & _MODIFIERS:
            return False
        if name == "scroll" or not event.isAutoRepeat():  # a key that is held down must not run through the queue
            self._pressed(name, event)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self.take(event)
