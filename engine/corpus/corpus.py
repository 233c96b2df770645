"""An open corpus, and the changes that can be made to it.

`view.py` has the questions that it answers, and `journalled.py` has scanning, undo and redo.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from engine.corpus import disk
from engine.corpus.documents import Change, LabelState, NewFile, NewRecord, Note, Subject
from engine.corpus.importing import Extractor, Importer, complete_records
from engine.corpus.journalled import DOWNLOAD_ONLINE_FILES, JournalledCorpus, what
from engine.corpus.names import class_name, shown
from engine.corpus.planning import checked_heading
from engine.corpus.reorganising import Reorganiser
from engine.corpus.rows import in_bulk
from engine.corpus.scanning import list_folder
from engine.corpus.schema import INCOMPLETE_RECORDS
from engine.corpus.store import existing_folder
from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.numbers import first_number

Notes = Mapping[int, Note]  # by key; each comes back as `Decision.note`

_NO_NOTES: Notes = {}


class Corpus(JournalledCorpus):
    """Every method that returns a Change is one step: whole or absent, and undoable, also after a restart."""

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

    # The classes and subjects of documents

    def relabel(
        self, labels: Mapping[int, str | None], progress: Progress = SILENT, notes: Notes = _NO_NOTES
    ) -> Change:
        """Give documents a main class and confirm it. One that is in that class keeps its subfolder or number."""
        with self._planning(notes) as planner:
            planner.relabel(labels, progress)
            plan = planner.plan
            targets = {labels[old.key] for old, _ in plan.edits}
            if len(targets) != 1:
                return self._apply(plan, "relabel", {"what": what(plan)}, progress)
            if (label := targets.pop()) is None:
                return self._apply(plan, "unlabel", {"what": what(plan)}, progress)
            if all((old.id, old.label) == (new.id, new.label) for old, new in plan.edits):
                return self._apply(plan, "confirm", {"what": what(plan)}, progress)
            kind = "move" if plan.moves() else "reclassify"
            return self._apply(plan, kind, {"what": what(plan), "label": shown(label)}, progress)

    def accept_unread(self, labels: Mapping[int, str], progress: Progress = SILENT, notes: Notes = _NO_NOTES) -> Change:
        """Take suggestions that nobody has read. They are automatic, and each remembers the class that it had."""
        with self._planning(notes) as planner:
            planner.accept_unread(labels, progress)
            return self._apply(planner.plan, "accept", {"what": what(planner.plan)}, progress)

    def set_classes(self, key: int, labels: Sequence[str], note: Note | None = None) -> Change:
        """Give a document exactly these full labels, the main one first, and confirm it."""
        with self._planning({key: note} if note else {}) as planner:
            planner.set_classes(key, labels)
            return self._apply(planner.plan, "relabel", {"what": what(planner.plan)})

    def confirm(self, keys: Iterable[int], notes: Notes = _NO_NOTES) -> Change:
        return self._set_state("confirm", keys, LabelState.CONFIRMED, notes)

    def exclude(self, keys: Iterable[int], notes: Notes = _NO_NOTES) -> Change:
        return self._set_state("exclude", keys, LabelState.EXCLUDED, notes)

    def include(self, keys: Iterable[int]) -> Change:
        """Excluded documents get back the state that they had, so a prediction does not become an example."""
        with self._planning() as planner:
            rows = [row for row in map(planner.row, dict.fromkeys(keys)) if row.state is LabelState.EXCLUDED]
            earlier, files = self._history.states_before_exclusion(), self._index.files
            # A copy that was made of an excluded file has no history of its own.
            predicted = {files[key].digest for key in earlier.keys() & files if earlier[key] is LabelState.AUTOMATIC}
            for row in rows:
                usual = LabelState.AUTOMATIC if row.digest in predicted else LabelState.GIVEN
                planner.set_state([row.key], earlier.get(row.key, usual))
            return self._apply(planner.plan, "include", {"what": what(planner.plan)})

    def edit_subjects(
        self,
        keys: Iterable[int],
        add: Collection[str | Subject] = (),
        remove: Collection[str] = (),
        note: Note | None = None,
    ) -> Change:
        """Adding a subject that a document has confirms it. Removing one that it lacks turns that down."""
        keys = list(keys)
        with self._planning(dict.fromkeys(keys, note) if note else {}) as planner:
            for key in keys:
                planner.edit_subjects(key, add, remove)
            return self._apply(planner.plan, "subjects", {"what": what(planner.plan)})

    # Whole classes and headings

    def add_class(self, name: str, nested: bool = False) -> Change:
        """With `nested`, each "/" in the name begins a subclass, and the depth grows to reach it."""
        with self._planning() as planner:
            planner.add_class(name := planner.checked_label(name), nested)
            return self._apply(planner.plan, "add-class", {"name": name})

    def remove_class(self, name: str) -> Change:
        """Only an empty class can be removed."""
        with self._planning() as planner:
            planner.remove_class(name)
            return self._apply(planner.plan, "remove-class", {"name": name})

    def rename_class(self, old: str, new: str, progress: Progress = SILENT) -> Change:
        with self._planning() as planner:
            planner.rename_class(old, new := planner.checked_label(new))
            return self._apply(planner.plan, "rename-class", {"old": old, "new": new}, progress)

    def merge_classes(self, sources: Iterable[str], target: str, progress: Progress = SILENT) -> Change:
        """The target may be one of the sources, another class or a new one."""
        with self._planning() as planner:
            target = planner.checked_label(target)
            others = [source for source in dict.fromkeys(sources) if source != target]
            planner.merge_classes(others, target)
            return self._apply(planner.plan, "merge-classes", {"sources": others, "target": target}, progress)

    def rename_subjects(self, sources: Sequence[str], target: str, progress: Progress = SILENT) -> Change:
        """Replace headings by one, in every document. If that one is in use already, this is a merge."""
        with self._planning() as planner:
            planner.rename_subjects(sources, target := checked_heading(target))
            return self._apply(planner.plan, "rename-subjects", {"sources": list(sources), "target": target}, progress)

    def block_subjects(self, names: Sequence[str], blocked: bool = True) -> Change:
        """Keep headings from ever being suggested, or allow them again. Documents that have them keep them."""
        with self._planning() as planner:
            planner.block_subjects(names, blocked)
            return self._apply(planner.plan, "block" if blocked else "unblock", {"names": [*map(class_name, names)]})

    # Settings

    def set_setting(self, name: str, value: Any) -> None:
        """Any JSON value, or None for the default. This is not a step in the history."""
        with self._planning() as planner:
            planner.set_settings({name: value})
            if planner.plan.settings:
                self._run(planner.plan, lambda: None, SILENT)

    def download_online_files(self) -> None:
        """From the next scan on, also read the files that OneDrive or the like keeps only online."""
        self.set_setting(DOWNLOAD_ONLINE_FILES, True)

    def change_scheme(self, settings: Mapping[str, Any]) -> Change:
        """Any of "scheme", "depth", "roll_up" and "captions", or else "vocabulary"."""
        with self._planning() as planner:
            planner.set_settings(settings)
            return self._apply(planner.plan, "vocabulary" if "vocabulary" in settings else "scheme", {})

    def arrange_in_place(self, level: int = 1) -> Change:
        """From now on no file moves. Folders at `level` give the classes that were not decided here; 0 gives none."""
        with self._planning() as planner:
            planner.arrange_in_place(level)
            return self._apply(planner.plan, "arrange", {"level": level})

    # Adding documents

    def add_files(self, files: Sequence[NewFile], progress: Progress = SILENT) -> Change:
        """Copies the files in. The keys of the change are in the order of the files."""
        with self._planning() as planner, self._staging():
            planner.add_files(files, progress)
            return self._apply(planner.plan, "add-files", {"what": what(planner.plan)}, progress)

    def add_paths(self, paths: Iterable[Path], label: str | None, progress: Progress = SILENT) -> Change:
        """Put files, and what folders hold, into a class. The corpus's own are relabelled, and others copied in."""
        files: list[Path] = []
        for path in paths:
            files += [path / name for name in sorted(list_folder(path, progress).files)] if path.is_dir() else [path]
        own = {self.folder / row.id: row.key for row in self._index.files.values() if self.get(row.key)}
        keys = {path: own.get(path.resolve()) for path in files}
        labels = {key: label for key in keys.values() if key is not None}
        new = [NewFile(path, path.name, label) for path, key in keys.items() if key is None]
        if not new:
            return self.relabel(labels, progress)
        return self.file(new, {}, labels, progress) if labels else self.add_files(new, progress)

    def import_records(
        self, source: str, records: Iterable[NewRecord], settings: Mapping[str, Any] = {}, progress: Progress = SILENT
    ) -> Change:
        """The settings change in the same step. Its keys are those of the records that were added or updated.

        The records are taken one by one, and their texts are not held in memory.
        """
        with self._planning() as planner:
            plan, source = planner.plan, shown(source)
            planner.set_settings(settings)
            try:
                with self._unsettled_by_failure(), self._catalogue.transaction():
                    Importer(plan, self._catalogue, self._index, streaming=True).add(source, records, progress)
                    return self._apply(plan, "import", {"count": len(plan.edits), "source": source}, progress)
            except UnicodeEncodeError as error:
                message = Message("“{source}” holds broken characters. Save it again as UTF-8.", source=source)
                raise InvalidInput(message) from error

    def file(
        self,
        files: Sequence[NewFile],
        records: Mapping[str, Sequence[NewRecord]],
        labels: Mapping[int, str | None],
        progress: Progress = SILENT,
        state: LabelState = LabelState.CONFIRMED,
        subjects: Mapping[int, Collection[str | Subject]] = {},
        notes: Notes = _NO_NOTES,
        removed_subjects: Mapping[int, Collection[str]] = {},
    ) -> Change:
        """`add_files`, `import_records` for each source, and `labels` and `subjects` in `state`, all in one step."""
        with self._planning(notes) as planner, self._staging(needed=bool(files)):
            plan = planner.plan
            if files:
                planner.add_files(files, progress)
            importer = Importer(plan, self._catalogue, self._index)
            for source, new in records.items():
                importer.add(source, new, progress)
            arriving = [record.full_label for new in records.values() for record in new]
            for number in filter(None, set(arriving)):
                if first_number(self.taxonomy.scheme, number) != number:  # as an import would give it
                    planner.checked_label(number)
            planner.relabel(labels, progress, state)
            for key in {**subjects, **removed_subjects}:
                planner.edit_subjects(key, subjects.get(key, ()), removed_subjects.get(key, ()), state)
            targets = {*(file.label for file in files), *arriving, *labels.values()}
            if len(targets) == 1 and (label := targets.pop()) is not None:
                return self._apply(plan, "file", {"what": what(plan), "label": label}, progress)
            return self._apply(plan, "file-apart", {"what": what(plan)}, progress)

    def complete_records(self, extract: Extractor, progress: Progress = SILENT) -> None:
        """After a catalogue of format 1 was upgraded, take what it did not store from the records' originals."""
        if self._index.settings.get(INCOMPLETE_RECORDS):
            self._settle()
            complete_records(self._catalogue, extract, progress)
            self._unsettled = True
            self._settle()

    @contextmanager
    def _planning(self, notes: Notes = _NO_NOTES) -> Iterator[Reorganiser]:
        self._settle()
        planner = Reorganiser(self._root, self._catalogue, self._index)
        planner.plan.notes.update(notes)
        with disk.explained(self.folder), in_bulk():
            yield planner

    @contextmanager
    def _staging(self, needed: bool = True) -> Iterator[None]:
        """For a change that copies files in."""
        if needed:
            self._require_writable()
        try:
            yield
        finally:
            if needed:
                disk.clear_incoming(self._root)

    def _set_state(self, kind: str, keys: Iterable[int], state: LabelState, notes: Notes) -> Change:
        with self._planning(notes) as planner:
            planner.set_state(keys, state)
            return self._apply(planner.plan, kind, {"what": what(planner.plan)})
