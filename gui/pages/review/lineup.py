"""The order of the cases, and which one is being read. It moves at a key press, ahead of the worker."""

from collections.abc import Collection

from engine.corpus.documents import LabelState
from gui.pages.review.calls import Case
from gui.session import Session


class Lineup:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.cases: list[Case] = []
        self.place = 0
        self.skipped: dict[int, None] = {}  # keys, oldest first
        self.decided: dict[int, Case] = {}  # those that an undo would bring back, oldest first
        self.on_the_way: set[int] = set()  # decided, but not yet carried out
        self._last_skips: list[Case] = []  # since the last decision

    @property
    def current(self) -> Case | None:
        return self.cases[self.place] if self.cases else None

    def upcoming(self, count: int) -> list[Case]:
        return [*self.cases[self.place :], *self.cases[: self.place]][:count]

    def stands(self, case: Case) -> bool:
        """Whether the document is still as it was judged."""
        now, then = self._session.documents.get(case.key), case.document
        return now is not None and (now.label, now.state, now.digest) == (then.label, then.state, then.digest)

    def is_outdated(self, case: Case) -> bool:
        """Whether its suggested class was since renamed or merged, so that accepting would make that class again."""
        return case.suggested is not None and case.suggested not in self._session.classes

    def is_open(self, case: Case) -> bool:
        return case.key not in self.on_the_way and self.stands(case)

    @property
    def can_undo(self) -> bool:
        """Only after something was done here, so that a stray letter cannot take back an import."""
        return bool(self._last_skips) or not all(map(self.is_open, reversed(self.decided.values())))

    def verdicts(self) -> list[bool]:
        """For each suggestion that the reviewer has ruled on, oldest first, whether it was taken."""
        ruled = ((case, self._session.documents.get(key)) for key, case in self.decided.items() if case.suggested)
        return [now.label == case.suggested for case, now in ruled if now and now.state is LabelState.CONFIRMED]

    def rank(self, cases: Collection[Case], hold: bool, renew: bool = False) -> None:
        """Take a new order. With `hold`, the case being read stays in its row, and without `renew` as it is."""
        held = self.current if hold else None
        if held and (renew or self.is_outdated(held)):
            held = next((it for it in cases if it.key == held.key), None)
        turns = {key: turn for turn, key in enumerate(self.skipped)}
        others = [it for it in cases if self.is_open(it) and not (held and it.key == held.key)]
        self.cases = sorted(others, key=lambda it: turns.get(it.key, -1))
        self.place = min(self.place, len(self.cases)) if held else 0
        if held:
            self.cases.insert(self.place, held)

    def skip(self) -> None:
        case = self.cases.pop(self.place)
        self.cases.append(case)
        self.skipped.pop(case.key, None)
        self.skipped[case.key] = None
        self._last_skips.append(case)
        if self.cases[self.place].key in self.skipped:
            self.place = 0

    def unskip(self) -> bool:
        """Go back to the case that was just skipped, if skipping was the last thing done."""
        while self._last_skips:
            if self.is_open(case := self._last_skips.pop()):
                self._put_back([case])
                return True
        return False

    def send_off(self, cases: Collection[Case]) -> None:
        for case in cases:
            self.on_the_way.add(case.key)
            self.decided.pop(case.key, None)
            self.decided[case.key] = case
        self._last_skips.clear()
        self._drop_closed()

    def arrive(self, cases: Collection[Case]) -> bool:
        """A decision was carried out, or failed. Tells whether any of its cases came back."""
        self.on_the_way.difference_update(it.key for it in cases)
        return self.follow({it.key for it in cases})

    def follow(self, changed: Collection[int]) -> bool:
        """Take in changes to the corpus. Tells whether a decided case came back."""
        back = [case for key, case in self.decided.items() if key in changed and self.is_open(case)]
        self._drop_closed()
        self._put_back(back)
        return bool(back)

    def _put_back(self, cases: list[Case]) -> None:
        keys = {it.key for it in cases}
        for key in keys:
            self.skipped.pop(key, None)
        before, after = self.cases[: self.place], self.cases[self.place :]
        before, after = ([it for it in part if it.key not in keys] for part in (before, after))
        self.cases, self.place = [*before, *cases, *after], len(before)

    def _drop_closed(self) -> None:
        self.place = sum(map(self.is_open, self.cases[: self.place]))
        self.cases = list(filter(self.is_open, self.cases))
        if self.place == len(self.cases):
            self.place = 0
