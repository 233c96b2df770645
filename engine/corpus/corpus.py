"""An open corpus. The folder is the truth; the catalogue adds keys, decisions, records and history."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from copy import deepcopy
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from engine.corpus import disk
from engine.corpus.catalogue import damaged
from engine.corpus.digests import digest_files
from engine.corpus.documents import Change, Decision, Document, LabelState, NewFile, NewRecord, StoredRecord
from engine.corpus.history import DONE, UNDONE, Entry, History
from engine.corpus.importing import plan_import
from engine.corpus.index import Index
from engine.corpus.journal import Journal, Plan
from engine.corpus.names import lineage, name_of, shown
from engine.corpus.planning import Planner, checked_label
from engine.corpus.rows import in_bulk
from engine.corpus.scanning import Fingerprint, PassedOver, list_folder, reconcile
from engine.corpus.store import Store, existing_folder
from engine.errors import ClassmarkError, InvalidInput, NotFound, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress


class Corpus:
    """Every method that returns a Change is one step: whole or absent, and undoable, also after a restart."""

    def __init__(self, folder: Path, read_only: bool) -> None:
        self.folder = folder
        self.revision = 0  # rises with every change to documents, classes or settings
        self.passed_over: list[PassedOver] = []  # by the last scan
        with ExitStack() as resources:
            self._store = resources.enter_context(closing(Store(folder, read_only)))
            self._catalogue = resources.enter_context(closing(self._store.open_catalogue()))
            self.read_only = self._store.read_only
            self.store_folder = self._store.folder
            self.cache_folder = self.store_folder / "cache"
            self._index = Index()
            self._journal = Journal(folder, self._catalogue)
            self._history = History(folder, self._catalogue, self._index)
            self._needs_backup = self._store.crashed and self._catalogue.holds_work()
            self._unsettled = True
            self._settle()
            with suppress(OSError):
                self.cache_folder.mkdir(exist_ok=True)
            self._resources = resources.pop_all()

    @classmethod
    def open(cls, folder: Path | str, read_only: bool = False) -> Self:
        """Holds what the last scan found until `scan` is called. With `read_only`, the folder is never written."""
        return cls(existing_folder(folder), read_only)

    @classmethod
    def create(cls, folder: Path | str) -> Self:
        """Opens the folder, making it first if it is not there."""
        with disk.explained(Path(folder)):
            Path(folder).mkdir(parents=True, exist_ok=True)
        return cls.open(folder)

    def close(self) -> None:
        with self._resources:
            if self._needs_backup and not self._unsettled:
                self._needs_backup = False
                self._store.back_up(self._catalogue)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    # Looking

    def scan(self, fingerprint: Fingerprint = digest_files, progress: Progress = SILENT) -> None:
        """Pick up what was changed in a file manager. `fingerprint` is called once if any file is new or changed."""
        self._settle()
        index = self._index
        listing = list_folder(self.folder, progress)
        rows = reconcile(self.folder, listing, index.rows.values(), index.next_key, fingerprint)
        self._store.check_connected()
        self.passed_over = listing.passed_over
        folders = listing.folders | listing.unseen(index.folders)
        if rows:
            with self._catalogue.transaction(durable=self._catalogue.holds_work()):
                self._catalogue.save(rows)
        if rows or folders != index.folders:
            with in_bulk():
                index.update(rows, folders)
            self.revision += 1

    def documents(self) -> list[Document]:
        """In the order of their keys. A document that has not changed stays the same object."""
        return list(self._index.documents.values())

    def document(self, key: int) -> Document:
        return self._index.documents[self._index.present(key).key]

    def find(self, id: str, source: str | None = None) -> Document | None:
        """Without `source`, a file comes before a record, and an id that two sources share is refused."""
        found = {it.source: it for it in self._index.documents.values() if it.id == id}
        if source is not None or source in found:
            return found.get(source)
        if len(found) > 1:
            sources = ", ".join(map(str, found))
            raise InvalidInput(
                Message("“{id}” is an id in several sources ({sources}). Name one.", id=id, sources=sources)
            )
        return next(iter(found.values()), None)

    def path(self, document: Document) -> Path | None:
        """Where the file is now. None for a record."""
        if document.source is not None:
            return None
        path = disk.locate(self.folder, self._index.present(document.key).id, set())
        disk.refuse_link(path)
        return path

    def classes(self) -> dict[str, int]:
        """The number of documents in each class, empty ones too, by name."""
        return self._index.classes()

    def classes_with(self, settings: Mapping[str, Any]) -> dict[str, int]:
        """The classes that other settings would give. Nothing changes."""
        return self._index.classes_with(settings)

    def broader(self, label: str) -> str | None:
        return self._index.broader(label)

    def class_of_folder(self, folder: str) -> str:
        """The class that a file would have in this folder, given by its path within the corpus."""
        return self._index.rolled(self._index.folder_class(folder))

    def classes_around(self, full_label: str) -> list[str]:
        """The classes that a full label may stand for today, likeliest first: a "/" in it may part two folders."""
        return [self._index.rolled(self._index.at_depth(label)) for label in lineage(full_label)]

    def stored_records(self, keys: Iterable[int]) -> list[StoredRecord]:
        versions = ((key, self._catalogue.version(self._index.present(key).version)) for key in keys)
        return [StoredRecord(self.document(key), it.text, it.original, it.label) for key, it in versions]

    def record_texts(self, keys: Iterable[int]) -> list[str]:
        return [self._catalogue.version(self._index.present(key).version).text for key in keys]

    def setting(self, name: str, default: Any = None) -> Any:
        return deepcopy(self._index.settings.get(name, default))

    def captions(self) -> Mapping[str, str]:
        """The user's own. Not a copy, for a whole scheme has tens of thousands."""
        captions: Mapping[str, str] = self._index.settings.get("captions", {})
        return captions

    def set_setting(self, name: str, value: Any) -> None:
        """Any JSON value, or None for the default. The corpus itself heeds "depth", "scheme" and "roll_up"."""
        with self._planning() as planner:
            planner.set_settings({name: value})
            if planner.plan.settings:
                self._run(planner.plan, lambda: None, SILENT)

    # Changing

    def relabel(self, labels: Mapping[int, str | None], progress: Progress = SILENT) -> Change:
        """Give documents a class and confirm it. One that is in that class already keeps its subfolder or number."""
        with self._planning() as planner:
            planner.relabel(labels, progress)
            plan = planner.plan
            targets = {labels[old.key] for old, _ in plan.edits}
            if len(targets) != 1:
                return self._apply(plan, "relabel", {"what": _what(plan)}, progress)
            if (label := targets.pop()) is None:
                return self._apply(plan, "unlabel", {"what": _what(plan)}, progress)
            if all((old.id, old.label) == (new.id, new.label) for old, new in plan.edits):
                return self._apply(plan, "confirm", {"what": _what(plan)}, progress)
            return self._apply(plan, "move", {"what": _what(plan), "label": shown(label)}, progress)

    def confirm(self, keys: Iterable[int]) -> Change:
        return self._set_state("confirm", keys, LabelState.CONFIRMED)

    def exclude(self, keys: Iterable[int]) -> Change:
        return self._set_state("exclude", keys, LabelState.EXCLUDED)

    def include(self, keys: Iterable[int]) -> Change:
        """Excluded documents get back the state that they had, so a prediction does not become an example."""
        with self._planning() as planner:
            excluded = [key for key in keys if self.document(key).state is LabelState.EXCLUDED]
            earlier = self._history.states_before_exclusion()
            for key in dict.fromkeys(excluded):
                planner.set_state([key], earlier.get(key, LabelState.GIVEN))
            return self._apply(planner.plan, "include", {"what": _what(planner.plan)})

    def add_class(self, name: str) -> Change:
        with self._planning() as planner:
            planner.add_class(name := checked_label(name))
            return self._apply(planner.plan, "add-class", {"name": name})

    def rename_class(self, old: str, new: str, progress: Progress = SILENT) -> Change:
        with self._planning() as planner:
            planner.rename_class(old, new := checked_label(new))
            return self._apply(planner.plan, "rename-class", {"old": old, "new": new}, progress)

    def merge_classes(self, sources: Iterable[str], target: str, progress: Progress = SILENT) -> Change:
        """The target may be one of the sources, another class or a new one."""
        with self._planning() as planner:
            target = checked_label(target)
            others = [source for source in dict.fromkeys(sources) if source != target]
            planner.merge_classes(others, target)
            return self._apply(planner.plan, "merge-classes", {"sources": others, "target": target}, progress)

    def change_scheme(self, settings: Mapping[str, Any]) -> Change:
        """Any of "scheme", "depth", "roll_up" and "captions"."""
        with self._planning() as planner:
            planner.set_settings(settings)
            return self._apply(planner.plan, "scheme", {})

    def add_files(self, files: Sequence[NewFile], progress: Progress = SILENT) -> Change:
        """Copies the files in. The keys of the change are in the order of the files."""
        with self._planning() as planner:
            self._require_writable()
            try:
                planner.add_files(files, progress)
                return self._apply(planner.plan, "add-files", {"what": _what(planner.plan)}, progress)
            finally:
                disk.clear_incoming(self.folder)

    def import_records(
        self, source: str, records: Iterable[NewRecord], settings: Mapping[str, Any] = {}, progress: Progress = SILENT
    ) -> Change:
        """The settings change in the same step. Its keys are those of the records that were added or updated."""
        with self._planning() as planner, in_bulk():
            plan, source = planner.plan, shown(source)
            planner.set_settings(settings)
            try:
                plan_import(plan, self._catalogue, self._index, source, records, progress)
                return self._apply(plan, "import", {"count": len(plan.edits), "source": source}, progress)
            except UnicodeEncodeError as error:
                message = Message("“{source}” holds broken characters. Save it again as UTF-8.", source=source)
                raise InvalidInput(message) from error

    def file(
        self,
        files: Sequence[NewFile],
        records: Mapping[str, Sequence[NewRecord]],
        labels: Mapping[int, str],
        progress: Progress = SILENT,
        state: LabelState = LabelState.CONFIRMED,
    ) -> Change:
        """`add_files`, `import_records` for each source and `relabel` to `state`, all in one step."""
        with self._planning() as planner, in_bulk():
            try:
                if files:
                    self._require_writable()
                    planner.add_files(files, progress)
                for source, new in records.items():
                    plan_import(planner.plan, self._catalogue, self._index, source, new, progress)
                planner.relabel(labels, progress, state)
                plan, arriving = planner.plan, [it.full_label for new in records.values() for it in new]
                if len(targets := {*(it.label for it in files), *arriving, *labels.values()}) == 1:
                    return self._apply(plan, "file", {"what": _what(plan), "label": targets.pop()}, progress)
                return self._apply(plan, "file-apart", {"what": _what(plan)}, progress)
            finally:
                if files and not self.read_only:
                    disk.clear_incoming(self.folder)

    # History

    def undo(self, progress: Progress = SILENT) -> Change:
        self._settle()
        if (entry := self._history.to_undo()) is None:
            raise NotFound(Message("There is nothing to undo."))
        return self._replay(entry, True, progress)

    def redo(self, progress: Progress = SILENT) -> Change:
        self._settle()
        if (entry := self._history.to_redo()) is None:
            raise NotFound(Message("There is nothing to redo."))
        return self._replay(entry, False, progress)

    def undo_description(self) -> Message | None:
        """What `undo` would take back, if anything."""
        return entry.description if (entry := self._history.to_undo()) else None

    def redo_description(self) -> Message | None:
        return entry.description if (entry := self._history.to_redo()) else None

    def revert(self, change_id: int, keys: Collection[int] | None = None, progress: Progress = SILENT) -> Change:
        """Take back any earlier change, or its decisions on some documents. This is itself an undoable change."""
        self._settle()
        entry = self._history.entry(change_id)
        plan = self._history.reversal(entry, keys)
        if keys is not None or entry.reverts is not None:
            return self._apply(plan, "revert-part", {"what": _what(plan)}, progress, change_id)
        return self._apply(plan, "revert", {"kind": entry.kind, "details": entry.details}, progress, change_id)

    def history(self) -> list[Change]:
        """Newest first."""
        return self._history.changes()

    def decisions(self) -> list[Decision]:
        """Newest first. Importing a record is not a decision on it."""
        return self._history.decisions()

    @contextmanager
    def _planning(self) -> Iterator[Planner]:
        self._settle()
        with disk.explained(self.folder):
            yield Planner(self.folder, self._index)

    def _set_state(self, kind: str, keys: Iterable[int], state: LabelState) -> Change:
        with self._planning() as planner:
            planner.set_state(keys, state)
            return self._apply(planner.plan, kind, {"what": _what(planner.plan)})

    def _apply(
        self, plan: Plan, kind: str, details: dict[str, Any], progress: Progress = SILENT, reverts: int | None = None
    ) -> Change:
        if not (plan.edits or plan.made or plan.removed or plan.settings):
            return Change(0, datetime.now().astimezone(), Message("Nothing needed changing."), ())
        entry = self._history.new_entry(kind, details, reverts)
        self._run(plan, lambda: self._history.add(entry, plan), progress)
        return entry.change([old.key for old, _ in plan.edits], undone=False)

    def _replay(self, entry: Entry, backwards: bool, progress: Progress) -> Change:
        plan = self._history.replay(entry, backwards)
        self._run(plan, lambda: self._history.mark(entry, UNDONE if backwards else DONE), progress)
        return entry.change([old.key for old, _ in plan.edits], undone=backwards)

    def _run(self, plan: Plan, record: Callable[[], None], progress: Progress) -> None:
        with disk.explained(self.folder):
            if steps := self._journal.steps(plan):
                self._require_writable()
            self._needs_backup = True
            try:
                self._journal.run(plan, steps, record, progress)
            except BaseException:
                self._unsettled = True
                with suppress(ClassmarkError):
                    self._settle()
                raise
        self._index.set_settings({name: new for name, (_, new) in plan.settings.items()})
        self._index.update((new for _, new in plan.edits), self._journal.folders_after(plan, self._index.folders))
        self.revision += 1

    def _require_writable(self) -> None:
        if self.read_only:
            raise StorageFailure(Message("This corpus is read-only, so its files cannot be moved. Work on a copy."))

    def _settle(self) -> None:
        """After opening or a failure: take back unfinished steps, and trust only what the catalogue says."""
        self._store.check_connected()
        if not self._unsettled:
            return
        if not self.read_only:
            with disk.explained(self.folder):
                self._journal.recover()
            disk.clear_incoming(self.folder)
        try:
            with in_bulk():
                self._index.reset(self._catalogue.rows(), self._catalogue.settings())
        except InvalidInput as error:
            raise damaged() from error
        self._unsettled = False
        self.revision += 1


def _what(plan: Plan) -> str | int:
    """The name of the one document that a plan touches, or how many there are."""
    if len(plan.edits) != 1:
        return len(plan.edits)
    row = min(plan.edits[0], key=lambda it: it.place)
    return shown(name_of(row.id)) if row.source is None else row.title or row.id
