"""Tab goes through the controls in reading order.

Qt goes by the order in which they were made, and jumps from a page to its focus proxy, past all that lies between.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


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
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    by_place = sorted(children, key=lambda child: (child.y(), child.x()))
    for child in dict.fromkeys([*_laid_out(parent.layout()), *by_place]):
        if child.isVisible() and not child.isWindow():
            yield child
            yield from _descendants(child)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
        widget = item.widget()
        yield from [widget] if widget else _laid_out(item.layout())
