"""What is learned from: one row for each group of copies, so that copies never vouch for each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Flags, Integers, by_blocks
from engine.corpus.documents import Document, LabelState
from engine.errors import NotEnoughExamples
from engine.features.counts import Counts
from engine.features.examples import Texts
from engine.messages import Message
from engine.progress import Progress

if TYPE_CHECKING:
    from engine.contents.arrivals import Arrivals
    from engine.contents.contents import Contents


@dataclass(frozen=True, eq=False)
class Dataset:
    texts: Texts
    labels: Integers  # places in `classes`
    classes: list[str]

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def cells(self) -> int:
        return len(self.labels) * len(self.classes)

    def take(self, rows: Integers) -> "Dataset":
        return Dataset(self.texts.take(rows), self.labels[rows], self.classes)


@dataclass(frozen=True, eq=False)
class Labelled:
    """The documents of a corpus that can be learned from, and their rows in a dataset."""

    documents: list[Document]
    labels: Integers  # each document's own, which may differ from its copies'
    rows: Integers
    dataset: Dataset
    fingerprints: Integers


def is_example(document: Document) -> bool:
    return document.label is not None and document.state in (LabelState.GIVEN, LabelState.CONFIRMED)


def texts_of(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Texts:
    return Texts(contents.counts(documents, progress), contents.embeddings(documents, progress) if semantic else None)


def arriving_texts(arrivals: "Arrivals", semantic: bool, progress: Progress) -> Texts:
    if not semantic:
        return Texts(arrivals.counts)
    from engine.features import meaning

    return Texts(arrivals.counts, meaning.embed([item.reading.text for item in arrivals.items], progress))


def gather(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Labelled:
    """Raises NotEnoughExamples unless two classes have a document with words in it."""
    examples = sorted(filter(is_example, documents), key=lambda it: (it.digest, it.key))  # an order blind to labels
    counts = contents.counts(examples, progress)
    has_words = np.diff(counts.matrix.indptr) > 0
    prints = fingerprints(counts)[has_words]
    examples = [document for document, kept in zip(examples, has_words.tolist(), strict=True) if kept]
    classes = sorted({str(it.label) for it in examples})
    if len(classes) < 2:
        raise NotEnoughExamples(
            Message("Learning needs readable documents in at least two classes. Put some into two subfolders or more.")
        )
    places = {label: place for place, label in enumerate(classes)}
    labels = np.array([places[str(it.label)] for it in examples])
    _, firsts, groups = np.unique(prints, return_index=True, return_inverse=True)
    rows = np.argsort(np.argsort(firsts))[groups]
    firsts.sort()
    if len(firsts) < len(has_words):
        counts = counts.take(np.flatnonzero(has_words)[firsts])
    meaning = contents.embeddings([examples[it] for it in firsts], progress) if semantic else None
    confirmed = np.array([it.state is LabelState.CONFIRMED for it in examples])
    dataset = Dataset(Texts(counts, meaning), labels[spokesmen(rows, labels, confirmed)], classes)
    return Labelled(examples, labels, rows, dataset, prints)


def fingerprints(counts: Counts) -> Integers:
    """Equal for documents with the same words the same number of times. They hold only within one process."""
    matrix, marks = counts.matrix, np.fromiter(map(hash, counts.terms), np.int64, len(counts.terms))
    return by_blocks(lambda rows: matrix[rows].astype(np.int64) @ marks, np.arange(matrix.shape[0]))


def spokesmen(rows: Integers, labels: Integers, confirmed: Flags) -> Integers:
    """For each row, the document that speaks for its copies: a confirmed one, or else one with the commonest label."""
    _, pairs, sizes = np.unique(rows * (labels.max() + 1) + labels, return_inverse=True, return_counts=True)
    order = np.lexsort((-sizes[pairs], ~confirmed, rows))
    return order[np.flatnonzero(np.diff(rows[order], prepend=-1))]
