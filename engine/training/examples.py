"""Which documents teach what, and their different texts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Self

import numpy as np

from engine.arrays import Flags, Integers
from engine.contents.similarity import by_content
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.features.counts import Counts
from engine.features.near_copies import fingerprints, near_copy_groups
from engine.progress import Progress

if TYPE_CHECKING:
    from engine.contents.contents import Contents
    from engine.contents.incoming import Incoming


@dataclass(frozen=True, eq=False)
class Examples:
    """Documents that have words. Copies share a row of the counts, and near-copies a group."""

    documents: list[Document]
    counts: Counts
    rows: Integers  # of each document
    groups: Integers  # of each row

    @classmethod
    def of(cls, documents: Iterable[Document], contents: "Contents", semantic: bool, progress: Progress) -> Self:
        ordered = by_content(documents)
        counts = contents.counts(ordered, progress)
        with_words = np.flatnonzero(np.diff(counts.matrix.indptr))
        _, firsts, copies = np.unique(fingerprints(counts)[with_words], return_index=True, return_inverse=True)
        firsts, documents = with_words[firsts], [ordered[place] for place in with_words.tolist()]
        # Texts with only a class come first and those with only subjects last, so that each dataset is one slice.
        has_class, has_subjects = (
            np.bincount(copies, _flags(test, documents)) > 0 for test in (is_example, example_subjects)
        )
        order = np.lexsort((firsts, has_subjects.astype(int) - has_class))
        rows, firsts = np.argsort(order)[copies], firsts[order]
        if not np.array_equal(firsts, np.arange(len(counts))):
            counts = counts.take(firsts)
        if semantic:
            counts = replace(counts, embeddings=contents.embeddings([ordered[place] for place in firsts], progress))
        groups = near_copy_groups(counts) if len(firsts) else firsts
        return cls(documents, counts, rows, groups)

    def only(self, is_wanted: Callable[[Document], object]) -> Self:
        places = np.flatnonzero(_flags(is_wanted, self.documents))
        if len(places) == len(self.documents):
            return self
        kept, rows = np.unique(self.rows[places], return_inverse=True)
        documents = [self.documents[place] for place in places.tolist()]
        is_slice = len(kept) and kept[-1] - kept[0] + 1 == len(kept)
        counts = self.counts.take(slice(kept[0], kept[-1] + 1) if is_slice else kept)
        return type(self)(documents, counts, rows, self.groups[kept])


def _flags(test: Callable[[Document], object], documents: list[Document]) -> Flags:
    return np.fromiter(map(bool, map(test, documents)), bool, len(documents))


def example_label(document: Document) -> str | None:
    """Return the class that a document teaches. A suggestion that was accepted unread leaves it the one that it had."""
    if document.state.is_trusted:
        return document.label
    return document.label_before_accept if document.state is LabelState.AUTOMATIC else None


def is_example(document: Document) -> bool:
    return example_label(document) is not None


def example_subjects(document: Document) -> list[str]:
    if document.state is LabelState.EXCLUDED:
        return []
    return [subject.name for subject in document.subjects if subject.state.is_trusted]


def teaches(document: Document) -> bool:
    return is_example(document) or bool(example_subjects(document))


def example_classes(corpus: Corpus) -> Callable[[Document], list[str]]:
    """Return a function that gives all the classes that a document teaches, the main one first."""
    class_of = cache(corpus.classification.class_of)

    def classes(document: Document) -> list[str]:
        if (main := example_label(document)) is None:
            return []
        return [main, *(class_of(other.full_label) for other in document.other_classes if other.state.is_trusted)]

    return classes


def counts_of(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Counts:
    counts = contents.counts(documents, progress)
    return replace(counts, embeddings=contents.embeddings(documents, progress)) if semantic else counts


def incoming_counts(incoming: "Incoming", semantic: bool, progress: Progress) -> Counts:
    if not semantic:
        return incoming.counts
    from engine.features import meaning

    return replace(incoming.counts, embeddings=meaning.embed([item.reading.text for item in incoming.items], progress))
