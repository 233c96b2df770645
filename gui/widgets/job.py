"""A long call whose progress shows on the page, beside a Cancel button."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal

from engine.errors import ClassmarkError
from gui.language import tr
from gui.session import Call, Session, T
from gui.tasks import Task
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import column, row
from gui.widgets.progress import ProgressDisplay


class Job(Card):
    """Hidden while nothing runs."""

    busy_changed = Signal()

    def __init__(self, session: Session, topic: str) -> None:
        super().__init__()
        self.display = ProgressDisplay(self)
        words = column(self.display.words, self.display.bar, gap=6)
        self.body.addLayout(row(words, button(tr("Cancel"), self._cancel), gap=14, grow=words))
        self._session, self._topic = session, topic
        self._task: Task | None = None
        self._done: Callable[[Any], object] | None = None
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def start(self, text: str, call: Call[T], done: Callable[[T], object]) -> None:
        self.display.start(text)
        self._done = done
        self._follow(
            self._session.run(
                call, done=self._finish, failed=self._fail, stepped=self.display.show_step, topic=self._topic
            )
        )

    def _follow(self, task: Task | None) -> None:
        self._task = task
        self.setVisible(self.busy)
        self.busy_changed.emit()

    def _cancel(self) -> None:
        if self._task:
            self._session.cancel(self._task)

    def _finish(self, result: object) -> None:
        self._follow(None)
        if self._done:
            self._done(result)

    def _fail(self, error: ClassmarkError) -> None:
        self._follow(None)
        self._session.report(error)
