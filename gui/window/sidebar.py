"""The column of pages on the left."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from gui.icons import app_icon
from gui.language import say
from gui.pages.table import PAGES
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.labels import ElidedLabel, IconLabel, plain_tip
from gui.widgets.layouts import STRETCH, column, row


class Sidebar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setFixedWidth(self.fontMetrics().height() * 9)
        opened = session.folder or session.model_file
        name = ElidedLabel(opened.name if opened else "", "strong")
        name.setToolTip(plain_tip(str(opened)))
        top = row(IconLabel(app_icon(), 24), name, margin=7, grow=name)
        self.buttons = {}
        for page, entry in PAGES.items():
            made = self.buttons[page] = button(" " + say(entry.title), partial(session.show_page, page), page, "page")
            made.setCheckable(True)
            made.setAutoExclusive(True)
            made.setIconSize(QSize(20, 20))
            made.setToolTip(say(entry.hint))
            made.setEnabled(session.folder is not None or page == "classify")
        layout = column(top, *self.buttons.values(), STRETCH, gap=3, margin=10)
        layout.insertSpacing(1, 10)
        self.setLayout(layout)
