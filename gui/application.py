"""From an empty process to a window on the screen, and back."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QMessageLogContext, QObject, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gui import error_log, preferences, requirements, theme
from gui.icons import app_icon
from gui.language import use_language
from gui.pages.table import PAGES
from gui.session import Session
from gui.tasks import Tasks, import_in_background
from gui.window.main import MainWindow


def run(path: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal; the worker follows the window
    qInstallMessageHandler(_explain_failed_start)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    window = start(app)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        window.session.report(error_log.record(error))

    sys.excepthook = report
    if path := path or preferences.last_corpus():
        window.opener.open(path)
    try:
        return app.exec()
    finally:
        window.session.tasks.stop()


def start(app: QApplication) -> MainWindow:
    app.setApplicationName("Classmark")
    app.setDesktopFileName("classmark")
    app.setWindowIcon(app_icon())
    use_language(preferences.choice("language"))
    theme.use_theme(preferences.choice("theme"))
    app.styleHints().colorSchemeChanged.connect(lambda: theme.use_theme(preferences.choice("theme")))
    window = MainWindow(Session(Tasks()))
    window.show()
    if sys.platform == "darwin":  # elsewhere no such event comes, and every event would pay for the filter
        app.installEventFilter(DockDrops(window))
    _collect_garbage_at_quiet_times(app)
    QTimer.singleShot(100, lambda: _get_ready(window.session))
    return window


class DockDrops(QObject):
    """macOS sends an event for each file that is dropped on the Dock icon or opened with Classmark."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._paths: list[Path] = []
        self._timer = QTimer(self, singleShot=True, interval=100)  # the files of one drop are taken together
        self._timer.timeout.connect(self._deliver)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return False
        self._paths.append(Path(event.file()))
        self._timer.start()
        return True

    def _deliver(self) -> None:
        paths, self._paths = self._paths, []
        self._window.take_paths(paths)


def _get_ready(session: Session) -> None:
    """Once the window is up, load what the first click will need."""
    session.run_standalone(lambda _: os.getpid(), quiet=True)  # any call starts the worker
    import_in_background(entry.module for entry in PAGES.values())


def _collect_garbage_at_quiet_times(app: QApplication) -> None:
    """Left to itself, Python would stall the window to look through a large corpus, and free widgets on any thread."""
    gc.disable()
    young = QTimer(app, interval=250)
    young.timeout.connect(lambda: gc.collect(1))
    young.start()
    app.applicationStateChanged.connect(lambda state: state != Qt.ApplicationState.ApplicationActive and gc.collect())


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
    """Qt would abort on returning from a fatal message, such as that the display does not answer."""
    if kind == QtMsgType.QtFatalMsg:
        print(requirements.no_display(), file=sys.stderr, flush=True)
        os._exit(1)
