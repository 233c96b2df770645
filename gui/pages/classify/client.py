"""The page's way to the engine's batch. It holds the counts and the rows near the screen, and no more."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Unpack, cast
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from engine.corpus.documents import Change
from engine.errors import Cancelled, ClassmarkError
from engine.filing.rows import BatchSummary, ModelSummary, Row
from engine.progress import Progress, Step
from gui.language import say, tr
from gui.row_cache import RowCache, Rows
from gui.session import OnDone, Options, Session, T
from gui.tasks import Task

if TYPE_CHECKING:
    from engine.filing.batch import Batch

BatchCall = Callable[["Batch", Progress], T]


class BatchClient(QObject):
    changed = Signal()  # the summary or the rows
    listed = Signal()  # rows came or went, or were classified again
    added = Signal(object)  # the key of the first row that the user has just added
    reopened = Signal(object)  # the key of a row whose decision failed or was undone
    model_changed = Signal()
    recognising = Signal(object)  # the Step that the scans are at, or None

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.summary = BatchSummary()
        self.rows = RowCache(self._fetch)
        self.rows.fetched.connect(self.changed)
        self.keys_in_view: Callable[[], list[int]] = list
        self.model: ModelSummary | None = None
        self.problem: ClassmarkError | None = None  # why the model cannot be used
        self.loaded = False  # it is known whether there is a model
        self.waiting: list[Callable[[], object]] = []  # drops, until there is a model
        session.invalidated.connect(self._discard_results)
        session.changed.connect(self._follow_corpus)
        session.trained.connect(self.load_model)
        session.tasks.restarted.connect(self.load_model)
        self.load_model()

    def run(self, call: BatchCall[T], done: OnDone[T] = None, **options: Unpack[Options]) -> Task:
        """Like `Session.run`, but the call gets the batch."""
        model_file = self.session.model_file
        return self.session.run_on_host(lambda host, progress: call(host.batch(model_file), progress), done, **options)

    # Looking

    def refresh(self) -> None:
        if self.model:
            keys = self.keys_in_view()
            self.run(
                lambda batch, progress: (batch.summary(progress), batch.rows(keys, progress)),
                self._take_summary,
                topic="batch-summary",
                quiet=bool(self.summary.revision),  # at first the saved rows are classified, which can take a while
            )

    def _fetch(self, keys: list[int], done: Callable[[Rows[Row]], object]) -> Task:
        return self.run(
            lambda batch, progress: dict.fromkeys(keys) | {row.key: row for row in batch.rows(keys, progress)},
            done,
            topic="batch-rows",
            quiet=True,
            aside=True,
        )

    def _take_summary(self, answer: tuple[BatchSummary, list[Row]]) -> None:
        old, self.summary = self.summary, answer[0]
        self.rows.clear()
        self.rows.update({row.key: row for row in answer[1]})
        self.rows.fetched.emit()
        if self.summary.revision != old.revision:
            self.listed.emit()
        elif reopened := self.summary.undecided - old.undecided:
            self.reopened.emit(min(reopened))
        if self.summary.problem and not old.problem:
            self.session.notify(say(self.summary.problem))

    # The model

    def load_model(self, idle: bool = False) -> None:
        """How far the corpus has moved on since training is asked for only when idle, so that no drop waits for it."""
        self.run(
            lambda batch, progress: batch.model_summary(progress, with_changes=idle),
            self._take_model if idle else self._take_first_summary,
            failed=self._take_problem,
            topic="batch-model",
            quiet=True,
            idle=idle,
        )

    def set_promise(self, promise: float) -> None:
        self.run(lambda batch, _: batch.set_promise(promise))
        self.load_model()

    def _discard_results(self) -> None:
        """No row can be decided on until it is known which of the model's classes still exist."""
        self.loaded = False
        self.rows.clear()
        self.changed.emit()

    def _follow_corpus(self) -> None:
        self.load_model(idle=self.loaded)
        self.refresh()

    def _take_first_summary(self, model: ModelSummary | None) -> None:
        self._take_model(model)
        if model and self.session.folder:
            self.load_model(idle=True)

    def _take_model(self, model: ModelSummary | None) -> None:
        old, self.model, self.problem, self.loaded = self.model, model, None, True
        if model and (old is None or (old.trained, old.promise) != (model.trained, model.promise)):
            self.refresh()
        while model and self.waiting:
            self.waiting.pop(0)()
        self.model_changed.emit()

    def _take_problem(self, error: ClassmarkError) -> None:
        if not (self.model and isinstance(error, Cancelled)):
            self.model, self.problem, self.loaded = None, error, True
            self.model_changed.emit()

    # Adding and removing

    def add(self, paths: list[Path], as_records: bool | None = None) -> None:
        self._add(lambda batch, progress: batch.add(paths, as_records, progress)[:1])

    def add_unlabelled(self) -> None:
        self._add(lambda batch, progress: batch.add_unlabelled(progress)[:1])

    def paste(self, text: str) -> None:
        self._add(lambda batch, progress: [batch.paste(text, progress)])

    def _add(self, call: BatchCall[list[int]]) -> None:
        # With a topic, a long drop is cancelled when the corpus closes. No drop may supersede another.
        start = partial(self.run, call, self._take_added, topic=f"drop-{uuid4()}")
        if self.model:
            start()
        else:
            self.waiting.append(start)
            self.model_changed.emit()

    def _take_added(self, keys: list[int]) -> None:
        if keys:
            self.added.emit(keys[0])
            self.refresh()
        else:
            self.session.notify(tr("There are no documents in that folder."))

    def recognise(self, stop: bool) -> None:
        self.run(lambda batch, _: batch.recognise(stop), self._take_recognised, idle=not stop)

    def _take_recognised(self, step: Step | None) -> None:
        self.recognising.emit(step)
        self.refresh()

    def remove(self, keys: Collection[int] | None) -> None:
        self.run(lambda batch, _: batch.remove(keys))
        self.load_model()
        self.refresh()

    # Deciding

    def decide(self, keys: Collection[int], call: BatchCall[Change | None]) -> None:
        """Run a decision on some rows. They count as decided at once, so that the next key goes to the next row."""
        self.summary = replace(self.summary, undecided=self.summary.undecided.difference(keys))
        if self.session.folder:
            self.session.change(lambda workspace, progress: cast(Change, call(workspace.batch, progress)))
        else:
            self.run(call)
        self.refresh()

    def undo(self) -> None:
        if self.session.folder:
            self.session.undo()
        else:
            self.run(lambda batch, _: batch.undo_choices(), failed=self._say_why)
            self.refresh()

    def _say_why(self, error: ClassmarkError) -> None:
        self.session.notify(say(error.message))
