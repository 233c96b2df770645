"""The few rows that the window knows of a list that may have millions. The rest stay in the worker."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from gui.tasks import Task

Row = TypeVar("Row")
Rows = Mapping[int, Row | None]  # by key; None for a row that no longer exists

_CAPACITY = 20_000
_AT_ONCE = 1000  # the rows asked for last, since a dragged scroll bar leaves the earlier ones behind


class RowCache(QObject, Generic[Row]):
    fetched = Signal()

    def __init__(self, fetch: Callable[[list[int], Callable[[Rows[Row]], object]], Task]) -> None:
        """`fetch(keys, done)` starts a task that passes those rows to `done`."""
        super().__init__()
        self._fetch = fetch
        self._rows = OrderedDict[int, Row | None]()
        self._wanted: dict[int, None] = {}
        self._task: Task | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._ask)

    def __contains__(self, key: int) -> bool:
        return key in self._rows

    def get(self, key: int) -> Row | None:
        """Return the row if it is known. Otherwise it is fetched, and `fetched` is emitted when it has come."""
        if key not in self._rows:
            self.want([key])
            return None
        self._rows.move_to_end(key)
        return self._rows[key]

    def is_gone(self, key: int) -> bool:
        return key in self._rows and self._rows[key] is None

    def want(self, keys: Iterable[int]) -> None:
        self._wanted.update((key, None) for key in keys if key not in self._rows)
        if self._wanted:
            self._timer.start()

    def renew(self, keys: Iterable[int]) -> None:
        """Fetch again those of these rows that are known. A few keep their old values meanwhile."""
        known = [key for key in keys if key in self._rows]
        if len(known) > _AT_ONCE // 2:
            self.clear()
        elif known:
            self._wanted.update(dict.fromkeys(known))
            self._timer.start()

    def update(self, rows: Rows[Row]) -> None:
        """Take rows that came with another answer of the worker's."""
        for key, row in rows.items():
            self._wanted.pop(key, None)
            self._rows[key] = row
            self._rows.move_to_end(key)
        while len(self._rows) > _CAPACITY:
            self._rows.popitem(last=False)

    def clear(self) -> set[int]:
        """Forget every row, and return their keys."""
        keys = set(self._rows)
        self._rows.clear()
        self._wanted.clear()
        self._task = None
        return keys

    def _ask(self) -> None:
        if self._task and self._task.done:  # still to be answered
            return
        keys = list(self._wanted)[-_AT_ONCE:]
        self._wanted.clear()
        self._task = self._fetch(keys, self._receive) if keys else None

    def _receive(self, rows: Rows[Row]) -> None:
        self.update(rows)
        self._ask()
        self.fetched.emit()
