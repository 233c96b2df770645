"""The order of the items, and which one is being read. It moves at a key press, ahead of the worker."""

from collections.abc import Collection

from engine.audit.items import QueueState, ReviewItem

_WATCHED_DECISIONS = 50  # an undo of an older one brings its document back by its score, not to the front


class ReviewQueue:
    def __init__(self) -> None:
        self.items: list[ReviewItem] = []
        self.position = 0
        self.skipped: dict[int, None] = {}  # keys, oldest first
        self.pending: set[int] = set()  # the keys of decisions that are not yet carried out
        self._decided: dict[int, ReviewItem] = {}  # those that an undo would bring back, oldest first
        self._last_skips: list[ReviewItem] = []  # since the last decision
        self._pinned: list[ReviewItem] = []  # to be read before all others

    @property
    def current(self) -> ReviewItem | None:
        return self.items[self.position] if self.items else None

    @property
    def can_undo(self) -> bool:
        """Only after something was done here, so that a stray letter cannot take back an import."""
        return bool(self._last_skips or self._decided)

    def upcoming(self, count: int) -> list[ReviewItem]:
        return [*self.items[self.position :], *self.items[: self.position]][:count]

    def watched(self) -> tuple[ReviewItem, ...]:
        """Return the items that may be shown though the worker does not list them."""
        return *self.upcoming(1), *self._pinned, *list(self._decided.values())[-_WATCHED_DECISIONS:]

    def update(self, state: QueueState, watched: Collection[ReviewItem], hold: bool) -> None:
        """Take a new order. With `hold`, the item being read stays in its row while it awaits a decision."""
        closed = set(watched) - state.standing
        self._pinned = [item for item in self._pinned if item not in closed]
        undone = [item for item in dict.fromkeys(watched) if item in state.standing and self._is_carried_out(item)]
        for item in undone:
            del self._decided[item.key]
        held = [item for item in self.upcoming(int(hold)) if item not in closed]
        front = list({item.key: item for item in (*undone, *held)}.values())
        unwanted = self.pending | {item.key for item in front}
        others = {item.key: item for item in (*self._pinned, *state.items) if item.key not in unwanted}
        turns = {key: turn for turn, key in enumerate(self.skipped)}
        self.items = sorted(others.values(), key=lambda item: turns.get(item.key, -1))
        self.position = min(self.position, len(self.items)) if held else 0
        self.items[self.position : self.position] = front

    def pin(self, items: list[ReviewItem]) -> None:
        self._pinned, self.position = items, 0
        self._put_back(items)

    def skip(self) -> None:
        item = self.items.pop(self.position)
        self.items.append(item)
        self.skipped.pop(item.key, None)
        self.skipped[item.key] = None
        self._last_skips.append(item)
        if self.items[self.position].key in self.skipped:
            self.position = 0

    def unskip(self) -> bool:
        """Go back to the item that was just skipped, if skipping was the last thing done."""
        while self._last_skips:
            key = self._last_skips.pop().key
            if listed := [item for item in self.items if item.key == key]:
                self._put_back(listed)
                return True
        return False

    def mark_decided(self, items: Collection[ReviewItem]) -> None:
        for item in items:
            self.pending.add(item.key)
            self.skipped.pop(item.key, None)
            self._decided[item.key] = item
        self._last_skips.clear()
        self._remove(self.pending)
        if self.position == len(self.items):
            self.position = 0

    def _is_carried_out(self, item: ReviewItem) -> bool:
        return self._decided.get(item.key) == item and item.key not in self.pending

    def _put_back(self, items: list[ReviewItem]) -> None:
        for item in items:
            self.skipped.pop(item.key, None)
        self._remove({item.key for item in items})
        self.items[self.position : self.position] = items

    def _remove(self, keys: set[int]) -> None:
        self.position = sum(item.key not in keys for item in self.items[: self.position])
        self.items = [item for item in self.items if item.key not in keys]
