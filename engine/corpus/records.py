"""A corpus's catalogue records: what each import gave, and importing more."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from engine.corpus.catalogue import decoding
from engine.corpus.documents import Change, Document, ImportCounts, LabelState, StoredRecord, Subject
from engine.corpus.headings import Headings
from engine.corpus.importing import Delivery, Entries, Importer
from engine.corpus.index import no_such_document
from engine.corpus.names import shown
from engine.corpus.rows import Place, Version, decode_fields, in_bulk, other_labels
from engine.corpus.schema import INCOMPLETE_RECORDS
from engine.corpus.upgrading import Reread, Upgrade
from engine.corpus.writer import Writer
from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import SILENT, Progress


class RecordStore:
    def __init__(self, writer: Writer) -> None:
        self._writer, self._catalogue, self._index = writer, writer.catalogue, writer.index

    def sources(self) -> dict[str, int]:
        """The number of records from each import."""
        return {source: count for source, count in self._index.sources.items() if source is not None and count}

    def references(self) -> dict[str, int]:
        """The number of records from each import that is a reference."""
        return dict(+self._index.references)

    def references_checksum(self) -> int:
        """A number that changes with the reference records, and is 0 without any."""
        return self._index.reference_versions

    def reference_documents(self) -> list[Document]:
        rows = self._catalogue.rows("+place = ?", Place.REFERENCE) if self.references() else ()
        with in_bulk():
            return list(map(self._index.make_document, rows))

    def stored(self, keys: Iterable[int]) -> list[StoredRecord]:
        return [
            self._stored_record(self._index.document_of(self._index.present(key)), self._version(key)) for key in keys
        ]

    def originals(self, source: str) -> Iterator[bytes | str]:
        """A source's records as they stood in their file."""
        query = "SELECT original FROM documents JOIN versions ON number = version WHERE source = ? AND place = ?"
        return (original for (original,) in self._catalogue.stream(query, source, Place.PRESENT))

    def titles(self) -> Iterator[tuple[int, str, str, Sequence[Subject]]]:
        """The key, full label, title and subjects of every record whose class may be learned from."""
        query = (
            "SELECT key, label, title, subjects FROM documents"
            " WHERE +source NOT NULL AND +place = ? AND +label NOT NULL AND +state != ? AND NOT excluded"
        )
        decode = self._index.headings.decode
        for key, label, title, subjects in self._catalogue.stream(query, Place.PRESENT, LabelState.AUTOMATIC):
            yield key, label, title, decode(subjects)

    def texts(self, keys: Iterable[int]) -> list[str]:
        keys = list(map(int, keys))
        texts = self.texts_by_key(keys)
        if not all(map(texts.__contains__, keys)):
            raise no_such_document()
        return [texts[key] for key in keys]

    def texts_by_key(self, keys: list[int]) -> dict[int, str]:
        """The texts of those of these documents that are records."""
        query = (
            "SELECT documents.key, text FROM json_each(?) CROSS JOIN documents ON documents.key = value"
            " CROSS JOIN versions ON number = version WHERE place IN (?, ?)"
        )
        return dict(self._catalogue.stream(query, json.dumps(keys), Place.PRESENT, Place.REFERENCE))

    def state(self) -> object:
        """A value that differs, also between openings, whenever the records' keys, ids or texts do."""
        imports = self._catalogue.execute(
            "SELECT id, time, status FROM changes WHERE kind = 'import' OR reverts NOT NULL"
        )
        return sorted(self.sources().items()), list(imports)

    def digests(self, digest: str | None = None) -> Iterator[tuple[int, str, str]]:
        """The key, id and digest of every record, or of those with one digest. None is loaded."""
        query = "SELECT key, id, digest FROM documents WHERE +source NOT NULL AND +place = ?"
        if digest is None:
            return self._catalogue.stream(query, Place.PRESENT)
        return self._catalogue.stream(f"{query} AND digest = ?", Place.PRESENT, digest)

    def fields(self, keys: Iterable[int]) -> list[dict[str, str]]:
        """Those that each record has. Its "numbers" are only those of other schemes than the corpus's."""
        foreign = self._index.classes.taxonomy.foreign
        with decoding():
            found = [decode_fields(*self._version_columns("fields, text", key)) for key in keys]
        return [own | {"numbers": foreign(own["numbers"])} if "numbers" in own else own for own in found]

    def side_fields(self, keys: list[int]) -> dict[int, dict[str, str]]:
        """The fields of those of these records that have more than a title and an abstract."""
        has_more = " OR ".join(f"instr(fields, '\"{name}\":')" for name in ("headings", "numbers", "author", "series"))
        query = (
            "SELECT documents.key, fields, text FROM json_each(?) CROSS JOIN documents ON documents.key = value"
            f" CROSS JOIN versions ON number = version WHERE {has_more}"
        )
        with decoding():
            found = self._catalogue.stream(query, json.dumps(sorted(keys)))  # as they lie in the file
            return {key: decode_fields(fields, text) for key, fields, text in found}

    def take(
        self, source: str | Delivery, records: Entries, settings: Mapping[str, Any] = {}, progress: Progress = SILENT
    ) -> Change:
        """The settings change in the same step. Its keys are those of the records added, updated or withdrawn.

        The records are taken one by one, and their texts are not held in memory.
        """
        delivery = Delivery(shown(source)) if isinstance(source, str) else source
        with self._writer.planning() as planner, _refusing_broken(delivery.source):
            plan = planner.plan
            planner.set_settings(settings)
            with self._writer.unsettled_by_failure(), self._catalogue.transaction():
                importer = Importer(plan, self._catalogue, self._index, delivery, self._catalogue.add_versions)
                counts = importer.add(records, progress)
                details = {"count": len(plan.edits), "source": delivery.source}
                return replace(self._writer.apply(plan, "import", details, progress), counts=counts)

    def count_import(self, delivery: Delivery, records: Entries, progress: Progress = SILENT) -> ImportCounts:
        """Return what `import_records` would do. Nothing changes."""
        with self._writer.planning() as planner, _refusing_broken(delivery.source):
            apart = Headings(self._catalogue)
            return Importer(planner.plan, self._catalogue, self._index, delivery, len, apart).add(records, progress)

    def upgrade(self, reread: Reread, progress: Progress = SILENT) -> None:
        """Finish the upgrade of an older catalogue. This needs the readers of records, which lie above the corpus."""
        if self._index.settings.get(INCOMPLETE_RECORDS):
            self._writer.settle()
            with self._writer.unsettled_by_failure(), in_bulk():
                Upgrade(self._catalogue, self._index, self._writer.log, reread).run(progress)
            self._writer.reload()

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


@contextmanager
def _refusing_broken(source: str) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        message = Message("“{source}” holds broken characters. Save it again as UTF-8.", source=source)
        raise InvalidInput(message) from error
