"""The corpus in memory. Files and class sizes are loaded on opening, and records only when they are asked for."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from heapq import merge
from sys import intern
from typing import Any

from engine.corpus.catalogue import LISTED, STATES, Catalogue, damaged, decoding
from engine.corpus.classes import Classes, ClassSettings, Filed
from engine.corpus.disk import is_inner_path
from engine.corpus.documents import Document, LabelState, OtherClass, Subject
from engine.corpus.headings import Headings
from engine.corpus.names import fold, lineage, name_of, parent_of, shown
from engine.corpus.rows import Edit, Place, Row, SameEdit, decode_others, in_bulk, same_edits
from engine.errors import NotFound
from engine.messages import Message

DESCRIPTION = "description "  # before a class's name, the setting that holds its description
EMPTY_CLASSES = "classes"  # the setting that lists, in place, the class folders which exist even without files

_LARGEST_KEY = 2**63 - 1


class Index:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.disk_folders: set[str] = set()
        self._documents: dict[int, Document] = {}
        self._has_all = False
        self._outdated: dict[int, Document] = {}  # kept so that a document that is the same stays the same object

    def load(self) -> None:
        """Forget everything but the folders on disk, and read the catalogue again."""
        catalogue = self._catalogue
        self.settings = catalogue.settings()
        class_settings = ClassSettings.of(self.settings)
        ((self.next_key,),) = catalogue.execute("SELECT ifnull(max(key), 0) + 1 FROM documents")
        with in_bulk():  # missing and withdrawn files too
            self.files = {row.key: arranged(row, class_settings) for row in catalogue.rows("source IS NULL")}
        present = [row for row in self.files.values() if row.place is Place.PRESENT]
        self.disk_folders = self.disk_folders.union(*map(lineage, {parent_of(row.id) for row in present}))
        sizes = Counter((filed(row), row.status) for row in present)
        self.sources: Counter[str | None] = Counter({None: len(present)})
        self.references: Counter[str] = Counter()  # by source
        with decoding():
            for source, place, label, state, excluded, size in catalogue.execute(
                "SELECT source, place, label, state, excluded, count(*) FROM documents WHERE source IS NOT NULL"
                " GROUP BY source, place, label, state, excluded"
            ):
                if place == Place.PRESENT:
                    sizes[Filed(False, label or ""), LabelState.EXCLUDED if excluded else STATES[state]] += size
                    self.sources[source] += size
                elif place == Place.REFERENCE:
                    self.references[source] += size
            self.classes = Classes(class_settings, sizes, self._empty_folders(self.settings))
        query = "SELECT sum(version) FROM documents WHERE +place = ?"
        self.reference_versions: int = catalogue.execute(query, Place.REFERENCE)[0][0] if self.references else 0
        for name in ("folded_paths", "headings", "all_keys"):
            vars(self).pop(name, None)
        self._forget_documents()

    @property
    def in_place(self) -> bool:
        return self.classes.settings.level is not None

    @cached_property
    def headings(self) -> Headings:
        return Headings(self._catalogue)

    @cached_property
    def all_keys(self) -> "array[int]":
        found = self._catalogue.stream("SELECT key FROM documents WHERE place = ?", Place.PRESENT)
        return array("q", sorted(key for (key,) in found))

    @cached_property
    def folded_paths(self) -> set[str]:
        return {fold(row.id) for row in self.files.values() if row.place is Place.PRESENT}

    def settings_with(self, changed: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in {**self.settings, **changed}.items() if value is not None}

    def classes_with(self, changed: Mapping[str, Any]) -> Classes:
        settings = self.settings_with(changed)
        return Classes(ClassSettings.of(settings), self.classes.sizes, self._empty_folders(settings))

    def row(self, key: int) -> Row | None:
        """Also of a document that is missing or withdrawn."""
        if key in self.files or not 0 < key <= _LARGEST_KEY:
            return self.files.get(key)
        return next(iter([*self._catalogue.rows("key = ?", int(key))]), None)

    def rows(self, keys: Iterable[int]) -> dict[int, Row]:
        """Like `row`, for many at once. A key that has none is left out."""
        wanted = list(map(int, keys))
        records = self._catalogue.rows(f"key {LISTED} AND +source IS NOT NULL", json.dumps(wanted))
        return {row.key: row for row in records} | {key: self.files[key] for key in self.files.keys() & wanted}

    def names(self) -> dict[int, str]:
        """The name of every document, by key, without loading a record."""
        query = "SELECT key, CASE title WHEN '' THEN id ELSE title END FROM documents WHERE +source IS NOT NULL"
        return dict(self._catalogue.stream(query)) | {key: row.name for key, row in self.files.items()}

    def present(self, key: int) -> Row:
        if (row := self.row(key)) is None or row.place is not Place.PRESENT:
            raise no_such_document()
        return row

    def document(self, key: int) -> Document | None:
        if key in self._documents or self._has_all:
            return self._documents.get(key)
        row = self.row(key)
        return self.document_of(row) if row and row.place is Place.PRESENT else None

    def document_of(self, row: Row) -> Document:
        if (document := self._documents.get(row.key)) is None:
            document = self._documents[row.key] = self.make_document(row)
        return document

    def documents(self) -> list[Document]:
        if not self._has_all:
            with in_bulk():
                files = sorted(row for row in self.files.values() if row.place is Place.PRESENT)
                rows = merge(files, self._catalogue.rows("+source IS NOT NULL AND +place = ?", Place.PRESENT))
                self._documents = {row.key: self.document_of(row) for row in rows}
            self._has_all, self._outdated = True, {}
        return list(self._documents.values())

    def save(self, edits: Sequence[Edit]) -> list[SameEdit]:
        """Write edits to the catalogue, within a transaction. Call `update` once it has ended.

        Returns those of the records that it had already, which the history needs in the same form.
        """
        first_new = self.next_key
        self._catalogue.save(new for _, new in edits if new.key >= first_new or new.source is None)
        updates = same_edits(edit for edit in edits if edit.new.key < first_new and edit.new.is_record)
        self._catalogue.update_records(updates)
        if "headings" in vars(self) or any(old.subjects or new.subjects for old, new in edits):
            self.headings.save(edits)
        return updates

    def update(self, edits: Sequence[Edit], settings: Mapping[str, Any], disk_folders: set[str] | None) -> bool:
        """Follow what was saved, at the cost of the edits alone. Returns whether other documents changed too."""
        self.settings = self.settings_with(settings)
        if disk_folders is not None:
            self.disk_folders = disk_folders
        if ClassSettings.of(self.settings) != self.classes.settings:
            self.load()
            return True
        differences: Counter[tuple[Filed, LabelState]] = Counter()
        paths: set[str] | None = vars(self).get("folded_paths")
        for sign, side in ((-1, 0), (1, 1)):
            rows = [edit[side] for edit in edits if edit[side].place is Place.PRESENT]
            for row, count in _by_class(rows):
                differences[filed(row), row.status] += sign * count
                self.sources[row.source] += sign * count
            if paths is not None:
                (paths.update if sign > 0 else paths.difference_update)(
                    fold(row.id) for row in rows if not row.is_record
                )
            for row in (edit[side] for edit in edits if edit[side].place is Place.REFERENCE):
                self.references[row.source or ""] += sign
                self.reference_versions += sign * (row.version or 0)
        for (where, state), difference in differences.items():
            self.classes.count(where, state, difference)
        if rolled_differently := self.classes.settle(self._empty_folders(self.settings)):
            self._forget_documents()
        for old, new in edits:
            self._follow(old, new)
        return rolled_differently

    def _follow(self, old: Row, new: Row) -> None:
        key = new.key
        if not new.is_record:
            self.files[key] = new
        if old.place is not new.place:
            vars(self).pop("all_keys", None)
        if key < self.next_key and old.place is not Place.PRESENT and new.place is Place.PRESENT:
            self._has_all = False  # one that returns belongs among the others, not after them
        self.next_key = max(self.next_key, key + 1)
        if new.place is not Place.PRESENT:
            self._documents.pop(key, None)
        elif self._has_all or key in self._documents:
            self._documents[key] = self.make_document(new)

    def _empty_folders(self, settings: Mapping[str, Any]) -> set[str]:
        if settings.get("in_place") is None:
            return self.disk_folders
        with decoding():
            if not all(map(is_inner_path, folders := settings.get(EMPTY_CLASSES, ()))):
                raise damaged()
        return set[str]().union(*map(lineage, folders))

    def _forget_documents(self) -> None:
        self._outdated, self._documents, self._has_all = self._documents or self._outdated, {}, False

    def make_document(self, row: Row) -> Document:
        is_file = not row.is_record
        label, full_label = self.classes.final_labels(filed(row))
        id_ = shown(row.id)
        name = name_of(id_) if is_file else row.title or id_
        others: tuple[OtherClass, ...] = ()
        if row.others and full_label is not None:
            with decoding():
                others = tuple(other for other in decode_others(row.others) if other.full_label != full_label)
        held = self.headings.decode(row.subjects) if row.subjects else ()
        rejected: tuple[Subject, ...] = ()
        if LabelState.EXCLUDED[0] in row.subjects:
            rejected = tuple(subject for subject in held if subject.state is LabelState.EXCLUDED)
            held = tuple(subject for subject in held if subject.state is not LabelState.EXCLUDED)
        before = self.classes.final_labels(Filed(is_file, row.former)) if row.former else (None, None)
        source = row.source and intern(row.source)
        head = row.key, id_, name, label, full_label, row.status, row.digest, source
        new = Document(*head, others, held, rejected, *before, row.state, row.place is Place.REFERENCE)
        old = self._documents.get(row.key) or self._outdated.pop(row.key, None)
        return old if old is not None and old == new else new


def filed(row: Row) -> Filed:
    if row.is_record:
        return Filed(False, row.label or "")
    return Filed(True, parent_of(row.id) if row.label is None else row.label)


def _by_class(rows: Sequence[Row]) -> list[tuple[Row, int]]:
    """Return a row for each group that has one source, class and status, with the group's size."""
    groups = defaultdict[object, list[Row]](list)
    for row in rows:
        groups[row.source or row.id, row.label, row.state, row.excluded].append(row)
    return [(group[0], len(group)) for group in groups.values()]


def arranged(row: Row, settings: ClassSettings) -> Row:
    """A file's row, with a label if and only if the corpus is arranged in place."""
    if settings.level is None:
        return row if row.label is None else row._replace(label=None)
    return row._replace(label=settings.first_folder(parent_of(row.id))) if row.label is None else row


def no_such_document() -> NotFound:
    return NotFound(Message("That document is no longer in the corpus."))
