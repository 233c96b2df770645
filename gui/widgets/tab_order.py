"""Tab goes through the controls in reading order.

Qt goes by the order in which they were made, and jumps from a page to its focus proxy, past all that lies between.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def move_focus(window: QWidget, forward: bool) -> bool:
    """Give the keyboard to the window's next or previous control. Returns False if it has none."""
    widgets = list(_descendants(window))[:: 1 if forward else -1]
    focused = window.focusWidget()
    start = widgets.index(focused) + 1 if focused in widgets else 0
    for widget in widgets[start:] + widgets[:start]:
        if widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
            widget.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
            return True
    return False


def _descendants(parent: QWidget) -> Iterator[QWidget]:
    children = parent.findChildren(QWidget, options=_DIRECT)
    shown = [child for child in children if child.isVisible() and not child.isWindow()]
    for child in sorted(shown, key=lambda child: (_place(child, parent.layout()), child.y(), child.x())):
        yield child
        yield from _descendants(child)


def _place(widget: QWidget, layout: QLayout | None) -> list[int]:
    """The widget's indexes through nested layouts. `itemAt` is avoided, since PySide keeps its dead wrappers."""
    if layout is None:
        return []
    if (index := layout.indexOf(widget)) >= 0:
        return [index]
    for inner in layout.findChildren(QLayout, options=_DIRECT):
        if place := _place(widget, inner):
            return [layout.indexOf(inner), *place]
    return []
