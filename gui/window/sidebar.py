"""The column of pages on the left."""

import re
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from gui.icons import app_icon
from gui.language import say, tr
from gui.pages.table import PAGES
from gui.session import Session
from gui.tooltips import plain_tip
from gui.widgets.buttons import Handler, button
from gui.widgets.labels import IconLabel, Label
from gui.widgets.layouts import STRETCH, column, row

_ICON, _ICON_WITH_GAP = QSize(20, 20), QSize(26, 20)
_ICONS_WIDTH = 63
_LEAST_WINDOW = 88  # the width, in ems, that has room for the titles


def _breakable(name: str) -> str:
    """A label wraps only at spaces, and folders have names like "annual_reports_2019"."""
    return re.sub(r"([_.-]|\w{10}(?=\w{3}))", "\\1\N{ZERO WIDTH SPACE}", name)


class Sidebar(QFrame):
    def __init__(self, session: Session, show_help: Handler) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        opened = session.folder or session.model_file
        name = self._name = Label(_breakable(opened.name if opened else ""), "strong", wrap=True)
        name.setToolTip(plain_tip(str(opened)))
        top = row(IconLabel(app_icon(), 24), name, margin=7, grow=name)
        self.buttons = {}
        for page, entry in PAGES.items():
            made = self.buttons[page] = button(say(entry.title), partial(session.show_page, page), page, "page")
            made.setCheckable(True)
            made.setAutoExclusive(True)
            made.setToolTip(say(entry.hint))
            made.setEnabled(session.folder is not None or page == "classify")
        help_button = button(tr("Help"), show_help, "help", "page")
        layout = column(top, *self.buttons.values(), STRETCH, help_button, gap=3, margin=10)
        layout.insertSpacing(1, 10)
        self.setLayout(layout)
        self._titles = {entry: entry.text() for entry in (*self.buttons.values(), help_button)}
        for made, title in self._titles.items():
            made.setAccessibleName(title)

    def fit(self, window_width: int) -> None:
        """In a narrow window, only the icons are left."""
        em = self.fontInfo().pixelSize()
        wide = window_width >= em * _LEAST_WINDOW
        self._name.setVisible(wide)
        for made, title in self._titles.items():
            made.setText(title if wide else "")
            made.setIconSize(_ICON_WITH_GAP if wide else _ICON)
        self.setFixedWidth(em * 13 if wide else _ICONS_WIDTH)
