"""The open corpus as the window knows it, and the pages' way to ask the engine and each other for things."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal, Slot
from shiboken6 import isValid

from engine.corpus.documents import Change, Document, LabelState
from engine.errors import Cancelled, ClassmarkError
from engine.progress import Step
from gui.language import current_language, say, tr
from gui.snapshots import Documents, Overview
from gui.tasks import Task, Tasks
from gui.worker import Host

Result = TypeVar("Result")
OnError = Callable[[ClassmarkError], object]


class Session(QObject):
    opened = Signal()  # a corpus, or a model on its own
    closed = Signal()
    changed = Signal()  # documents, classes or settings
    trained = Signal()  # whoever trains or replaces the model emits this
    notified = Signal(str, bool)  # the text, and whether it can be undone
    error_reported = Signal(object)
    page_requested = Signal(str)
    documents_requested = Signal(object, str)
    classify_requested = Signal(object)

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self.tasks = tasks
        self.model_file: Path | None = None  # a model that was opened without a corpus
        self.overview = Overview()
        self.documents: dict[int, Document] = {}
        self.changed_keys: set[int] = set()  # added, changed or removed, as of the latest `changed`
        self._arrived: list[Document] = []
        self._reopening = False
        tasks.news.connect(self._take_news)
        tasks.restarted.connect(self._reopen)

    @property
    def folder(self) -> Path | None:
        return self.overview.folder

    @property
    def read_only(self) -> bool:
        return self.overview.read_only

    @property
    def classes(self) -> dict[str, int]:
        return self.overview.classes

    def class_title(self, label: str | None) -> str:
        """A class as people should see it: with its caption, if it has one."""
        if label is None:
            return tr("Unlabelled")
        caption = self.overview.captions.get(label)
        return f"{label}  {caption}" if caption else label

    def path(self, document: Document) -> Path | None:
        return self.folder / document.id if self.folder and document.source is None else None

    def unlabelled_files(self) -> list[Path]:
        """Those that can be read, and were not excluded."""
        waiting = (it for it in self.documents.values() if it.label is None and it.state is not LabelState.EXCLUDED)
        return [path for it in waiting if it.key not in self.overview.unreadable and (path := self.path(it))]

    def run(
        self,
        function: Callable[..., Result],
        *args: Any,
        done: Callable[[Result], object] | None = None,
        failed: OnError | None = None,
        stepped: Callable[[Step], object] | None = None,
        idle: bool = False,
        quiet: bool | None = None,
        topic: str = "",
        aside: bool = False,
        **kwargs: Any,
    ) -> Task:
        """Call the engine in the worker process. See `Task` for the options.

        `function` is an unbound method of the workspace or of one of its parts, or a module-level function, which
        gets the workspace if its first parameter is named so. `progress` is passed to whatever takes it.
        """
        callbacks = map(_while_alive, (done, failed or self.report, stepped))
        task = Task(function, args, kwargs, idle=idle, quiet=idle if quiet is None else quiet, topic=topic, aside=aside)
        task.done, task.failed, task.stepped = callbacks
        return self.tasks.submit(task)

    def change(self, function: Callable[..., Change], *args: Any) -> Task:
        """Make a journalled change, and say what it did with the offer to undo it."""
        return self.run(function, *args, done=self.announce)

    def announce(self, change: Change) -> None:
        if change.id:
            self.notify(tr("Done: {change}", change=change.description), undo=True)
        else:
            self.notify(say(change.description))

    def cancel(self, task: Task) -> None:
        self.tasks.cancel(task)

    def notify(self, text: str, undo: bool = False) -> None:
        self.notified.emit(text, undo)

    def report(self, error: ClassmarkError) -> None:
        if isinstance(error, Cancelled):
            self.notify(say(error.message))
        else:
            self.error_reported.emit(error)

    def show_page(self, name: str) -> None:
        self.page_requested.emit(name)

    def show_documents(self, keys: Iterable[int], title: str) -> None:
        self.documents_requested.emit(list(keys), title)

    def classify(self, paths: Iterable[Path]) -> None:
        self.classify_requested.emit(list(paths))

    def open(self, folder: Path, failed: OnError | None = None) -> None:
        self.close()
        self.run(Host.open, folder, current_language(), done=lambda _: self.opened.emit(), failed=failed, topic="open")

    def open_model(self, path: Path) -> None:
        self.close()
        self.model_file = path
        self.opened.emit()

    def close(self) -> None:
        self.tasks.abandon()
        if self.folder or self.tasks.busy:
            self.run(Host.close, quiet=True)
        was_open = self.folder or self.model_file
        self.overview, self.documents, self._arrived, self.model_file = Overview(), {}, [], None
        self._reopening = False
        if was_open:
            self.closed.emit()

    @Slot(object)
    def _take_news(self, news: Documents | Overview) -> None:
        if any(task.function is Host.close for task in self.tasks.waiting):
            return  # about a corpus that the window has already left
        if isinstance(news, Documents):
            self._arrived += news.items
            return
        arrived, self._arrived = {document.key: document for document in self._arrived}, []
        removed = self.documents.keys() - arrived.keys() if self._reopening else set(news.removed)
        self.documents.update(arrived)
        for key in removed:
            del self.documents[key]
        self.overview, self.changed_keys, self._reopening = news, arrived.keys() | removed, False
        self.changed.emit()

    @Slot()
    def _reopen(self) -> None:
        self._arrived = []
        if self.folder and not self._reopening:
            self._reopening = True
            self.tasks.submit(Task(Host.open, (self.folder, current_language()), failed=self._give_up), first=True)

    def _give_up(self, error: ClassmarkError) -> None:
        self.tasks.waiting.clear()
        self.close()
        self.report(error)


def _while_alive(callback: Callable[[Any], object] | None) -> Callable[[Any], object] | None:
    """An answer that comes after its dialog has closed is dropped."""
    owner = getattr(callback, "__self__", None)
    if callback is None or not isinstance(owner, QObject):
        return callback
    return lambda value: isValid(owner) and callback(value)
