"""Finds documents by class, number, subject, folder or state, without loading the records."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from engine.corpus.catalogue import Catalogue, decoding
from engine.corpus.classes import Filed
from engine.corpus.documents import LabelState
from engine.corpus.index import Index, filed
from engine.corpus.names import is_within, parent_of, shown
from engine.corpus.rows import Place, Row, other_labels

_PRESENT = Place.PRESENT.value
_LISTED = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Selection:
    """Conditions that a document must all meet. The default has none."""

    under: str | None = None  # one of its classes is this, or lies below it
    unlabelled: bool = False
    number: str | None = None  # one of its full labels is this, or with a final "*" begins so
    subject: str | None = None
    folder: str | None = None  # a file that lies in this folder or below it
    state: LabelState | None = None
    source: str | None = None


def select(catalogue: Catalogue, index: Index, selection: Selection) -> list[int]:
    """The keys of the documents that meet the conditions, in rising order."""
    found: list[Collection[int]] = []
    if (above := selection.under) is not None:
        classes = index.classes

        def is_under(where: Filed) -> bool:
            label, full_label = classes.labels(where)
            if label is None or full_label is None:
                return False
            return classes.taxonomy.is_within(label, above) or classes.taxonomy.is_within(full_label, above)

        found.append(_filed_where(catalogue, index, is_under))
    if selection.unlabelled:
        found.append(_filed_where(catalogue, index, lambda where: not where.under))
    if selection.number is not None:
        start = selection.number.casefold().removesuffix("*")
        is_prefix = selection.number.endswith("*")

        def has_number(where: Filed) -> bool:
            full_label = (index.classes.labels(where)[1] or "").casefold()
            return bool(full_label) and (full_label.startswith(start) if is_prefix else full_label == start)

        found.append(_filed_where(catalogue, index, has_number))
    if selection.subject is not None:
        found.append(_keys(catalogue, *_having_subjects(index, [selection.subject])))
    if (folder := selection.folder) is not None:
        found.append([row.key for row in _files(index) if is_within(shown(parent_of(row.id)), folder)])
    if selection.state is not None:
        found.append(_keys(catalogue, "state = ?", str(selection.state)))
    if selection.source is not None:
        found.append(_keys(catalogue, "source = ?", selection.source))
    first, *rest = found or [index.all_keys]
    return sorted(set(first).intersection(*rest) if rest else first)


def rows_with_subjects(catalogue: Catalogue, index: Index, names: Collection[str]) -> Iterator[Row]:
    condition, *values = _having_subjects(index, names)
    return (index.files.get(row.key, row) for row in catalogue.rows(f"+place = {_PRESENT} AND {condition}", *values))


def _having_subjects(index: Index, names: Collection[str]) -> tuple[str, str]:
    """An SQL condition and its value."""
    tokens = [f" {token} " for name in names for token in index.headings.tokens(name)]
    condition = "subjects != '' AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(' ' || subjects || ' ', value))"
    return condition, json.dumps(tokens)


def _filed_where(catalogue: Catalogue, index: Index, is_wanted: Callable[[Filed], bool]) -> set[int]:
    """The documents of which the main class or another one is wanted. Each different class is judged once."""
    wanted = {where for where in {where for where, _ in +index.classes.sizes} if is_wanted(where)}
    keys = {row.key for row in _files(index) if filed(row) in wanted}
    numbers = [where.under for where in wanted if not where.is_file]
    for source in filter(None, +index.sources) if numbers else ():
        keys.update(_keys(catalogue, f"source = ? AND label {_LISTED}", source, json.dumps(numbers)))
        if "" in numbers:
            keys.update(_keys(catalogue, "source = ? AND label IS NULL", source))
    with decoding():
        lists = [text for (text,) in catalogue.stream("SELECT DISTINCT others FROM documents WHERE others != ''")]
        labels = {label for text in lists for label in other_labels(text)}
        labels = {label for label in labels if is_wanted(Filed(False, label))}
        lists = [text for text in lists if not labels.isdisjoint(other_labels(text))] if labels else []
    return keys.union(_keys(catalogue, f"others != '' AND others {_LISTED}", json.dumps(lists)))


def _files(index: Index) -> Iterator[Row]:
    return (row for row in index.files.values() if row.place is Place.PRESENT)


def _keys(catalogue: Catalogue, condition: str, *values: object) -> list[int]:
    found = catalogue.stream(f"SELECT key FROM documents WHERE place = {_PRESENT} AND {condition}", *values)
    return [key for (key,) in found]
