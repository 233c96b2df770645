"""The plan for an import: new records are added, known ones updated, and corrections made here kept."""

from collections.abc import Callable, Iterable

from engine.corpus.catalogue import Catalogue, decoding, stored
from engine.corpus.digests import digest_of
from engine.corpus.documents import LabelState, NewRecord, OtherClass
from engine.corpus.headings import Headings
from engine.corpus.index import Index
from engine.corpus.journal import Plan
from engine.corpus.rows import Edit, Place, Row, Version, encode_fields, encode_others
from engine.corpus.schema import INCOMPLETE_RECORDS
from engine.messages import Message
from engine.progress import Progress

Extractor = Callable[[str, NewRecord], NewRecord]  # given a source, fills in a record's other labels and fields

_STORING = Message("Storing records")
_UPGRADING = Message("Bringing the records up to date")
_BATCH = 2000


class Importer:
    """Adds records to one plan. With `streaming`, their texts go straight into the open transaction."""

    def __init__(self, plan: Plan, catalogue: Catalogue, index: Index, streaming: bool = False) -> None:
        self._plan, self._catalogue, self._index, self._streaming = plan, catalogue, index, streaming
        ((self._next_number,),) = catalogue.execute("SELECT ifnull(max(number), 0) + 1 FROM versions")
        self._next_key = max([index.next_key, *(new.key + 1 for _, new in plan.edits)])

    def add(self, source: str, records: Iterable[NewRecord], progress: Progress) -> None:
        plan, total = self._plan, len(records) if isinstance(records, list | tuple) else 0
        is_update = self._index.sources[source] > 0
        repeats: dict[str, int] = {}
        for position, record in enumerate(records):
            if position % _BATCH == 0:
                progress.step(_STORING, position, total)
                if self._streaming:
                    self._catalogue.add_versions(plan.versions)
                    plan.versions.clear()
            version, subjects = self._version(record)
            id_ = _unrepeated(record.id or version.digest[:12], repeats)
            old = self._known(source, id_) if is_update else None
            if old is None:
                rest = (version.digest, -1, -1, source, version.label, version.number, version.title, version.others)
                old = Row(self._next_key, id_, record.state, Place.WITHDRAWN, *rest, subjects)
                new = Row(old.key, id_, record.state, Place.PRESENT, *rest, subjects)
                self._next_key += 1
            else:
                new = self._updated(old, version, record.state, subjects)
            if new.version == version.number:
                plan.versions.append(version)
                self._next_number += 1
            if new != old:
                plan.edits.append(Edit(old, new))
                if record.note:
                    plan.notes[new.key] = record.note

    def _known(self, source: str, id_: str) -> Row | None:
        rows = [*self._catalogue.rows("id = ? AND +source = ? AND +place = ?", stored(id_), source, Place.PRESENT)]
        return rows[-1] if rows else None

    def _version(self, record: NewRecord) -> tuple[Version, str]:
        """The record as its file has it, and all of its subjects, also those that were decided here."""
        label, imported, subjects = record.full_label or None, "", ""
        if record.subjects:
            headings = self._index.headings
            if all(subject.state is LabelState.GIVEN for subject in record.subjects):
                imported = subjects = headings.encode(map(headings.respelled, record.subjects))
            else:
                every = [
                    headings.respelled(subject) if subject.state is LabelState.GIVEN else headings.resolved(subject)
                    for subject in record.subjects
                ]
                imported = headings.encode(subject for subject in every if subject.state is LabelState.GIVEN)
                subjects = headings.encode(every)
        others = encode_others(map(OtherClass, record.other_labels), label)
        head = self._next_number, record.title, digest_of(record.text.encode()), label, record.text, record.original
        return Version(*head, others, imported, encode_fields(record.fields, record.text)), subjects

    def _updated(self, row: Row, version: Version, state: LabelState, subjects: str) -> Row:
        earlier = self._catalogue.version(row.version)
        new = _relabelled(row, earlier.label, version.label, state)
        if row.others == earlier.others:
            new = new._replace(others=version.others)
        if row.subjects != subjects:
            new = new._replace(subjects=_merged(self._index.headings, row.subjects, earlier.subjects, subjects))
        return new if version[1:] == earlier[1:] else new.at_version(version)


def _unrepeated(id_: str, repeats: dict[str, int]) -> str:
    """A file may give two records one id. Neither may replace the other."""
    unique = id_
    while unique in repeats:
        repeats[id_] += 1
        unique = f"{id_}#{repeats[id_]}"
    repeats[unique] = 1
    return unique


def _relabelled(row: Row, earlier_label: str | None, label: str | None, state: LabelState) -> Row:
    if state is LabelState.CONFIRMED:
        return row._replace(label=label, state=state, former=None)
    if row.former is not None and label == earlier_label:
        return row
    if row.former is None and (row.state is LabelState.CONFIRMED or row.label != earlier_label):
        return row
    if state is LabelState.AUTOMATIC and row.state is not state and row.label is not None:
        return row  # a prediction never replaces a cataloguer's number
    return row._replace(label=label, state=row.state if row.state is LabelState.EXCLUDED else state, former=None)


def _merged(headings: Headings, held: str, earlier: str, arriving: str) -> str:
    """The subjects after an import: what the file gained or lost is followed, and what was decided here stays."""
    before, now = set(earlier.split()), set(arriving.split())
    kept = [token for token in held.split() if token in now or token not in before]
    gained = [token for token in arriving.split() if token not in before]
    return headings.encode(headings.decode(" ".join([*kept, *gained])))


def complete_records(catalogue: Catalogue, extract: Extractor, progress: Progress) -> None:
    """Give the records that format 1 stored their other class numbers and separate fields, all or none."""
    found = catalogue.execute(
        "SELECT key, id, source, number FROM documents JOIN versions ON number = version WHERE fields IS NULL"
    )
    with catalogue.transaction():
        for done, (key, id_, source, number) in enumerate(found):
            if done % _BATCH == 0:
                progress.step(_UPGRADING, done, len(found))
            version = catalogue.version(number)
            with decoding():
                record = extract(source, NewRecord(id_, version.title, version.text, version.label, version.original))
            others = encode_others(map(OtherClass, record.other_labels), version.label)
            fields = encode_fields(record.fields, version.text)
            catalogue.execute("UPDATE versions SET others = ?, fields = ? WHERE number = ?", others, fields, number)
            if others:
                catalogue.execute("UPDATE documents SET others = ? WHERE key = ? AND others = ''", others, key)
        catalogue.save_settings({INCOMPLETE_RECORDS: None})
