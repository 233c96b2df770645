"""The main window."""

from pathlib import Path

from PySide6.QtWidgets import QMainWindow

from engine.errors import ClassmarkError
from gui.language import say, tr
from gui.pages.base import Page
from gui.session import Session
from gui.widgets.dialogs import tell
from gui.window.desk import Desk
from gui.window.status import StatusLine


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.desk: Desk | None = None
        self.status = StatusLine(session, lambda: None)
        self.setStatusBar(self.status)
        self.resize(1280, 720)
        session.opened.connect(self._show_desk)
        session.page_requested.connect(self.show_page)
        session.classify_requested.connect(self._classify)
        session.error_reported.connect(self._show_error)

    def show_page(self, name: str) -> Page:
        assert self.desk
        return self.desk.show_page(name)

    def _show_desk(self) -> None:
        self.desk = Desk(self.session)
        self.setCentralWidget(self.desk)

    def _classify(self, paths: list[Path]) -> None:
        self.show_page("classify").take_files(paths)

    def _show_error(self, error: ClassmarkError) -> None:
        tell(self, tr("That could not be done"), say(error.message))
