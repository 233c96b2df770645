"""The sidebar and the pages, for as long as one corpus or model is open."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from gui.pages.base import Page
from gui.pages.table import PAGES
from gui.session import Session
from gui.widgets.layouts import row
from gui.window.sidebar import Sidebar


class Desk(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self.current = ""
        self.sidebar = Sidebar(session)
        self.setLayout(row(self.sidebar, self._stack, gap=0, grow=self._stack))

    def show_page(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = PAGES[name].make(self._session)
            self._stack.addWidget(self._pages[name])
        page, self.current = self._pages[name], name
        self._stack.setCurrentWidget(page)
        self.sidebar.buttons[name].setChecked(True)
        page.setFocus()
        return page
