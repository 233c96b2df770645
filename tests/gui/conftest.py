"""A real window on a real worker process, which the tests share to save its start-up."""

import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings

from gui import error_log, theme
from gui.language import use_language
from gui.session import Session
from gui.tasks import Tasks
from gui.window.main import MainWindow
from tests.gui.driving import settle, write_corpus


@pytest.fixture(scope="session")
def tasks(qapp):
    theme.use_theme("light")
    shared = Tasks()
    yield shared
    shared.stop()


@pytest.fixture
def session(tasks, tmp_path_factory):
    """A session with nothing open. `session.errors` lists what was reported; an unexpected one fails the test."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings")))
    use_language("en")
    gc.disable()  # as in the app, so that no widget is freed on the thread that listens to the worker
    made = Session(tasks)
    made.errors = []
    made.error_reported.connect(made.errors.append)
    yield made
    made.close()
    settle(made)
    made.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
    assert not any(isinstance(error, error_log.Unexpected) for error in made.errors), error_log.path().read_text(
        "utf-8"
    )


@pytest.fixture
def window(session, qtbot):
    """The main window, on its welcome screen."""
    made = MainWindow(session)
    made.show()
    made.activateWindow()
    qtbot.waitUntil(made.isActiveWindow)
    yield made
    session.close()
    made.hide()
    made.deleteLater()


@pytest.fixture
def corpus_folder(tmp_path):
    return write_corpus(tmp_path / "corpus")


@pytest.fixture
def open_corpus(window):
    def open_folder(folder):
        window.session.open(folder)
        settle(window.session)
        assert window.session.folder, window.session.errors
        return window

    return open_folder


@pytest.fixture
def opened(open_corpus, corpus_folder):
    """The main window with `corpus_folder` open."""
    return open_corpus(corpus_folder)
