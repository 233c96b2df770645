"""What has been classified, as the window knows it. It stays current while other pages are shown."""

from collections.abc import Callable, Collection, Iterable
from enum import Enum, auto
from pathlib import Path
from typing import Any, Unpack
from uuid import uuid4

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from engine.corpus.documents import Change, Document, LabelState
from engine.errors import Cancelled, ClassmarkError
from engine.filing.entries import Entry, Likeness, Match, ModelFacts
from engine.filing.filing import Filing
from engine.filing.tray import Tray
from engine.progress import Progress, Step
from engine.readers.reading import Status
from gui.language import tr
from gui.pages.classify.calls import forget_model, tray_of
from gui.session import OnDone, Options, Session, T


class Standing(Enum):
    UNSURE = auto()
    SURE = auto()
    SETTLED = auto()  # in the corpus; or, without a corpus, given a class
    UNREADABLE = auto()


class Batch(QObject):
    listed = Signal(object)  # entries came or went; the first new one that the user asked for, or None
    moved = Signal()  # some changed their standing or class
    reopened = Signal(object)  # the number of an entry whose filing was taken back
    model_changed = Signal()
    recognising = Signal(object)  # the Step that the scans are at, or None

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.entries: dict[int, Entry] = {}
        self.standings: dict[int, Standing] = {}
        self.matches: dict[int, Match] = {}
        self.pending: set[int] = set()  # on their way into the corpus
        self.waiting: list[Callable[[], None]] = []  # drops, until there is a model
        self.facts: ModelFacts | None = None
        self.problem: ClassmarkError | None = None  # why the model cannot be used
        self.loaded = False  # it is known whether there is a model
        self.confirmed_here: set[int] = set()  # keys, since the model was trained
        self._choices: list[dict[int, str]] = [{}]  # without a corpus: the classes chosen, as of each step
        self._pasted: dict[int, str] = {}
        self._matching = False
        session.changed.connect(self._follow_corpus)
        session.trained.connect(self.load_model)
        session.tasks.restarted.connect(self._start_over)
        if session.model_file:
            session.closed.connect(self._leave_model)
        self.load_model()

    def ask(self, call: Callable[[Tray, Progress], T], done: OnDone[T] = None, **options: Unpack[Options]) -> None:
        """Like `Session.run`, but the call gets the tray."""
        if path := self.session.model_file:
            self.session.run_standalone(lambda progress: call(tray_of(path), progress), done, **options)
        elif self.session.folder:
            self.session.run(lambda workspace, progress: call(workspace.filing.tray, progress), done, **options)

    # Looking

    def document(self, entry: Entry) -> Document | None:
        """The one in the corpus that the entry is, or repeats."""
        return self.session.documents.get(match.key) if (match := self.matches.get(entry.number)) else None

    def is_loose(self, entry: Entry) -> bool:
        """It lies in the corpus's folder, and has no class yet."""
        folder = self.session.folder
        return bool(folder and entry.number not in self.matches and Path(entry.file).is_relative_to(folder))

    def path(self, entry: Entry) -> Path:
        """Filing moves the corpus's own files."""
        document = None if Path(entry.file).exists() else self.document(entry)
        return (document and self.session.path(document)) or Path(entry.file)

    def chosen(self, entry: Entry) -> str | None:
        """The class that a person has given to this very file or record."""
        document = self.document(entry)
        if document is None or self.matches[entry.number].likeness is Likeness.SAME_TEXT:
            return self._choices[-1].get(entry.number)
        return document.full_label if document.state is LabelState.CONFIRMED else None

    def confirmed(self) -> dict[int, str]:
        numbers = (self.matches.keys() | self._choices[-1].keys()) & self.entries.keys()
        return {number: label for number in numbers if (label := self.chosen(self.entries[number]))}

    def is_open(self, entry: Entry) -> bool:
        return self.standings.get(entry.number) in (Standing.SURE, Standing.UNSURE) and entry.number not in self.pending

    def is_gone(self, label: str) -> bool:
        """The model knows this class, but the corpus no longer has it."""
        known = self.facts and label in self.facts.classes
        return bool(self.session.folder and known and label not in self.session.classes)

    # The model

    def load_model(self, idle: bool = False) -> None:
        options = Options(failed=self._take_problem, topic="model-facts", quiet=True)
        if self.session.folder:
            options["idle"] = idle
            self.session.run(lambda workspace, progress: workspace.filing.facts(progress), self._take_facts, **options)
        else:
            self.ask(Tray.facts, self._take_facts, **options)

    def _take_facts(self, facts: ModelFacts | None) -> None:
        old, self.facts, self.problem, self.loaded = self.facts, facts, None, True
        if facts and (old is None or (old.trained, old.promise) != (facts.trained, facts.promise)):
            self.confirmed_here.clear()
            self.ask(Tray.entries, done=self._take_all)
        while facts and self.waiting:
            self.waiting.pop(0)()
        self.model_changed.emit()

    def _take_problem(self, error: ClassmarkError) -> None:
        if not (self.facts and isinstance(error, Cancelled)):
            self.facts, self.problem, self.loaded = None, error, True
            self.model_changed.emit()

    def _leave_model(self) -> None:
        self.session.run_standalone(lambda _: forget_model(), quiet=True)

    # Coming and going

    def add(self, paths: list[Path], as_records: bool | None = None) -> None:
        self._when_ready(
            lambda: self.ask(
                lambda tray, progress: tray.add(paths, as_records, progress), self._take_dropped, topic=_own_topic()
            )
        )

    def paste(self, text: str) -> None:
        done = self._while_alive(self._take_pasted, text)
        self._when_ready(lambda: self.ask(lambda tray, progress: tray.paste(text, progress), done))

    def recognise(self, stop: bool) -> None:
        self.ask(lambda tray, progress: tray.recognise(stop, progress), done=self._take_recognised, idle=not stop)

    def has_waiting_scans(self) -> bool:
        return any(it.status is Status.NEEDS_OCR for it in self.entries.values())

    def remove(self, numbers: Collection[int]) -> None:
        self.ask(lambda tray, _: tray.remove(numbers), quiet=True)
        self._forget(numbers)
        self.listed.emit(None)

    def take(self, entries: list[Entry], asked_for: bool = False) -> None:
        files = {it.file for it in entries} - {""}
        self._forget([number for number, it in self.entries.items() if it.file in files])
        self.entries.update((it.number, it) for it in entries)
        self._restate(it.number for it in entries)
        self.listed.emit(entries[0] if asked_for and entries else None)
        self._match()

    def _when_ready(self, drop: Callable[[], None]) -> None:
        if self.facts:
            drop()
        else:
            self.waiting.append(drop)
            self.model_changed.emit()

    def _take_dropped(self, entries: list[Entry]) -> None:
        if not entries:
            self.session.notify(tr("There are no documents in that folder."))
        self.take(entries, asked_for=True)

    def _take_recognised(self, news: tuple[list[Entry], Step | None]) -> None:
        entries, step = news
        if listed := {it.number: it for it in entries if it.number in self.entries}:
            self.entries.update(listed)
            self._restate(listed)
            self.listed.emit(None)
            self._match()
        self.recognising.emit(step)

    def _take_pasted(self, text: str, entries: list[Entry]) -> None:
        self._pasted[entries[0].number] = text
        self.take(entries, asked_for=True)

    def _take_all(self, entries: list[Entry]) -> None:
        self.entries, self.standings = {it.number: it for it in entries}, {}
        self._restate(self.entries)
        self.listed.emit(None)
        if self.session.folder and entries:
            self.session.run(
                lambda workspace, progress: workspace.filing.changed_matches(True, progress), done=self._take_matches
            )

    def _forget(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            for held in (self.entries, self.standings, self.matches, self._pasted):
                held.pop(number, None)

    def _start_over(self) -> None:
        """The worker was lost, and its tray with it."""
        files, texts = {it.file: it.is_record for it in self.entries.values() if it.file}, list(self._pasted.values())
        self.entries, self.standings, self.matches, self._pasted, self._choices = {}, {}, {}, {}, [{}]
        self.listed.emit(None)
        for as_records in set(files.values()):
            self.add([Path(file) for file, records in files.items() if records == as_records], as_records)
        for text in texts:
            self.paste(text)

    # Deciding

    def decide(self, labels: dict[int, str], automatic: bool = False) -> None:
        if self.session.folder:
            self.pending |= labels.keys()
            done, failed = self._while_alive(self._filed, labels), self._while_alive(self._not_filed, labels)
            file = Filing.file_automatically if automatic else Filing.file
            self.session.change(lambda workspace, progress: file(workspace.filing, labels, progress), done, failed)
        else:
            self._choices.append(self._choices[-1] | labels)
            self._restate(labels)
            self.moved.emit()

    def undo(self) -> None:
        if self.session.folder:
            self.session.undo()
        elif len(self._choices) > 1:
            changed = [number for number, _ in self._choices.pop().items() - self._choices[-1].items()]
            self._restate(changed)
            self.moved.emit()
            if changed:
                self.reopened.emit(min(changed))

    def _filed(self, labels: dict[int, str], change: Change) -> None:
        self.confirmed_here.update(change.keys)
        self.pending -= labels.keys() & self.matches.keys() if change.id else labels.keys()

    def _not_filed(self, labels: dict[int, str], error: ClassmarkError) -> None:
        self.pending -= labels.keys()
        self.reopened.emit(min(labels))

    # Following the corpus

    def _follow_corpus(self) -> None:
        self._match()
        self.load_model(idle=self.loaded)

    def _match(self) -> None:
        if self.session.folder and self.entries and not self._matching:
            self._matching = True
            self.session.run(
                lambda workspace, progress: workspace.filing.changed_matches(progress=progress),
                done=self._take_matches,
                failed=self._no_matches,
                quiet=True,
            )

    def _no_matches(self, error: ClassmarkError) -> None:
        self._matching = False

    def _take_matches(self, changed: list[tuple[int, Match | None]]) -> None:
        self._matching, taken_back = False, []
        for number, match in changed:
            if match:
                self.matches[number] = match
            elif (old := self.matches.pop(number, None)) and old.likeness is Likeness.FILED:
                taken_back.append(number)
        self.pending.difference_update(number for number, _ in changed)
        self._restate(number for number, _ in changed)
        self.moved.emit()
        if taken_back:
            self.reopened.emit(min(taken_back))

    def _restate(self, numbers: Iterable[int]) -> None:
        chosen = self._choices[-1]
        for entry in filter(None, map(self.entries.get, numbers)):
            if entry.number in self.matches or entry.number in chosen:
                self.standings[entry.number] = Standing.SETTLED
            elif entry.suggestions:
                self.standings[entry.number] = Standing.SURE if entry.sure else Standing.UNSURE
            else:
                self.standings[entry.number] = Standing.UNREADABLE

    def _while_alive(self, method: Callable[[Any, Any], object], first: object) -> Callable[[Any], object]:
        return lambda result: isValid(self) and method(first, result)


def _own_topic() -> str:
    """With a topic, a long drop is cancelled when the corpus closes. No drop may supersede another."""
    return f"drop-{uuid4()}"
