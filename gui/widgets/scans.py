"""Keeps the recognition of scans going, and shows how far it is."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from engine.progress import Step
from gui.language import say, tr
from gui.widgets.buttons import button
from gui.widgets.labels import ElidedLabel
from gui.widgets.layouts import row

_ASK_EVERY = 700  # milliseconds


class ScanProgress(QWidget):
    """Hidden while no scan is being recognised."""

    def __init__(self, ask: Callable[[bool], object]) -> None:
        """`ask(stop)` asks the engine, and must lead to `show_step` with its answer."""
        super().__init__()
        self._ask = ask
        self._words = ElidedLabel(tone="muted")
        self.setLayout(row(self._words, button(tr("Stop"), self._stop, role="link"), grow=self._words))
        self._timer = QTimer(self, singleShot=True, interval=_ASK_EVERY)
        self._timer.timeout.connect(lambda: ask(False))
        self.hide()

    def start(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _stop(self) -> None:
        self.show_step(None)
        self._ask(True)

    def show_step(self, step: Step | None) -> None:
        self.setVisible(step is not None)
        if step is None:
            self._timer.stop()
            return
        left = step.total - step.done
        self._words.setText(tr("{phase}  ·  {n:# file|# files} to go", phase=say(step.phase), n=left))
        self.start()
