"""What is learned from: one row for each group of copies, so that copies never vouch for each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Flags, Integers, by_blocks
from engine.corpus.documents import Document, LabelState
from engine.errors import NotEnoughExamples
from engine.features.counts import Counts
from engine.messages import Message
from engine.progress import Progress

if TYPE_CHECKING:
    from engine.contents.arrivals import Arrivals
    from engine.contents.contents import Contents


def _none() -> Integers:
    return np.zeros(0, np.intp)


@dataclass(frozen=True, eq=False)
class Dataset:
    counts: Counts
    labels: Integers  # for each row, its place in `classes`
    classes: list[str]
    # The documents behind the rows. A part that was taken for a test has none.
    documents: Sequence[Document] = ()
    rows: Integers = field(default_factory=_none)  # each document's row
    document_labels: Integers = field(default_factory=_none)  # each document's own, which may differ from its row's

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def cells(self) -> int:
        return len(self.labels) * len(self.classes)

    def take(self, rows: Integers) -> "Dataset":
        return Dataset(self.counts.take(rows), self.labels[rows], self.classes)


def is_example(document: Document) -> bool:
    return document.label is not None and document.state in (LabelState.GIVEN, LabelState.CONFIRMED)


def counts_of(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Counts:
    counts = contents.counts(documents, progress)
    return replace(counts, embeddings=contents.embeddings(documents, progress)) if semantic else counts


def incoming_counts(arrivals: "Arrivals", semantic: bool, progress: Progress) -> Counts:
    if not semantic:
        return arrivals.counts
    from engine.features import meaning

    return replace(arrivals.counts, embeddings=meaning.embed([item.reading.text for item in arrivals.items], progress))


def gather(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Dataset:
    """Raises NotEnoughExamples unless two classes have a document with words in it."""
    # This order is blind to the labels.
    examples = sorted(filter(is_example, documents), key=lambda document: (document.digest, document.key))
    counts = contents.counts(examples, progress)
    has_words = np.diff(counts.matrix.indptr) > 0
    prints = fingerprints(counts)[has_words]
    examples = [document for document, kept in zip(examples, has_words.tolist(), strict=True) if kept]
    classes = sorted({str(document.label) for document in examples})
    if len(classes) < 2:
        raise NotEnoughExamples(
            Message("Learning needs readable documents in at least two classes. Put some into two subfolders or more.")
        )
    places = {label: place for place, label in enumerate(classes)}
    labels = np.array([places[str(document.label)] for document in examples])
    _, firsts, groups = np.unique(prints, return_index=True, return_inverse=True)
    rows = np.argsort(np.argsort(firsts))[groups]
    firsts.sort()
    if len(firsts) < len(has_words):
        counts = counts.take(np.flatnonzero(has_words)[firsts])
    if semantic:
        counts = replace(counts, embeddings=contents.embeddings([examples[first] for first in firsts], progress))
    confirmed = np.array([document.state is LabelState.CONFIRMED for document in examples])
    return Dataset(counts, labels[representatives(rows, labels, confirmed)], classes, examples, rows, labels)


def fingerprints(counts: Counts) -> Integers:
    """Equal for documents with the same words the same number of times. They hold only within one process."""
    matrix, marks = counts.matrix, np.fromiter(map(hash, counts.terms), np.int64, len(counts.terms))
    return by_blocks(lambda rows: matrix[rows].astype(np.int64) @ marks, np.arange(matrix.shape[0]))


def representatives(rows: Integers, labels: Integers, confirmed: Flags) -> Integers:
    """Return the document whose label each row takes: a confirmed one, or else one with the commonest label."""
    _, pairs, sizes = np.unique(rows * (labels.max() + 1) + labels, return_inverse=True, return_counts=True)
    order = np.lexsort((-sizes[pairs], ~confirmed, rows))
    return order[np.flatnonzero(np.diff(rows[order], prepend=-1))]
