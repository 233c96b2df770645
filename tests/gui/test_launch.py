"""Starting the window."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QFileOpenEvent

from gui.application import DockDrops
from gui.requirements import advice_on_library
from tests.gui.driving import settle, wait_until


def run_python(*arguments, **environment):
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return subprocess.run([sys.executable, *arguments], env=kept | environment, capture_output=True, text=True)


def test_the_first_window_needs_no_heavy_library():
    script = "import sys, gui.application, gui.pages.corpus.page; print({'numpy', 'scipy'} & set(sys.modules))"
    assert run_python("-c", script).stdout.strip() == "set()"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_it_says_what_to_do():
    result = run_python("-m", "gui.launch", QT_QPA_PLATFORM="xcb")
    assert result.returncode == 1
    assert "classmark-cli" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_missing_library_is_named_with_its_package():
    advice = str(advice_on_library("libEGL.so.1: cannot open shared object file: No such file or directory"))
    assert "apt install libegl1" in advice
    assert "libodd.so.2" in str(advice_on_library("libodd.so.2: cannot open shared object file"))
    assert advice_on_library("No module named 'x'") is None


def test_a_folder_dropped_on_the_dock_icon_opens(opened, qapp, corpus_folder):
    opened.session.close()
    settle(opened.session)
    assert DockDrops(opened).eventFilter(qapp, QFileOpenEvent(str(corpus_folder)))
    wait_until(lambda: opened.session.folder == corpus_folder)
