"""Keeps the worker ahead of the reviewer: the queue, the next items' details, and a new fit when idle."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from engine.audit.items import ItemDetails, QueueRequest, QueueState, ReviewItem
from engine.corpus.documents import Change
from engine.errors import ClassmarkError
from gui.pages.review.queue import ReviewQueue
from gui.session import Call, Session

_AHEAD = 5  # the item being read, and those after it
_KEPT_DETAILS = 20


class Prefetcher(QObject):
    """A decision's one call also brings the new queue, and the details of the item that has come into view."""

    updated = Signal()
    failed = Signal(object)  # ClassmarkError

    def __init__(self, parent: QObject, session: Session, request: QueueRequest, queue: ReviewQueue) -> None:
        super().__init__(parent)
        self._session, self._queue = session, queue
        self.request = request
        self.state: QueueState | None = None
        self.problems: dict[int, ClassmarkError] = {}  # why an item has no details, by key
        self._details: dict[ReviewItem, ItemDetails] = {}
        self._asked: set[ReviewItem] = set()
        self._changes = 0  # under way
        self._refitting = self._hold = False

    @property
    def settled(self) -> bool:
        return bool(self.state and not (self.state.wants_refit or self._changes))

    def details(self, item: ReviewItem) -> ItemDetails | None:
        return self._details.get(item)

    def refresh(self) -> None:
        if self._changes:  # its answer will be newer than whatever called for this
            return
        request = self._request()
        self._session.run(
            lambda workspace, progress: workspace.review.queue(request, progress),
            lambda state: self._take_state(state, request),
            failed=self.failed.emit,
            quiet=True,
            topic=f"review-queue-{request.mode}",
        )

    def narrow(self, request: QueueRequest) -> None:
        self.request, self._hold = request, False
        self.refresh()

    def discard(self) -> None:
        self.state, self._hold = None, False
        self._details.clear()
        self._queue.update(QueueState(), self._queue.watched(), hold=False)

    def send(self, items: Collection[ReviewItem], change: Call[Change]) -> None:
        """Make a change that decides these items."""
        self._queue.mark_decided(items)
        request = self._request(self._claim_next())

        def end() -> None:
            self._changes -= 1
            self._queue.pending.difference_update(item.key for item in items)
            self._asked.difference_update(request.explain)

        def succeed(answer: tuple[Change, QueueState]) -> None:
            end()
            self._session.announce(answer[0])
            self._take_state(answer[1], request)

        def fail(error: ClassmarkError) -> None:
            end()
            self._session.report(error)
            self.refresh()

        self._changes += 1
        self._session.run(
            lambda workspace, progress: (change(workspace, progress), workspace.review.queue(request, progress)),
            succeed,
            failed=fail,
        )

    def look_ahead(self) -> None:
        """Fetch missing details one at a time, so that a decision never waits behind several."""
        if self._asked or not (wanted := self._claim_next()):
            return
        item = wanted[0]

        def end(answer: ItemDetails | ClassmarkError) -> None:
            self._asked.discard(item)
            if isinstance(answer, ItemDetails):
                self._keep(answer)
            else:
                self.problems[item.key] = answer
            self.updated.emit()

        quiet = item is not self._queue.current
        self._session.run(
            lambda workspace, progress: workspace.review.details(item, progress), end, failed=end, quiet=quiet
        )

    def _request(self, explain: tuple[ReviewItem, ...] = ()) -> QueueRequest:
        limit = self.request.limit + len(self._queue.skipped)
        return replace(self.request, limit=limit, watched=self._queue.watched(), explain=explain)

    def _claim_next(self) -> tuple[ReviewItem, ...]:
        """Return the first upcoming item that needs details, if any, and note that they are being fetched."""
        fitted = self.state and self.state.fitted
        for item in self._queue.upcoming(_AHEAD):
            found = self._details.get(item)
            if (
                (not found or (fitted and not found.complete))
                and item not in self._asked
                and item.key not in self.problems
            ):
                self._asked.add(item)
                return (item,)
        return ()

    def _keep(self, details: ItemDetails) -> None:
        self._session.documents.update({document.key: document for document in details.documents})
        self._details[details.item] = details
        if self.state and not details.complete:
            self.state = replace(self.state, fitted=False)
        upcoming = self._queue.upcoming(_AHEAD)
        for item in list(self._details)[:-_KEPT_DETAILS]:
            if item not in upcoming:
                del self._details[item]

    def _take_state(self, state: QueueState, request: QueueRequest) -> None:
        if (request.classes, request.kind) != (self.request.classes, self.request.kind):
            self.refresh()
            return
        self._queue.update(state, request.watched, self._hold)
        self.state, self._hold = state, True
        self.problems.clear()
        for details in state.details:
            self._keep(details)
        self.updated.emit()
        if state.wants_refit and not self._refitting:
            self._refitting, mode = True, request.mode
            self._session.run(
                lambda workspace, progress: workspace.review.refit(mode, progress),
                self._end_refit,
                failed=self._end_refit,
                idle=True,
                quiet=state.fitted,  # the first may take long, so it shows its progress
            )

    def _end_refit(self, error: ClassmarkError | None) -> None:
        self._refitting = False
        if error:
            self.failed.emit(error)
        else:
            self.refresh()
