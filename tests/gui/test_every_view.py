"""What must hold on every page, tab and dialog: a screen reader can name each control, and no label is cut off."""

import pytest
from PySide6.QtCore import Qt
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
    QTabBar,
    QTextEdit,
    QWidget,
)

from gui.dialogs.import_records import import_records
from gui.pages.table import PAGES
from gui.widgets.labels import ElidedLabel
from tests.gui.driving import dialog, press, settle
from tests.gui.test_classify_page import dropped, train
from tests.gui.test_import import CATALOGUE

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QTextEdit)
COMPOUNDS = (QAbstractSpinBox, QComboBox, QLineEdit, QMenuBar, QTabBar)  # Qt names their parts


def faults(view):
    found = []
    for widget in filter(QWidget.isVisible, view.findChildren(QWidget)):
        if (
            isinstance(widget, CONTROLS)
            and not isinstance(widget, QHeaderView)
            and not isinstance(widget.parent(), COMPOUNDS)
        ):
            named = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
            if not named and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                found.append(f"no name: {type(widget).__name__} in {type(widget.parent()).__name__}")
        rigid = isinstance(widget, QLabel) and not widget.wordWrap() and not isinstance(widget, ElidedLabel)
        if rigid and widget.width() < widget.fontMetrics().horizontalAdvance(
            widget.text().partition("\n")[0].replace("&", "")
        ):
            found.append(f"cut off: {widget.text()}")
    return found


@pytest.fixture
def at_work(opened, corpus_folder):
    opened.resize(1366, 740)
    train(opened.session)
    dropped(opened, corpus_folder / "loose.txt")
    return opened


def test_pages_and_their_tabs(at_work):
    for name in PAGES:
        page = at_work.show_page(name)
        if name == "train":
            press(page, "Options")
        tabs = page.findChild(QTabBar)
        for place in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(place)
            settle(at_work.session)
            assert not faults(at_work), (name, place)


def test_dialogs(at_work, tmp_path):
    (tmp_path / "catalogue.csv").write_text(CATALOGUE)
    at_work.show_page("corpus")
    settle(at_work.session)
    actions = "add_class move history scheme export help shortcuts about"
    openers = [at_work.menus.by_name[name].trigger for name in actions.split()]
    for opener in (*openers, lambda: import_records(at_work.session, at_work, tmp_path / "catalogue.csv")):
        opener()
        settle(at_work.session)
        shown = dialog(at_work)
        assert not faults(shown), shown.windowTitle()
        shown.reject()
