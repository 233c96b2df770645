"""The questions that an open corpus answers. `Corpus` adds the changes."""

import json
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from engine.corpus import disk
from engine.corpus.catalogue import LISTED, Catalogue, decoding
from engine.corpus.classes import Filed
from engine.corpus.documents import Change, Decision, Document, StoredRecord
from engine.corpus.history import History
from engine.corpus.index import Index, filed, no_such_document
from engine.corpus.names import lineage, shown
from engine.corpus.reorganising import BLOCKED_SUBJECTS
from engine.corpus.rows import Place, Version, decode_fields, other_labels
from engine.corpus.schema import INCOMPLETE_RECORDS
from engine.corpus.selection import Selection, Selector
from engine.errors import InvalidInput
from engine.messages import Message
from engine.schemes.taxonomy import Taxonomy

EVERYTHING = Selection()

_REMEMBERED_REVISIONS = 2000
_REMEMBERED_KEYS = 50_000  # of one revision; after more, starting over is as quick


class CorpusView:
    def __init__(self, folder: Path, catalogue: Catalogue) -> None:
        self.folder = folder
        self.revision = 0  # rises with every change to documents, classes or settings, while the corpus is open
        self._root = disk.long_path(folder)
        self._catalogue = catalogue
        self._index = Index(catalogue)
        self._history = History(catalogue, self._index)
        self._touched: deque[tuple[int, frozenset[int] | None]] = deque(maxlen=_REMEMBERED_REVISIONS)

    # Revisions

    def touch(self, keys: Iterable[int] | None = None) -> None:
        """Begin a new revision in which these documents count as changed; with None, all of them."""
        self.revision += 1
        touched = None if keys is None else frozenset(keys)
        self._touched.append((self.revision, None if touched is None or len(touched) > _REMEMBERED_KEYS else touched))

    def changed_since(self, revision: int) -> set[int] | None:
        """The keys of the documents that were added, changed or removed since then. None if that may be any."""
        changed: set[int] = set()
        reached = self.revision
        for number, keys in reversed(self._touched):
            if reached <= revision or number != reached or keys is None:
                break
            changed |= keys
            reached -= 1
        return changed if reached == revision else None

    def stamp(self) -> str:
        """Like `revision`, but it can be kept, and holds after the corpus was closed."""
        return json.dumps([self._labelling(), *self._history.position()])

    def changed_since_stamp(self, stamp: str) -> set[int] | None:
        """As `changed_since`. Every file counts as changed, since a file manager leaves no history."""
        try:
            labelling, last, time, undone = json.loads(stamp)
            keys = self._history.keys_since(int(last), time, undone) if labelling == self._labelling() else None
        except (ValueError, TypeError, OverflowError):  # it was kept in a file, which may come from anywhere
            return None
        return None if keys is None or len(keys) > _REMEMBERED_KEYS else keys.union(self._index.files)

    def _labelling(self) -> str:
        """What changes the labels of records without a step in the history."""
        return f"{self._index.classes.digest()} {INCOMPLETE_RECORDS in self._index.settings}"

    # Documents

    def count(self) -> int:
        return self._index.sources.total()

    def documents(self) -> list[Document]:
        """All of them, by key. The first call loads every record. One that has not changed stays the same object."""
        return self._index.documents()

    def files(self) -> list[Document]:
        """The documents that are not records, by key."""
        return [self._index.document_of(row) for row in self._index.files.values() if row.place is Place.PRESENT]

    def keys(
        self, selection: Selection = EVERYTHING, *, source: str | None = None, among: Collection[int] | None = None
    ) -> list[int]:
        """The keys of the selected documents, in rising order. No record is loaded, except those `among`."""
        selection = selection if source is None else replace(selection, source=source)
        return Selector(self._catalogue, self._index, among).keys(selection)

    def get(self, key: int) -> Document | None:
        return self._index.document(key)

    def document(self, key: int) -> Document:
        if (document := self._index.document(key)) is None:
            raise no_such_document()
        return document

    def find(self, id: str, source: str | None = None) -> Document | None:
        """Without `source`, a file comes before a record, and an id that two sources share is refused."""
        found = {document.source: document for document in self.with_ids([id])}
        if source is not None or source in found:
            return found.get(source)
        if len(found) > 1:
            sources = ", ".join(map(str, found))
            raise InvalidInput(
                Message("“{id}” is an id in several sources ({sources}). Name one.", id=id, sources=sources)
            )
        return next(iter(found.values()), None)

    def with_ids(self, ids: Iterable[str]) -> list[Document]:
        """The files and the records of any source that have one of these ids."""
        wanted = set(ids)
        rows = self._catalogue.rows(
            f"id {LISTED} AND +source IS NOT NULL AND +place = ?",
            json.dumps(list(wanted)),
            Place.PRESENT,
        )
        return [*(file for file in self.files() if file.id in wanted), *map(self._index.document_of, rows)]

    def with_digests(self, digests: Iterable[str]) -> list[Document]:
        """The files and records that have one of these contents, by key."""
        found = self._catalogue.execute(f"SELECT key FROM documents WHERE digest {LISTED}", json.dumps(list(digests)))
        return [document for (key,) in sorted(found) if (document := self.get(key))]

    def path(self, document: Document) -> Path | None:
        """Where the file is now. None for a record."""
        if document.source is not None:
            return None
        path = disk.locate(self._root, self._index.present(document.key).id, set())
        disk.refuse_link(path)
        return disk.usual_path(path)

    def size_and_time(self, document: Document) -> tuple[int | None, datetime | None]:
        """A file's bytes and when it was last changed, as the last scan found them."""
        row = self._index.files.get(document.key)
        if row is None or row.size < 0:
            return None, None
        # Windows has no local time before 1970, and a file's stamp may be anything.
        return row.size, datetime.fromtimestamp(min(max(row.modified / 1e9, 86_400), 2**33), UTC).astimezone()

    def class_folder(self, document: Document) -> str:
        """The folder that a file has, or would have, when the corpus is arranged by folders."""
        return filed(self._index.present(document.key)).under

    def folders(self) -> list[str]:
        """The folders within the corpus, as the last scan found them."""
        return sorted(map(shown, self._index.disk_folders))

    # Records

    def sources(self) -> dict[str, int]:
        """The number of records from each import."""
        return {source: count for source, count in self._index.sources.items() if source is not None and count}

    def stored_records(self, keys: Iterable[int]) -> list[StoredRecord]:
        return [self._stored_record(self.document(key), self._version(key)) for key in keys]

    def record_texts(self, keys: Iterable[int]) -> list[str]:
        keys = list(map(int, keys))
        texts = self.texts_by_key(keys)
        if not all(map(texts.__contains__, keys)):
            raise no_such_document()
        return [texts[key] for key in keys]

    def texts_by_key(self, keys: list[int]) -> dict[int, str]:
        """The texts of those of these documents that are records."""
        query = (
            "SELECT documents.key, text FROM json_each(?) CROSS JOIN documents ON documents.key = value"
            " CROSS JOIN versions ON number = version WHERE place = ?"
        )
        return dict(self._catalogue.stream(query, json.dumps(keys), Place.PRESENT))

    def records_state(self) -> object:
        """A value that differs, also between openings, whenever the records' keys, ids or texts do."""
        imports = self._catalogue.execute(
            "SELECT id, time, status FROM changes WHERE kind = 'import' OR reverts NOT NULL"
        )
        return sorted(self.sources().items()), list(imports)

    def record_digests(self, digest: str | None = None) -> Iterator[tuple[int, str, str]]:
        """The key, id and digest of every record, or of those with one digest. None is loaded."""
        query = "SELECT key, id, digest FROM documents WHERE +source NOT NULL AND +place = ?"
        if digest is None:
            return self._catalogue.stream(query, Place.PRESENT)
        return self._catalogue.stream(f"{query} AND digest = ?", Place.PRESENT, digest)

    def record_fields(self, keys: Iterable[int]) -> list[dict[str, str]]:
        """Each record's "title", "abstract", "author" and "series", as far as it has them."""
        with decoding():
            return [decode_fields(*self._version_columns("fields, text", key)) for key in keys]

    # Classes

    @property
    def in_place(self) -> bool:
        """Whether classes are kept in the catalogue, so that no file moves."""
        return self._index.in_place

    def classes(self) -> dict[str, int]:
        """The number of documents of each main class, empty ones too, by name."""
        return self._index.classes.counts()

    def count_moves(self, keys: Iterable[int], label: str | None) -> int:
        """How many files would move if these documents were given this class."""
        files = (row for key in keys if (row := self._index.files.get(key)))
        return 0 if self.in_place else sum(not self._index.classes.is_in(filed(row), label) for row in files)

    def may_be_subclass(self, name: str) -> bool:
        """Whether a new name such as "Sport/Hockey" can be taken for nested folders."""
        parts = name.split("/")
        return self.taxonomy.scheme == "none" and len(parts) > 1 and all(map(str.strip, parts))

    def count_under(self, label: str) -> int:
        """The number of documents whose main class is this one or lies below it, at any depth."""
        return self._index.classes.count_under(label)

    def classes_with(self, settings: Mapping[str, Any]) -> dict[str, int]:
        """The classes that other settings would give. Nothing changes."""
        return self._index.classes_with(settings).counts()

    @property
    def taxonomy(self) -> Taxonomy:
        """The tree of the nested folders and the scheme. It stays the same object until one of those changes."""
        return self._index.classes.taxonomy

    def broader(self, label: str) -> str | None:
        return self.taxonomy.parent(label)

    def class_of(self, full_label: str) -> str:
        """The class at the training depth of one of a document's other classes."""
        return self._index.classes.final_labels(Filed(False, full_label))[0] or ""

    def class_of_folder(self, folder: str) -> str:
        """The class that a file would have in this folder, given by its path within the corpus."""
        return self._index.classes.final_labels(Filed(True, folder))[0] or ""

    def classes_around(self, full_label: str) -> list[str]:
        """The classes that a full label may stand for today, likeliest first: a "/" in it may part two folders."""
        return [self.class_of(label) for label in lineage(full_label)]

    def captions(self) -> Mapping[str, str]:
        """The user's own. Not a copy, for a whole scheme has tens of thousands."""
        captions: Mapping[str, str] = self._index.settings.get("captions", {})
        return captions

    # Subjects

    def has_subjects(self) -> bool:
        return self._index.headings.any_in_use()

    def headings(self, vocabulary: str | None = None) -> dict[str, int]:
        """How often each subject heading is in use, by name; in one vocabulary, or in all."""
        return self._index.headings.counts(vocabulary)

    def heading_like(self, name: str) -> str | None:
        """The heading in use that differs from `name` at most in case, spacing or a final full stop."""
        return self._index.headings.in_use(name)

    def vocabularies(self) -> dict[str, int]:
        """How often headings of each vocabulary are in use, the commonest first. "" is for those without one."""
        return self._index.headings.vocabularies()

    def blocked_subjects(self) -> list[str]:
        """The headings that are never to be suggested. Compare names by `heading_key`."""
        return list(self._index.settings.get(BLOCKED_SUBJECTS, ()))

    # Settings and history

    def setting(self, name: str, default: Any = None) -> Any:
        return deepcopy(self._index.settings.get(name, default))

    def undo_description(self) -> Message | None:
        """What `undo` would take back, if anything."""
        return change.description if (change := self._history.to_undo()) else None

    def redo_description(self) -> Message | None:
        return change.description if (change := self._history.to_redo()) else None

    def history(self, newest: int | None = None) -> list[Change]:
        """Newest first; all changes, or so many."""
        return self._history.changes(newest)

    def decisions_in(self, change_ids: Iterable[int]) -> list[Decision]:
        return self._history.decisions_in(change_ids)

    def decisions(self, after: int = 0, keys: Iterable[int] | None = None) -> list[Decision]:
        """Newest first; only those in changes later than `after`, and on `keys`. An import is not a decision."""
        return self._history.decisions(after, keys)

    def documents_around(self, change: Change) -> list[tuple[Document | None, Document | None]]:
        """Each document of the latest change, undo or redo, as it was before and as it is now."""
        if not change.id:
            return []
        keys, pairs = set(change.keys), []
        for edit in self._history.edits(self._history.row(change.id)):
            if edit.key in keys:
                row = self._history.document_row(edit.key)._replace(
                    **(edit.new if change.undone else edit.old)._asdict()
                )
                before = self._index.make_document(row) if row.place is Place.PRESENT else None
                pairs.append((before, self.get(edit.key)))
        return pairs

    def _version(self, key: int) -> Version:
        return Version(*self._version_columns("versions.*", key))

    def _version_columns(self, columns: str, key: int) -> Any:
        query = f"SELECT {columns} FROM documents JOIN versions ON number = version WHERE key = ? AND place = ?"
        for found in self._catalogue.execute(query, int(key), Place.PRESENT):
            return found
        raise no_such_document()

    def _stored_record(self, document: Document, version: Version) -> StoredRecord:
        subjects = self._index.headings.decode(version.subjects) if version.subjects else ()
        with decoding():
            others, fields = other_labels(version.others), decode_fields(version.fields, version.text)
        return StoredRecord(document, version.text, version.original, version.label, others, subjects, fields)
