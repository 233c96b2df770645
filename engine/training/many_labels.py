"""The neighbour ranker: the recommended method for whole class numbers and for subjects.

Its parts are in `classifiers/many_labels`. Here they are fitted, and tested on examples that are held out.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self, TypeVar

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, Parameters, blocks, one_hot, picked, without_rows
from engine.classifiers.many_labels.names import Names
from engine.classifiers.many_labels.reranker import fit_reranker, rerank
from engine.classifiers.many_labels.shortlist import NAMED, Encoded, Shortlist, Shortlister
from engine.evaluation.tree import ClassTree
from engine.features.counts import Counts
from engine.features.neighbour_index import NeighbourIndex
from engine.features.vectorizer import Vectorizer
from engine.features.vocabulary import Vocabulary
from engine.messages import Message
from engine.parallel import each, release_memory
from engine.progress import SILENT, Progress
from engine.schemes.taxonomy import Taxonomy
from engine.scores import NO_LABEL, Answers, TopK
from engine.training.dataset import Dataset
from engine.training.example_vectors import ExampleVectors

Result = TypeVar("Result")

TESTED = 6000  # examples: enough for the reranker, and for figures within about a point
_FEWEST_TESTED = 2000  # in between, a third of the examples are tested, which takes two folds
_FOLDS = 6  # at most one part in so many is held out at a time
_TREE_LEVELS = 5  # whose votes the reranker sees
_SHOWN_NEIGHBOURS, _NEAREST = 20, 5
_TWIN = 0.95  # the cosine from which a text is taken for one that the corpus has
_ROWS_AT_ONCE = 256
_LEARNING = Message("Learning from the examples")
_TESTING = Message("Testing on documents that were set aside")


@dataclass(frozen=True, eq=False)
class Encoder:
    vectorizer: Vectorizer
    names: Names | None

    def encode(self, counts: Counts, progress: Progress = SILENT) -> Encoded:
        matches = self.names.matches(counts) if self.names else ()
        return Encoded(self.vectorizer.transform(counts, progress), matches, counts.embeddings)


@dataclass(frozen=True, eq=False)
class Reranking:
    """Turns shortlists into answers."""

    networks: list[Parameters]  # whose probabilities are averaged
    tree: ClassTree

    def answers(self, shortlist: Shortlist) -> Answers:
        probabilities = np.mean([rerank(network, shortlist.evidence) for network in self.networks], axis=0)
        ranked = TopK(shortlist.labels, probabilities * (shortlist.labels != NO_LABEL)).sorted()
        cosines, neighbours = shortlist.neighbours.values, shortlist.neighbours.first(_SHOWN_NEIGHBOURS)
        return Answers(self.tree.closest_first(ranked), [], cosines[:, :_NEAREST].mean(axis=1), neighbours)


@dataclass(frozen=True, eq=False)
class Newcomers:
    """Examples that a ranker takes in after its training."""

    new_classes: list[str]  # numbered after the ranker's own
    vectors: csr_array
    targets: csr_array
    main_labels: Integers
    keys: Integers


@dataclass(frozen=True, eq=False)
class NeighbourRanker:
    classes: list[str]
    encoder: Encoder
    shortlister: Shortlister
    reranking: Reranking
    main_labels: Integers  # of each row of the index
    twin_agreement: float | None  # how often two copies in the corpus have the same class; None for subjects
    keys: Integers | None  # of each row's example, or -1. A model for others has none.
    taken_in: int = 0  # changed examples, since the last training

    @property
    def vocabulary(self) -> Vocabulary:
        return self.encoder.vectorizer.vocabulary

    def answers(self, counts: Counts, progress: Progress = SILENT) -> Answers:
        texts = self.encoder.encode(counts, progress.quiet())
        answers = Answers.joined(
            _in_blocks(lambda block: self.reranking.answers(self.shortlister.shortlist(block)), texts, progress)
        )
        if self.twin_agreement is not None and answers.neighbours:
            twins = np.flatnonzero(answers.neighbours.values[:, 0] >= _TWIN)
            _promote(answers.ranked, twins, self.main_labels[answers.neighbours.best[twins]], self.twin_agreement)
        return answers

    def newcomers(self, dataset: Dataset) -> Newcomers:
        places = {label: place for place, label in enumerate(self.classes)}
        columns = np.array([places.setdefault(label, len(places)) for label in dataset.classes], np.int32)
        vectors, targets = self.shortlister.index.vectors[:0], csr_array((0, len(places)), dtype=np.float32)
        if len(dataset):
            vectors = self.encoder.vectorizer.transform(dataset.counts)
            targets = dataset.all_targets @ one_hot(columns, len(places))
        return Newcomers(list(places)[len(self.classes) :], vectors, targets, columns[dataset.labels], dataset.keys)

    def updated(self, changed: Integers, newcomers: Newcomers, taxonomy: Taxonomy) -> Self:
        """Drop the examples with these keys, and add the newcomers."""
        assert self.keys is not None and self.shortlister.index.added is None
        classes, dropped, names = self.classes + newcomers.new_classes, np.isin(self.keys, changed), self.encoder.names
        tree = self.reranking.tree
        if newcomers.new_classes:
            tree = ClassTree.of(taxonomy, classes, tree.nodes.shape[1])
        ancestors = tree.nodes[:, :_TREE_LEVELS]
        return replace(
            self,
            classes=classes,
            encoder=replace(self.encoder, names=names and replace(names, label_count=len(classes))),
            shortlister=self.shortlister.updated(
                dropped, newcomers.vectors, newcomers.targets, self.encoder.vectorizer, ancestors
            ),
            reranking=replace(self.reranking, tree=tree),
            main_labels=np.concatenate([self.main_labels, newcomers.main_labels]),
            keys=np.concatenate([np.where(dropped, -1, self.keys), newcomers.keys]),
            taken_in=len(changed),
        )

    def for_others(self) -> Self:
        """Return it without keys, and without the examples that have been dropped."""
        return replace(self, keys=None, shortlister=self.shortlister.compacted() if self.taken_in else self.shortlister)


def fit_ranker(
    dataset: Dataset,
    seed: int = 0,
    progress: Progress = SILENT,
    fold_count: int | None = None,
    shared: ExampleVectors | None = None,
) -> tuple[NeighbourRanker, Answers, Integers]:
    """Also return out-of-sample answers, and the rows that they are for: a sample, if there are many."""
    encoding, testing, fitting = progress.split(1 if shared else 2, 6, 2)
    folds = _Folds.of(dataset, shared or ExampleVectors.of(dataset.counts, encoding))
    reranking, answers, rows = folds.fit_reranking(seed, fold_count or _FOLDS, testing)
    shortlister = folds.shortlister(None, fitting.during(_LEARNING))
    labels, keys = folds.spread(dataset.labels, 0), folds.spread(dataset.keys, -1) if dataset.documents else None
    agreement = _twin_agreement(dataset) if dataset.names is None else None
    ranker = NeighbourRanker(dataset.classes, folds.encoder, shortlister, reranking, labels, agreement, keys)
    return ranker, answers, rows


def out_of_sample_answers(dataset: Dataset, rows: Integers, progress: Progress = SILENT, kept: int = 5) -> Answers:
    """Return the `kept` best labels of these rows, each from examples that are neither it nor its near-copies."""
    encoding, fitting, testing = progress.split(1, 3, 1 + 3 * len(rows) / TESTED)
    texts = ExampleVectors.of(dataset.counts, encoding)
    folds = _Folds.of(dataset, texts.for_all_rows() if len(rows) == len(dataset) else texts)
    reranking = folds.fit_reranking(0, _FOLDS, fitting)[0]

    def answer(shortlist: Shortlist) -> Answers:
        return reranking.answers(shortlist).brief(kept)

    return Answers.joined(folds.held_out(rows, _FOLDS, answer, testing))


@dataclass(frozen=True, eq=False)
class _Folds:
    """What all the folds share. The examples' rows may be more than the dataset's; the others have no targets."""

    dataset: Dataset
    places: Integers  # of the dataset's rows among the examples'
    encoder: Encoder
    examples: Encoded
    index: NeighbourIndex
    targets: csr_array
    tree: ClassTree
    neighbour_count: int

    @classmethod
    def of(cls, dataset: Dataset, texts: ExampleVectors) -> Self:
        places, names = texts.rows_of(dataset), Names.fit(dataset.names) if dataset.names else None
        spread = one_hot(places, texts.vectors.shape[0]).T.tocsr()
        # Of an example, only the labels that it plainly names are needed. The rest would take much memory.
        named = tuple(spread @ matches for matches in names.matches(dataset.counts, NAMED)) if names else ()
        return cls(
            dataset,
            places,
            Encoder(texts.vectorizer, names),
            Encoded(texts.vectors, named, texts.embeddings),
            texts.index_of(np.diff(spread.indptr) > 0),
            spread @ dataset.all_targets,
            ClassTree.of(dataset.taxonomy, dataset.classes),
            texts.neighbour_count,
        )

    def spread(self, values: Integers, others: int) -> Integers:
        """Turn a value for each of the dataset's rows into one for each of the examples' rows."""
        spread = np.full(len(self.examples), others)
        spread[self.places] = values
        return spread

    def shortlister(self, rows: Integers | None, progress: Progress) -> Shortlister:
        """Fit one to these rows of the dataset, or to all."""
        dataset, index, targets = self.dataset, self.index, self.targets
        if rows is not None:
            unseen = self.spread(np.bincount(rows, minlength=len(dataset)), 1) == 0
            index, targets = index.without(unseen), without_rows(targets, unseen)
        release_memory()
        listed = np.zeros(len(dataset.classes), bool) if dataset.listed is None else dataset.listed
        vectorizer, ancestors = self.encoder.vectorizer, self.tree.nodes[:, :_TREE_LEVELS]
        fitted = Shortlister.fit(self.examples, index, targets, vectorizer, ancestors, listed, progress)
        share = 1.0 if rows is None else len(rows) / len(dataset)
        return replace(fitted, share=share, neighbour_count=self.neighbour_count)

    def held_out(
        self, rows: Integers, fold_count: int, then: Callable[[Shortlist], Result], progress: Progress
    ) -> list[Result]:
        """Return `then` of the shortlists of successive blocks of the rows, each made without having seen the block."""

        def fold(tested: Integers, share: Progress) -> list[Result]:
            fitting, testing = share.split(len(self.dataset), 10 * len(tested))
            shortlister = self.shortlister(self.dataset.apart_from(tested), fitting.during(_LEARNING))
            texts, names = self.examples.take(self.places[tested]), self.encoder.names
            texts = replace(texts, name_matches=names.matches(self.dataset.counts.take(tested)) if names else ())
            return _in_blocks(lambda block: then(shortlister.shortlist(block)), texts, testing.during(_TESTING))

        parts = [rows[part] for part in blocks(len(rows), -(-len(self.dataset.heads) // fold_count))]
        return list(chain.from_iterable(map(fold, parts, progress.split(*[1] * len(parts)))))

    def fit_reranking(self, seed: int, fold_count: int, progress: Progress) -> tuple[Reranking, Answers, Integers]:
        """One network is fitted to each half of the held-out rows, and is tested on the other."""
        heads = self.dataset.heads
        rows = np.random.default_rng(seed).permutation(heads)[: np.clip(len(heads) // 3, _FEWEST_TESTED, TESTED)]
        shortlist = Shortlist.joined(self.held_out(rows, fold_count, lambda shortlist: shortlist, progress))
        offered = shortlist.labels != NO_LABEL
        right = picked(self.dataset.all_targets[rows], shortlist.labels.clip(0)) > 0
        halves = np.arange(0, len(rows), 2), np.arange(1, len(rows), 2)

        def fit(half: Integers) -> Parameters:
            return fit_reranker(shortlist.evidence[half][offered[half]], right[half][offered[half]], seed, progress)

        networks = each(fit, halves)
        crossed = zip(networks[::-1], halves, strict=True)
        answers = [Reranking([network], self.tree).answers(shortlist.take(half)) for network, half in crossed]
        rows = rows[np.concatenate(halves)]
        return Reranking(networks, self.tree), Answers.joined(answers).take(np.argsort(rows)), np.sort(rows)


def _in_blocks(work: Callable[[Encoded], Result], texts: Encoded, progress: Progress) -> list[Result]:
    def run(part: slice) -> Result:
        progress.advance(part.start / len(texts))
        return work(texts.take(part))

    first, *others = blocks(len(texts), _ROWS_AT_ONCE)
    return [run(first), *each(run, others)]  # the first alone, since it fills the shortlister's caches


def _twin_agreement(dataset: Dataset) -> float:
    groups = dataset.rows if dataset.groups is None else dataset.groups[dataset.rows]
    order = np.argsort(groups, kind="stable")
    firsts = np.flatnonzero(np.diff(groups[order]) == 0)
    firsts = firsts[np.unique(groups[order[firsts]], return_index=True)[1]]  # one pair of each group
    agreeing = dataset.document_labels[order[firsts]] == dataset.document_labels[order[firsts + 1]]
    return float(agreeing.sum() + 1) / (len(agreeing) + 2)


def _promote(ranked: TopK, rows: Integers, labels: Integers, probability: float) -> None:
    """Put each label first in its row, with at least this probability. The others give way in proportion."""
    for row, label in zip(rows.tolist(), labels.tolist(), strict=True):
        others = ranked.labels[row] != label
        own: Floats = ranked.values[row, ~others].sum()
        raised, kept = max(float(own), probability), np.flatnonzero(others)[: len(others) - 1]
        ranked.values[row] = raised, *ranked.values[row, kept] * (1 - raised) / max(1 - own, 1e-6)
        ranked.labels[row] = label, *ranked.labels[row, kept]
