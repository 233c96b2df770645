"""The neighbour ranker: the recommended method for whole class numbers and for subjects.

Its parts are in `classifiers/many_labels`, and `many_labels.py` fits them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, Parameters, blocks, one_hot
from engine.classifiers.many_labels.names import Names
from engine.classifiers.many_labels.reranker import rerank
from engine.classifiers.many_labels.shortlist import (
    Encoded,
    Shortlist,
    Shortlister,
)
from engine.classifiers.many_labels.side import SideEncoder
from engine.evaluation.tree import ClassHierarchy
from engine.features.counts import Counts
from engine.features.side_evidence import Side
from engine.features.vectorizer import Vectorizer
from engine.features.vocabulary import Vocabulary
from engine.parallel import each
from engine.progress import SILENT, Progress
from engine.schemes.taxonomy import Taxonomy
from engine.scores import NO_LABEL, Answers, TopK
from engine.training.dataset import Dataset

Result = TypeVar("Result")

TREE_LEVELS = 5  # whose votes the reranker sees
_SHOWN_NEIGHBOURS = 20
_NEAREST = 5  # neighbours, whose mean cosine is a text's affinity
_TWIN = 0.95  # the cosine from which a text is taken for one that the corpus has
_ROWS_AT_ONCE = 256


@dataclass(frozen=True, eq=False)
class QueryEncoder:
    vectorizer: Vectorizer
    names: Names | None
    side: SideEncoder | None = None

    def encode(self, counts: Counts, progress: Progress = SILENT) -> Encoded:
        matches = self.names.matches(counts) if self.names else ()
        return Encoded(self.vectorizer.transform(counts, progress), matches, counts.embeddings)


@dataclass(frozen=True, eq=False)
class Reranking:
    """Turns shortlists into answers."""

    networks: list[Parameters]  # whose probabilities are averaged
    columns: list[str]  # the names of their inputs, in order
    tree: ClassHierarchy
    # A text on a topic that the examples lack has near neighbours by chance, but they do not agree on a division.
    affinity_needs_agreement: bool = False

    def answers(self, shortlist: Shortlist) -> Answers:
        evidence = shortlist.evidence(self.columns)
        probabilities = np.mean([rerank(network, evidence) for network in self.networks], axis=0)
        ranked = TopK(shortlist.labels, probabilities * (shortlist.labels != NO_LABEL)).sorted()
        cosines, neighbours = shortlist.neighbours.values, shortlist.neighbours.first(_SHOWN_NEIGHBOURS)
        ranked, affinity = self.tree.closest_first(ranked), cosines[:, :_NEAREST].mean(axis=1)
        if self.affinity_needs_agreement:
            affinity *= (
                self.tree.masses(ranked)[:, :2][:, -1].clip(0, 1) if self.tree.nodes.size else ranked.values[:, 0]
            )
        return Answers(ranked, [], affinity, neighbours)


@dataclass(frozen=True, eq=False)
class Newcomers:
    """Examples that a ranker takes in after its training."""

    new_classes: list[str]  # numbered after the ranker's own
    vectors: csr_array
    targets: csr_array
    main_labels: Integers
    keys: Integers
    side: csr_array | None = None
    embeddings: Floats | None = None


@dataclass(frozen=True, eq=False)
class NeighbourRanker:
    classes: list[str]
    encoder: QueryEncoder
    shortlister: Shortlister
    reranking: Reranking
    main_labels: Integers  # of each row of the index
    twin_agreement: float | None  # how often two copies in the corpus have the same class; None for subjects
    keys: Integers | None  # of each row's example, or -1. A model for others has none.
    copies: Integers | None = None  # n × 2: the key of each example that shares a row, and that of the row
    side_reranking: Reranking | None = None  # for records with side evidence. `reranking` is for a text alone.

    @property
    def vocabulary(self) -> Vocabulary:
        return self.encoder.vectorizer.vocabulary

    def answers(self, counts: Counts, progress: Progress = SILENT, side: csr_array | None = None) -> Answers:
        """`side` is the texts' `side_vectors`. A text for which it has nothing is judged alone."""
        texts = self.encoder.encode(counts, progress.quiet())
        has_side = np.zeros(len(texts), bool) if side is None else np.diff(side.indptr) > 0
        if self.side_reranking is None or not has_side.any():
            answers = self._answers(self.reranking, texts, progress)
        else:
            alone, informed = np.flatnonzero(~has_side), np.flatnonzero(has_side)
            first, second = progress.split(len(informed), len(alone))
            parts = [self._answers(self.side_reranking, replace(texts, side=side).take(informed), first)]
            parts += [self._answers(self.reranking, texts.take(alone), second)] if len(alone) else []
            answers = Answers.joined(parts).take(np.argsort(np.concatenate([informed, alone])))
        if self.twin_agreement is not None and answers.neighbours:
            is_twin, references = answers.neighbours.values[:, 0] >= _TWIN, self.shortlister.references
            twins = np.flatnonzero(is_twin if references is None else is_twin & ~references[answers.neighbours.best])
            _promote(answers.ranked, twins, self.main_labels[answers.neighbours.best[twins]], self.twin_agreement)
        return answers

    def side_vectors(self, sides: Iterable[Side]) -> csr_array | None:
        """Return the part of these records' side evidence that the examples share. None if it learned from none."""
        encoder, examples = self.encoder.side, self.shortlister.side
        return examples.known(encoder.transform(list(sides))) if encoder and examples else None

    def _answers(self, reranking: Reranking, texts: Encoded, progress: Progress) -> Answers:
        parts = in_blocks(lambda block: reranking.answers(self.shortlister.shortlist(block)), texts, progress)
        return Answers.joined(parts)

    def with_copies(self, keys: Integers) -> Integers:
        """Return these keys, and those of all examples that share a row with one of them."""
        if self.copies is None:
            return keys
        touched = self.copies[np.isin(self.copies[:, 0], keys), 1]
        return np.union1d(keys, self.copies[np.isin(self.copies[:, 1], touched), 0])

    def newcomers(self, dataset: Dataset) -> Newcomers:
        places = {label: place for place, label in enumerate(self.classes)}
        columns = np.array([places.setdefault(label, len(places)) for label in dataset.classes], np.int32)
        vectors, targets = self.shortlister.index.vectors[:0], csr_array((0, len(places)), dtype=np.float32)
        if len(dataset):
            vectors = self.encoder.vectorizer.transform(dataset.counts)
            targets = dataset.all_targets @ one_hot(columns, len(places))
        new = list(places)[len(self.classes) :]
        side = dataset.sides.vectors if self.encoder.side and dataset.sides else None
        embeddings = dataset.counts.embeddings if len(dataset) else None
        return Newcomers(new, vectors, targets, columns[dataset.labels], dataset.keys, side, embeddings)

    def updated(self, changed: Integers, newcomers: Newcomers, taxonomy: Taxonomy) -> Self:
        """Drop the examples with these keys, and add the newcomers."""
        assert self.keys is not None and self.shortlister.index.added is None
        classes, dropped, names = self.classes + newcomers.new_classes, np.isin(self.keys, changed), self.encoder.names
        tree = self.reranking.tree
        if newcomers.new_classes:
            tree = ClassHierarchy.of(taxonomy, classes, tree.nodes.shape[1])
        ancestors = tree.nodes[:, :TREE_LEVELS]
        texts = Encoded(newcomers.vectors, (), newcomers.embeddings, newcomers.side)
        return replace(
            self,
            classes=classes,
            encoder=replace(self.encoder, names=names and replace(names, label_count=len(classes))),
            shortlister=self.shortlister.updated(dropped, texts, newcomers.targets, self.encoder.vectorizer, ancestors),
            reranking=replace(self.reranking, tree=tree),
            side_reranking=self.side_reranking and replace(self.side_reranking, tree=tree),
            main_labels=np.concatenate([self.main_labels, newcomers.main_labels]),
            keys=np.concatenate([np.where(dropped, -1, self.keys), newcomers.keys]),
        )


def in_blocks(work: Callable[[Encoded], Result], texts: Encoded, progress: Progress) -> list[Result]:
    def run(part: slice) -> Result:
        progress.advance(part.start / len(texts))
        return work(texts.take(part))

    first, *others = blocks(len(texts), _ROWS_AT_ONCE)
    return [run(first), *each(run, others)]  # the first alone, since it fills the shortlister's caches


def _promote(ranked: TopK, rows: Integers, labels: Integers, probability: float) -> None:
    """Put each label first in its row, with at least this probability. The others give way in proportion."""
    for row, label in zip(rows.tolist(), labels.tolist(), strict=True):
        others = ranked.labels[row] != label
        own: Floats = ranked.values[row, ~others].sum()
        raised, kept = max(float(own), probability), np.flatnonzero(others)[: len(others) - 1]
        ranked.values[row] = raised, *ranked.values[row, kept] * (1 - raised) / max(1 - own, 1e-6)
        ranked.labels[row] = label, *ranked.labels[row, kept]
