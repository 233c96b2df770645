"""What is learned from. Copies share a row or a group, so that they never vouch for each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Flags, Integers, column_counts, one_hot
from engine.classifiers.many_labels.side import SideEncoder
from engine.corpus.documents import Document, LabelState
from engine.features.counts import Counts
from engine.schemes.taxonomy import Taxonomy


def _none() -> Integers:
    return np.zeros(0, np.intp)


@dataclass(frozen=True, eq=False)
class Sides:
    """What each row's record comes with, less whatever would give its labels away."""

    encoder: SideEncoder
    vectors: csr_array
    has_headings: Flags


@dataclass(frozen=True, eq=False)
class Hints:
    """What there is to learn from besides the examples."""

    names: Counts  # of classes, each with its caption and description
    named: Integers  # the place of each name's class
    pile: Counts  # unsorted texts
    originals: Integers  # for each of those, the row of the first of its near-copies; negative if that is an example

    @cached_property
    def distinct(self) -> Integers:
        """The rows of the pile that are learned from."""
        return np.unique(self.originals[self.originals >= 0])


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows of counts with their classes or, for a dataset of subjects, their headings."""

    counts: Counts
    labels: Integers  # for each row, the place in `classes` of its main one
    classes: list[str]
    # The documents behind the rows. A part that was taken for a test has none.
    documents: Sequence[Document] = ()
    rows: Integers = field(default_factory=_none)  # each document's row
    document_labels: Integers = field(default_factory=_none)  # each document's own, which may differ from its row's
    targets: csr_array | None = None  # rows × classes, where a row can have several: the share of its copies that do
    # In a large catalogue only exact copies share a row, and near-copies share a number here.
    groups: Integers | None = None
    has_many_classes: bool = False  # then the recommended method is the one whose cost does not depend on them
    taxonomy: Taxonomy = field(default_factory=Taxonomy)
    names: list[list[list[str]]] | None = None  # for subjects: the words of each of a heading's names
    listed: Flags | None = None  # for subjects: whether the loaded vocabulary has the heading
    hints: Hints | None = None  # only the recommended method uses them
    # Only the neighbour ranker uses these.
    sides: Sides | None = None
    references: Flags | None = None  # marks the rows that are another library's, which are never tested

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def cells(self) -> int:
        return len(self.labels) * len(self.classes)

    @property
    def pile_size(self) -> int:
        return len(self.hints.distinct) if self.hints else 0

    @cached_property
    def all_targets(self) -> csr_array:
        return one_hot(self.labels, len(self.classes)) if self.targets is None else self.targets

    @property
    def row_groups(self) -> Integers:
        """For each row, a number that it shares with its near-copies."""
        return np.arange(len(self)) if self.groups is None else self.groups

    @cached_property
    def heads(self) -> Integers:
        """One row of each group of near-copies. None is a reference."""
        if self.references is not None:
            own = np.flatnonzero(~self.references)
            return np.sort(own[np.unique(self.row_groups[own], return_index=True)[1]])
        return np.arange(len(self)) if self.groups is None else np.sort(np.unique(self.groups, return_index=True)[1])

    @cached_property
    def representatives(self) -> Integers:
        """For each row, the place of the document whose label it has."""
        return representatives(self.rows, self.document_labels, confirmed(self.documents))

    @cached_property
    def keys(self) -> Integers:
        """For each row, the key of the document that stands for it."""
        return np.array([document.key for document in self.documents], np.int64)[self.representatives]

    @property
    def copies(self) -> Integers:
        """n × 2: the key of each document that shares its row, and the key of the one that stands for the row."""
        places = np.flatnonzero(np.bincount(self.rows)[self.rows] > 1)
        keys = np.array([self.documents[place].key for place in places.tolist()], np.int64)
        return np.column_stack([keys, self.keys[self.rows[places]]])

    @property
    def reference_classes(self) -> frozenset[str]:
        """The classes that only references have."""
        if self.references is None:
            return frozenset()
        return frozenset(compress(self.classes, column_counts(self.all_targets[~self.references]) == 0))

    def apart_from(self, rows: Integers) -> Integers:
        """Return the rows that are neither these nor near-copies of them."""
        return np.flatnonzero(~np.isin(self.row_groups, self.row_groups[rows]))

    def merged(self) -> "Dataset":
        """Return the dataset with one row for each group of near-copies, which leaving one out needs."""
        if self.groups is None or len(self.heads) == len(self):
            return replace(self, groups=None)
        places = np.empty(self.groups.max() + 1, np.intp)
        places[self.groups[self.heads]] = np.arange(len(self.heads))
        rows = places[self.groups[self.rows]]
        chosen = self.rows[representatives(rows, self.document_labels, confirmed(self.documents))]
        targets = None if self.targets is None else self.targets[chosen]
        counts = self.counts.take(self.heads)
        return replace(self, counts=counts, labels=self.labels[chosen], rows=rows, targets=targets, groups=None)

    def take(self, rows: Integers) -> "Dataset":
        return replace(
            self,
            counts=self.counts.take(rows),
            labels=self.labels[rows],
            documents=(),
            rows=_none(),
            document_labels=_none(),
            targets=None if self.targets is None else self.targets[rows],
            groups=None if self.groups is None else self.groups[rows],
            sides=None,
            references=None if self.references is None else self.references[rows],
        )


def confirmed(documents: Sequence[Document]) -> Flags:
    return np.array([document.state is LabelState.CONFIRMED for document in documents], bool)


def representatives(rows: Integers, labels: Integers, confirmed: Flags) -> Integers:
    """Return the document whose label each row takes: a confirmed one, or else one with the commonest label."""
    _, pairs, sizes = np.unique(rows * (labels.max(initial=0) + 1) + labels, return_inverse=True, return_counts=True)
    order = np.lexsort((-sizes[pairs], ~confirmed, rows))
    return order[np.flatnonzero(np.diff(rows[order], prepend=-1))]
