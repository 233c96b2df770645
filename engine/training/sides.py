"""The side evidence of records, for their numbers and for their subjects. Neither may hold its own answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import blocks
from engine.classifiers.many_labels.side import SideEncoder
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, NewRecord
from engine.features.side_evidence import Side, side_of
from engine.schemes.taxonomy import Taxonomy
from engine.training.dataset import Dataset, Sides
from engine.training.examples import example_subjects


@dataclass(frozen=True, slots=True)
class CameWith:
    """What one record has besides its text."""

    headings: Sequence[str] = ()
    own_numbers: Sequence[str] = ()  # in the model's scheme
    other_numbers: str = ""
    author: str = ""
    series: str = ""
    vendors_number: str | None = None  # the first of `own_numbers`, in a record that is new to the library

    @classmethod
    def of(cls, fields: Mapping[str, str], subjects: list[str], numbers: Sequence[str], taxonomy: Taxonomy) -> Self:
        headings = subjects + fields["headings"].split("|") if fields.get("headings") else subjects
        # If the scheme has no name, any field of numbers may repeat the class.
        others = taxonomy.foreign(fields["numbers"]) if taxonomy.name and "numbers" in fields else ""
        return cls(headings, numbers, others, fields.get("author", ""), fields.get("series", ""))

    def for_numbers(self) -> Side:
        has_any = self.headings or self.other_numbers or self.author or self.series
        return side_of(self.headings, self.other_numbers, self.author, self.series) if has_any else _NONE

    def for_subjects(self) -> Side:
        numbers = " ".join([self.other_numbers, *(f":{number.replace(' ', '')}" for number in self.own_numbers)])
        return side_of((), numbers, self.author, self.series) if numbers or self.author or self.series else _NONE


_NONE: Side = {}
_AT_ONCE = 100_000  # records


def with_sides(
    dataset: Dataset, corpus: Corpus, side: Callable[[CameWith], Side], encoder: SideEncoder | None = None
) -> Dataset:
    """Return the dataset with the side evidence for its kind of label. Without an `encoder`, one is fitted to it."""
    documents = [dataset.documents[place] for place in dataset.representatives.tolist()]
    parts = blocks(len(documents), _AT_ONCE)
    sides = [side(record) for part in parts for record in of_documents(corpus, documents[part])]
    if (encoder := encoder or SideEncoder.fit(sides)) is None:
        return dataset
    has_headings = np.array(["headings" in terms for terms in sides], bool)
    return replace(dataset, sides=Sides(encoder, encoder.transform(sides), has_headings))


def of_documents(corpus: Corpus, documents: Sequence[Document]) -> list[CameWith]:
    """Only what a person gave counts, since a suggestion must not be evidence for the next."""
    fields, taxonomy = corpus.records.side_fields([document.key for document in documents]), corpus.taxonomy

    def came_with(document: Document) -> CameWith:
        numbers = document.full_labels if document.state.is_trusted else ()
        return CameWith.of(fields.get(document.key, {}), example_subjects(document), numbers, taxonomy)

    return [came_with(document) if document.is_record else CameWith() for document in documents]


def of_new_records(records: Iterable[NewRecord | None], taxonomy: Taxonomy) -> list[CameWith]:
    def came_with(record: NewRecord) -> CameWith:
        fields, own = record.fields or {}, f"{taxonomy.name}:"
        numbers = [entry.removeprefix(own) for entry in fields.get("numbers", "").split() if entry.startswith(own)]
        found = CameWith.of(fields, [subject.name for subject in record.subjects], numbers, taxonomy)
        return replace(found, vendors_number=numbers[0]) if numbers else found

    return [came_with(record) if record else CameWith() for record in records]
