"""Work over a whole corpus, done a little at a time so that the window keeps answering."""

import time
from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

Item = TypeVar("Item")

_BUDGET = 0.012  # seconds between two turns of the event loop
_BATCH = 1000
_FEWEST = 3  # steps in a turn, however slow the machine


class Slicer(QObject):
    """Runs a generator that yields wherever it may be interrupted. Small jobs finish at once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, job: Iterator[None]) -> None:
        """Any earlier job is dropped."""
        self._job = job
        self._go_on()

    def _go_on(self) -> None:
        job, deadline = self._job, time.perf_counter() + _BUDGET
        for done, _ in enumerate(job or ()):
            if done >= _FEWEST and time.perf_counter() > deadline:
                self._timer.start()
                return
        if self._job is job:
            self._job = None
