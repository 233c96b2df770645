"""The time to the first window; then, for each action on each page, its time, the longest stall and the memory.

    python -m tests.benchmarks.window CORPUS [--batch FILE_OR_FOLDER] [--json]

The corpus is copied first.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from engine.cli.output import print_table
from gui import application

FIRST_WINDOW = """
import os
from PySide6.QtWidgets import QApplication
from gui import application
app = QApplication([])
window = application.start(app)
while not window.windowHandle().isExposed():
    app.processEvents()
window.repaint()
os._exit(0)
"""


def first_window_seconds():
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_WINDOW], check=True)
    return time.perf_counter() - start


def timed(window, name, *steps, done=lambda: True):
    """Return the name, the whole time, the longest stall by the clock and in the window's own CPU, and the memory."""
    loop, timer, waiting = QEventLoop(), QTimer(interval=2), list(steps)
    ticks, calm = [(time.perf_counter(), time.thread_time())], []

    def tick():
        ticks.append((time.perf_counter(), time.thread_time()))
        if waiting:
            waiting.pop(0)()
        elif window.session.tasks.busy or not done():
            calm.clear()
        elif len(calm) < 5:
            calm.append(True)
        else:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    clock, cpu = (max(b - a for a, b in pairwise(times)) for times in zip(*ticks, strict=True))
    return name, ticks[-1][0] - ticks[0][0], clock * 1000, cpu * 1000, psutil.Process().memory_info().rss / 1e6


def dialogs(window, *names):
    for name in names:
        if (action := window.menus.by_name[name]).isEnabled():
            yield timed(window, f"{name} dialog", action.trigger)
            if shown := QApplication.activeModalWidget():
                shown.reject()


def browsing(window):
    browser, menus, act = window.show_page("corpus").browser, window.menus.by_name, partial(timed, window)
    table, tree, bar = browser.list, browser.tree, browser.list.verticalScrollBar()
    yield act("scroll", *(partial(bar.setValue, bar.maximum() * step // 40) for step in range(41)))
    for place, name in enumerate(("name", "class", "status")):
        yield act(f"sort by {name}", partial(table.sortByColumn, place, Qt.SortOrder.DescendingOrder))
    yield act("exclude one", menus["exclude"].trigger)
    yield act("select all", table.selectAll)
    yield act("exclude all", menus["exclude"].trigger)
    yield from dialogs(window, "history")
    yield act("undo", menus["undo"].trigger)
    everything = len(table.table.rows)
    yield act("search", partial(browser.search.setText, "water"), done=lambda: len(table.table.rows) < everything)
    yield act("show all", browser.show_all)
    yield act("find a class", *(partial(browser.filters.class_search.setText, text) for text in ("1", "12", "")))
    yield act("choose a class", partial(tree.choose, list(tree.items_by_node)[-1]))
    yield from dialogs(window, "move", "edit_subjects", "scheme", "groups")


def deciding(window, page, **keys):
    for name, key in keys.items():
        yield timed(window, f"{page}: {name}", partial(QTest.keyClick, window.show_page(page).pane.view, key))
        if shown := QApplication.activeModalWidget():
            shown.reject()


def tabs(window, page):
    yield timed(window, page, partial(window.show_page, page))
    shown = window.show_page(page)
    bar = shown.tabs if page == "review" else shown.findChild(QTabBar)
    for place in (*range(1, bar.count()), 0):
        if bar.isTabVisible(place):
            yield timed(window, f"{page}: tab {place + 1}", partial(bar.setCurrentIndex, place))


def classifying(window, batch):
    yield timed(window, "classify", partial(window.show_page, "classify"))
    yield timed(window, "classify: a batch", partial(window.show_page("classify").intake.add, [batch], True))
    yield from deciding(window, "classify", accept="a", second="2", skip="s", undo="u", find="f")


def report(window, path):
    window.menus.by_name["report"].trigger()
    chooser = QApplication.activeModalWidget()

    def choose():
        chooser.fileSelected.emit(str(path))
        chooser.reject()

    yield timed(window, "a PDF report", choose, done=path.exists)


def measure(folder, batch):
    window = application.start(QApplication([]))
    window.resize(1366, 740)
    session, opened = window.session, []
    session.opened.connect(lambda: opened.append(window.show_page("corpus")))
    try:
        yield timed(window, "open", partial(window.opener.open, folder), done=lambda: opened)
        yield from browsing(window)
        yield from tabs(window, "review")
        yield from deciding(window, "review", accept="a", keep="k", skip="s", exclude="e", undo="u", find="f")
        yield timed(window, "train: open", partial(window.show_page, "train"))
        yield timed(window, "train", window.show_page("train").train_button.click)
        yield from tabs(window, "results")
        yield from classifying(window, batch) if batch else ()
        yield from dialogs(window, "export", "export_classes", "serve")
        yield from report(window, folder.with_name("report.pdf"))
    finally:
        session.close()
        session.tasks.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--batch", type=Path, help="records or files to classify")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch  # the user's own window settings stay as they are
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        first = statistics.median(first_window_seconds() for _ in range(5))
        actions = list(measure(shutil.copytree(arguments.corpus, Path(scratch, "corpus")), arguments.batch))
    if arguments.json:
        print(json.dumps(actions))
    else:
        print(f"First window: {first:.2f} s (median of 5)")
        print_table(("Action", "Seconds", "Longest stall, ms", "Of which CPU", "Window's MB"), actions)


if __name__ == "__main__":
    main()
