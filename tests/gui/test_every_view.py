"""On every page, tab and dialog, each control has a name and can be reached by Tab, and nothing is cut off."""

import pytest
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

from gui.dialogs.import_records import import_records
from gui.pages.table import PAGES
from gui.widgets.labels import ElidedLabel
from gui.widgets.table import NumberedChoices
from tests.gui.driving import dialog, import_books, press, settle
from tests.gui.test_classify_page import dropped, train
from tests.gui.test_import import CATALOGUE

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


@pytest.fixture(params=["files", "records"])
def at_work(request, window, open_corpus, corpus_folder, tmp_path):
    """The window on a small screen, with a trained corpus and a batch."""
    window.resize(*SMALL_SCREEN)
    if request.param == "files":
        open_corpus(corpus_folder)
    else:
        (tmp_path / "catalogue").mkdir()
        import_books(open_corpus(tmp_path / "catalogue").session)
    train(window.session)
    dropped(window, corpus_folder / "loose.txt")
    return window


def test_the_welcome_screen(window):
    window.resize(*SMALL_SCREEN)
    settle(window.session)
    assert not faults(window)


def test_pages_and_their_tabs(at_work):
    found = {}
    for name in PAGES:
        page = at_work.show_page(name)
        settle(at_work.session)
        if name == "train":
            found[name] = faults(at_work)
            press(page, "Options")
        tabs = page.findChild(QTabBar)
        for place in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(place)
            settle(at_work.session)
            found[name, place] = faults(at_work)
    assert not any(found.values()), report(found)


def test_dialogs(at_work, tmp_path):
    (tmp_path / "catalogue.csv").write_text(CATALOGUE)
    at_work.show_page("corpus")
    settle(at_work.session)
    actions = "add_class move edit_classes edit_subjects history scheme export export_classes help shortcuts about"
    openers, found = [at_work.menus.by_name[name].trigger for name in actions.split()], {}
    for opener in (*openers, lambda: import_records(at_work.session, at_work, tmp_path / "catalogue.csv")):
        opener()
        settle(at_work.session)
        shown = dialog(at_work)
        found[shown.windowTitle()] = faults(shown)
        shown.reject()
    assert not any(found.values()), report(found)
