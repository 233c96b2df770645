"""Finds controls that lack a name or cannot be reached by Tab, and texts that are cut off."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from gui.widgets.labels import ElidedLabel
from gui.widgets.table import NumberedChoices

CONTROLS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox),
    *(QLineEdit, QPlainTextEdit, QTabBar, QTextEdit),
)
COMPOUNDS = (QAbstractSpinBox, QComboBox, QLineEdit, QMenuBar, QTabBar, QTableView)  # Qt names and drives their parts
SMALL_SCREEN = 1366, 700  # what a screen of 768 leaves between the title bar and the task bar


def tab_stops(window):
    """The widgets that get the keyboard as Tab is pressed, until it comes round."""
    stops = []
    while True:
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        if window.focusWidget() in stops:
            return stops
        stops.append(window.focusWidget())


def has_keys_of_its_own(control):
    if isinstance(control, NumberedChoices) or control.property("keyed"):
        return True
    # The arrow keys go through a group of buttons, and through the list under a picker's field.
    in_group = isinstance(control, QAbstractButton) and control.autoExclusive()
    return in_group or (isinstance(control, QAbstractItemView) and control.parent().focusProxy() is not None)


def is_cut_off(widget):
    if isinstance(widget, QPushButton) and widget.text():
        return widget.width() < widget.fontMetrics().horizontalAdvance(widget.text()) + 8
    if not isinstance(widget, QLabel) or isinstance(widget, ElidedLabel):
        return False
    if widget.wordWrap():
        return widget.text() and widget.height() < widget.heightForWidth(widget.width()) - 2
    return widget.width() < widget.fontMetrics().horizontalAdvance(widget.text().partition("\n")[0].replace("&", ""))


def faults(window):
    widgets = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    found = [f"cut off: {widget.text()}" for widget in widgets if is_cut_off(widget)]
    if window.width() > SMALL_SCREEN[0] or window.height() > SMALL_SCREEN[1]:
        found.append(f"too large: {window.size()}")
    controls = [
        widget
        for widget in widgets
        if isinstance(widget, CONTROLS) and not isinstance(widget, QHeaderView)
        if not isinstance(widget.parent(), COMPOUNDS)
    ]
    stops = tab_stops(window)
    for control in controls:
        name = control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
        if not name:
            found.append(f"no name: {type(control).__name__} in {type(control.parent()).__name__}")
        if control.isEnabled() and control not in stops and not has_keys_of_its_own(control):
            found.append(f"out of reach: {name}")
    return found


def report(found):
    return "\n".join(f"{view}: {listed}" for view, listed in found.items() if listed)
