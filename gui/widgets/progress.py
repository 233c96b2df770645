"""How far a long task is, and how long it still needs."""

import math
import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from engine.progress import Forecast, Step
from gui.language import say, tr
from gui.widgets.labels import ElidedLabel

_BAR_STEPS = 1000


def describe_time_left(seconds: float) -> str:
    """In round figures, since the estimate is rough."""
    if seconds <= 50:
        return tr("about {n:# second|# seconds} left", n=math.ceil(seconds / 10) * 10)
    if seconds < 90 * 60:
        return tr("about {n:# minute|# minutes} left", n=max(round(seconds / 60), 1))
    return tr("about {n:# hour|# hours} left", n=round(seconds / 3600))


class ProgressDisplay(QObject):
    """A line of words and a bar, for the owner to lay out."""

    def __init__(self, parent: QObject, tone: str = "text") -> None:
        super().__init__(parent)
        self.words, self.bar = ElidedLabel(tone=tone), QProgressBar()
        self.bar.setAccessibleName(tr("Progress"))
        self._forecast, self._phase = Forecast(), ""
        self._clock = QTimer(self, interval=1000)  # the time runs down between steps too
        self._clock.timeout.connect(self._show_words)

    def start(self, text: str) -> None:
        self._forecast, self._phase = Forecast(), text
        self.bar.setRange(0, 0)
        self._show_words()

    def show_step(self, step: Step) -> None:
        self._forecast.follow(step, time.monotonic())
        self._phase = say(step.phase)
        if step.total > 1:
            self._phase = tr("{phase}  {done:,} of {total:,}", phase=self._phase, done=step.done, total=step.total)
        share = self._forecast.share
        self.bar.setRange(0, 0 if share is None else _BAR_STEPS)
        if share is not None:
            self.bar.setValue(round(share * _BAR_STEPS))
        self._show_words()

    def _show_words(self) -> None:
        left = self._forecast.time_left(time.monotonic())
        self.words.setText(self._phase if left is None else f"{self._phase}  ·  {describe_time_left(left)}")
        if left is None:
            self._clock.stop()
        else:
            self._clock.start()
