"""What is learned from. Copies share a row or a group, so that they never vouch for each other."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import count
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Flags, Integers, by_blocks, one_hot, widened
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.corpus.headings import heading_key
from engine.errors import NotEnoughExamples
from engine.features.counts import Counts
from engine.features.near_copies import near_copy_groups
from engine.features.words import words
from engine.messages import Message
from engine.progress import Progress
from engine.schemes.taxonomy import FULL_DEPTH, Taxonomy
from engine.training.method import fits_in_a_table

if TYPE_CHECKING:
    from engine.contents.contents import Contents
    from engine.contents.incoming import Incoming

# Whole class numbers count as many from this number on, or as soon as most have only an example or two.
_MANY_NUMBERS, _FEWEST_NUMBERS, _THIN = 200, 10, 3
_QUALIFIER = re.compile(r"\(.*?\)|<.*?>|（.*?）")  # as in "Mercury (Planet)", which a text does not spell out


def _none() -> Integers:
    return np.zeros(0, np.intp)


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

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def cells(self) -> int:
        return len(self.labels) * len(self.classes)

    @cached_property
    def all_targets(self) -> csr_array:
        return one_hot(self.labels, len(self.classes)) if self.targets is None else self.targets

    @cached_property
    def heads(self) -> Integers:
        """One row of each group of near-copies."""
        return np.arange(len(self)) if self.groups is None else np.sort(np.unique(self.groups, return_index=True)[1])

    @cached_property
    def representatives(self) -> Integers:
        """For each row, the place of the document whose label it has."""
        return representatives(self.rows, self.document_labels, _confirmed(self.documents))

    @cached_property
    def keys(self) -> Integers:
        """For each row, the key of the document that stands for it."""
        return np.array([document.key for document in self.documents], np.int64)[self.representatives]

    def apart_from(self, rows: Integers) -> Integers:
        """Return the rows that are neither these nor near-copies of them."""
        groups = np.arange(len(self)) if self.groups is None else self.groups
        return np.flatnonzero(~np.isin(groups, groups[rows]))

    def merged(self) -> "Dataset":
        """Return the dataset with one row for each group of near-copies, which leaving one out needs."""
        if self.groups is None or len(self.heads) == len(self):
            return replace(self, groups=None)
        places = np.empty(self.groups.max() + 1, np.intp)
        places[self.groups[self.heads]] = np.arange(len(self.heads))
        rows = places[self.groups[self.rows]]
        chosen = self.rows[representatives(rows, self.document_labels, _confirmed(self.documents))]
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
        )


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


def counts_of(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Counts:
    counts = contents.counts(documents, progress)
    return replace(counts, embeddings=contents.embeddings(documents, progress)) if semantic else counts


def incoming_counts(incoming: "Incoming", semantic: bool, progress: Progress) -> Counts:
    if not semantic:
        return incoming.counts
    from engine.features import meaning

    return replace(incoming.counts, embeddings=meaning.embed([item.reading.text for item in incoming.items], progress))


def example_classes(corpus: Corpus) -> Callable[[Document], list[str]]:
    """Return a function that gives all the classes that a document teaches, the main one first."""
    class_of = cache(corpus.class_of)

    def classes(document: Document) -> list[str]:
        if (main := example_label(document)) is None:
            return []
        return [main, *(class_of(other.full_label) for other in document.other_classes if other.state.is_trusted)]

    return classes


def gather(documents: Sequence[Document], contents: "Contents", semantic: bool, progress: Progress) -> Dataset:
    """Return the dataset of classes. Raises NotEnoughExamples unless two classes have a document with words in it."""
    corpus = contents.corpus
    dataset = labelled_rows(documents, example_classes(corpus), contents, semantic, progress)
    if len(np.unique(dataset.document_labels)) < 2:
        raise NotEnoughExamples(
            Message("Learning needs readable documents in at least two classes. Put some into two subfolders or more.")
        )
    dataset = replace(dataset, groups=near_copy_groups(dataset.counts), taxonomy=corpus.taxonomy)
    row_count, class_count = len(dataset), len(dataset.classes)
    if not fits_in_a_table(row_count, class_count):
        return replace(dataset, has_many_classes=True)
    whole_numbers = corpus.taxonomy.scheme != "none" and corpus.setting("depth") == FULL_DEPTH
    many = whole_numbers and class_count > min(_MANY_NUMBERS, max(_FEWEST_NUMBERS, row_count / _THIN))
    return replace(dataset.merged(), has_many_classes=many)


def gather_subjects(
    documents: Sequence[Document],
    contents: "Contents",
    semantic: bool,
    progress: Progress,
    vocabulary: Mapping[str, Sequence[str]] | None = None,
) -> Dataset | None:
    """Return the dataset of subjects, or None if fewer than two different texts have any.

    `vocabulary` gives each heading's other names. Its headings are learned even where no document has them.
    """
    dataset = labelled_rows(documents, example_subjects, contents, semantic, progress)
    if len(dataset) < 2 or len(np.unique(groups := near_copy_groups(dataset.counts))) < 2:
        return None
    listed = {heading_key(heading): (heading, names) for heading, names in (vocabulary or {}).items()}
    entries = [listed.pop(heading_key(heading), None) if listed else None for heading in dataset.classes]
    headings, entries = dataset.classes + [heading for heading, _ in listed.values()], [*entries, *listed.values()]
    targets, settings = widened(dataset.all_targets, len(headings)), contents.text_settings
    names = [
        [words(_QUALIFIER.sub(" ", name), settings) for name in (heading, *(entry[1] if entry else ()))]
        for heading, entry in zip(headings, entries, strict=True)
    ]
    in_vocabulary = np.array([entry is not None for entry in entries])
    return replace(
        dataset,
        classes=headings,
        targets=targets,
        groups=groups,
        has_many_classes=True,
        names=names,
        listed=in_vocabulary,
    )


def labelled_rows(
    documents: Sequence[Document],
    labels_of: Callable[[Document], list[str]],
    contents: "Contents",
    semantic: bool,
    progress: Progress,
) -> Dataset:
    """Return a row for each different text among the documents that have labels and words."""
    examples, counts, rows = distinct_texts(list(filter(labels_of, documents)), contents, semantic, progress)
    classes, own = _label_matrix(map(labels_of, examples))
    labels = own.indices[own.indptr[:-1]].astype(np.intp)
    chosen = representatives(rows, labels, _confirmed(examples))
    targets = None
    if own.nnz > len(examples):
        targets = one_hot(rows, len(counts), 1 / np.bincount(rows)[rows]).T.tocsr() @ own
    return Dataset(counts, labels[chosen], classes, examples, rows, labels, targets)


def distinct_texts(
    examples: list[Document], contents: "Contents", semantic: bool, progress: Progress
) -> tuple[list[Document], Counts, Integers]:
    """Return the examples that have words, the counts of their different texts, and each example's row in those."""
    examples.sort(key=lambda document: (document.digest, document.key))  # an order that is blind to the labels
    counts = contents.counts(examples, progress)
    with_words = np.flatnonzero(np.diff(counts.matrix.indptr))
    _, firsts, copies = np.unique(fingerprints(counts)[with_words], return_index=True, return_inverse=True)
    rows = np.argsort(np.argsort(firsts))[copies]
    firsts = with_words[np.sort(firsts)]
    if len(firsts) < len(counts):
        counts = counts.take(firsts)
    if semantic:
        counts = replace(counts, embeddings=contents.embeddings([examples[place] for place in firsts], progress))
    return [examples[place] for place in with_words.tolist()], counts, rows


def _label_matrix(labels: Iterable[list[str]]) -> tuple[list[str], csr_array]:
    """Return the labels in order, and documents × labels. A row keeps the order in which its labels were given."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    columns, starts = array("i"), array("i", [0])
    for own in labels:
        columns.extend(map(numbers.__getitem__, dict.fromkeys(own)))
        starts.append(len(columns))
    names = sorted(numbers)
    places = np.argsort([numbers[name] for name in names]).astype(np.int32)[np.asarray(columns, np.int32)]
    return names, csr_array(
        (np.ones(len(places), np.float32), places, np.asarray(starts)), (len(starts) - 1, len(names))
    )


def _confirmed(documents: Sequence[Document]) -> Flags:
    return np.array([document.state is LabelState.CONFIRMED for document in documents], bool)


def fingerprints(counts: Counts) -> Integers:
    """Equal for documents with the same words the same number of times. They hold only within one process."""
    matrix, marks = counts.matrix, np.fromiter(map(hash, counts.terms), np.int64, len(counts.terms))
    return by_blocks(lambda rows: matrix[rows].astype(np.int64) @ marks, np.arange(matrix.shape[0]))


def representatives(rows: Integers, labels: Integers, confirmed: Flags) -> Integers:
    """Return the document whose label each row takes: a confirmed one, or else one with the commonest label."""
    _, pairs, sizes = np.unique(rows * (labels.max(initial=0) + 1) + labels, return_inverse=True, return_counts=True)
    order = np.lexsort((-sizes[pairs], ~confirmed, rows))
    return order[np.flatnonzero(np.diff(rows[order], prepend=-1))]
