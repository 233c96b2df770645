"""The plan for an import: new records are added, known ones updated, and corrections made here kept."""

from collections.abc import Iterable

from engine.corpus.catalogue import Catalogue
from engine.corpus.digests import digest_of
from engine.corpus.documents import LabelState, NewRecord
from engine.corpus.index import Index
from engine.corpus.journal import Plan
from engine.corpus.rows import Edit, Place, Row, Version
from engine.messages import Message
from engine.progress import Progress

_STORING = Message("Storing records")


def plan_import(
    plan: Plan, catalogue: Catalogue, index: Index, source: str, records: Iterable[NewRecord], progress: Progress
) -> None:
    known = {row.id: row for row in index.rows.values() if row.source == source and row.place is Place.PRESENT}
    ((number,),) = catalogue.execute("SELECT ifnull(max(number), 0) + 1 FROM versions")
    # The plan may hold other additions already.
    number += len(plan.versions)
    key = max([index.next_key, *(new.key + 1 for _, new in plan.edits)])
    repeats: dict[str, int] = {}
    for position, record in enumerate(records):
        if position % 2000 == 0:
            progress.step(_STORING, position)
        digest = digest_of(record.text.encode())
        id_ = _unrepeated(record.id or digest[:12], repeats)
        label = record.full_label or None
        version = Version(number, record.title, digest, label, record.text, record.original)
        if (old := known.get(id_)) is None:
            rest = (digest, -1, -1, source, label, number, record.title, label)
            old, new = (
                Row(key, id_, record.state, Place.WITHDRAWN, *rest),
                Row(key, id_, record.state, Place.PRESENT, *rest),
            )
            key += 1
        else:
            new = _relabelled(old, label, record.state)
            if version[1:] != catalogue.version(old.version)[1:]:
                new = new.at_version(version)
        if new.version == number:
            plan.versions.append(version)
            number += 1
        if new != old:
            plan.edits.append(Edit(old, new))


def _unrepeated(id_: str, repeats: dict[str, int]) -> str:
    """A file may give two records one id. Neither may replace the other."""
    unique = id_
    while unique in repeats:
        repeats[id_] += 1
        unique = f"{id_}#{repeats[id_]}"
    repeats[unique] = 1
    return unique


def _relabelled(row: Row, label: str | None, state: LabelState) -> Row:
    if state is LabelState.CONFIRMED:
        return row._replace(label=label, state=state)
    if row.state is LabelState.CONFIRMED or row.label != row.imported_label:
        return row
    if state is LabelState.AUTOMATIC and row.state is not state and row.label is not None:
        return row  # a prediction never replaces a cataloguer's number
    return row._replace(label=label, state=row.state if row.state is LabelState.EXCLUDED else state)
