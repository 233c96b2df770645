"""The neighbour ranker: the recommended method for whole class numbers and for subjects.

Its parts are in `classifiers/many_labels`. Here they are fitted, and tested on examples that are held out.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, Parameters, blocks, one_hot
from engine.classifiers.many_labels.names import Names
from engine.classifiers.many_labels.reranker import fit_reranker, rerank
from engine.classifiers.many_labels.shortlist import NAMED, Encoded, Shortlist, Shortlister, picked
from engine.evaluation.tree import ClassTree
from engine.features.counts import Counts
from engine.features.neighbour_index import Vectorizer
from engine.features.vocabulary import Vocabulary
from engine.messages import Message
from engine.parallel import each_block
from engine.progress import SILENT, Progress
from engine.scores import NO_LABEL, Answers, TopK
from engine.training.dataset import Dataset
from engine.training.memory import refuse_if_too_large

Result = TypeVar("Result")

TESTED = 6000  # examples: enough for the reranker, and for figures within about a point
_FEWEST_TESTED = 2000  # in between, a third of the examples are tested, which takes two folds
_FOLDS = 6  # at most one part in so many is held out at a time
_TREE_LEVELS = 5  # whose votes the reranker sees
_SHOWN_NEIGHBOURS, _NEAREST = 20, 5
_TWIN = 0.95  # the cosine from which a text is taken for one that the corpus has
_ROWS_AT_ONCE = 256
_ENCODING = Message("Weighing the words of each example")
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
class NeighbourRanker:
    classes: list[str]
    encoder: Encoder
    shortlister: Shortlister
    reranking: Reranking
    main_labels: Integers  # of each example
    twin_agreement: float | None  # how often two copies in the corpus have the same class; None for subjects
    keys: Integers | None  # of the examples. A model for others has none.
    taken_in: int = 0  # changed examples, since the last training

    @property
    def vocabulary(self) -> Vocabulary:
        return self.encoder.vectorizer.vocabulary

    def answers(self, counts: Counts, progress: Progress = SILENT) -> Answers:
        texts = self.encoder.encode(counts, progress.quiet())
        answers = Answers.joined(_answer(self.shortlister, self.reranking, texts, progress))
        if self.twin_agreement is not None and answers.neighbours:
            twins = np.flatnonzero(answers.neighbours.values[:, 0] >= _TWIN)
            _promote(answers.ranked, twins, self.main_labels[answers.neighbours.best[twins]], self.twin_agreement)
        return answers

    def updated(self, changed: Integers, newcomers: Dataset) -> "NeighbourRanker":
        """Drop the examples with these keys, and add the newcomers. A new label is known only through its examples."""
        assert self.keys is not None
        places = {label: place for place, label in enumerate(self.classes)}
        columns = np.array([places.setdefault(label, len(places)) for label in newcomers.classes], np.int32)
        classes, dropped, names = list(places), np.isin(self.keys, changed), self.encoder.names
        tree = self.reranking.tree
        if len(classes) > len(self.classes):
            tree = ClassTree.of(newcomers.taxonomy, classes, tree.nodes.shape[1])
        vectors, targets = self.shortlister.index.vectors[:0], csr_array((0, len(classes)), dtype=np.float32)
        if len(newcomers):
            vectors = self.encoder.vectorizer.transform(newcomers.counts)
            targets = newcomers.all_targets @ one_hot(columns, len(classes))
        return replace(
            self,
            classes=classes,
            encoder=replace(self.encoder, names=names and replace(names, label_count=len(classes))),
            shortlister=self.shortlister.updated(dropped, vectors, targets, tree.nodes[:, :_TREE_LEVELS]),
            reranking=replace(self.reranking, tree=tree),
            main_labels=np.concatenate([self.main_labels, columns[newcomers.labels]]),
            keys=np.concatenate([np.where(dropped, -1, self.keys), newcomers.keys]),
            taken_in=self.taken_in + len(changed),
        )


def fit_ranker(
    dataset: Dataset, seed: int = 0, progress: Progress = SILENT, fold_count: int | None = None
) -> tuple[NeighbourRanker, Answers, Integers]:
    """Also return out-of-sample answers, and the rows that they are for: a sample, if there are many."""
    encoding, testing, fitting = progress.split(2, 6, 2)
    learner = _Learner.of(dataset, encoding.during(_ENCODING))
    reranking, answers, rows = learner.fit_reranking(seed, fold_count or _FOLDS, testing)
    shortlister = learner.shortlister(None, fitting.during(_LEARNING))
    keys = dataset.keys if dataset.documents else None
    agreement = _twin_agreement(dataset) if dataset.names is None else None
    ranker = NeighbourRanker(dataset.classes, learner.encoder, shortlister, reranking, dataset.labels, agreement, keys)
    return ranker, answers, rows


def out_of_sample_answers(dataset: Dataset, rows: Integers, progress: Progress = SILENT) -> Answers:
    """Return answers for these rows, in their order, each from examples that are neither it nor its near-copies."""
    encoding, fitting, testing = progress.split(1, 3, 1 + 3 * len(rows) / TESTED)
    learner = _Learner.of(dataset, encoding.during(_ENCODING))
    reranking, parts = learner.fit_reranking(0, _FOLDS, fitting)[0], []
    for tested, shortlister, inner in learner.folds(rows, _FOLDS, testing):
        parts += _answer(shortlister, reranking, learner.as_queries(tested), inner)
    # Its neighbours are numbered within each fold, and so mean nothing outside.
    return replace(Answers.joined(parts), neighbours=None)


@dataclass(frozen=True, eq=False)
class _Learner:
    """What all the folds share, since no label plays a part in it."""

    dataset: Dataset
    encoder: Encoder
    examples: Encoded
    tree: ClassTree

    @classmethod
    def of(cls, dataset: Dataset, progress: Progress) -> Self:
        refuse_if_too_large(dataset, by_neighbours=True)
        encoder = Encoder(Vectorizer.fit(dataset.counts), Names.fit(dataset.names) if dataset.names else None)
        tree = ClassTree.of(dataset.taxonomy, dataset.classes)
        # Of an example, only the labels that it plainly names are needed. The rest would take much memory.
        named = encoder.names.matches(dataset.counts, NAMED) if encoder.names else ()
        examples = Encoded(encoder.vectorizer.transform(dataset.counts, progress), named, dataset.counts.embeddings)
        return cls(dataset, encoder, examples, tree)

    def as_queries(self, rows: Integers) -> Encoded:
        names = self.encoder.names
        return replace(
            self.examples.take(rows), name_matches=names.matches(self.dataset.counts.take(rows)) if names else ()
        )

    def shortlister(self, rows: Integers | None, progress: Progress) -> Shortlister:
        """Fit one to these rows, or to all."""
        dataset, examples, targets = self.dataset, self.examples, self.dataset.all_targets
        if rows is not None:
            examples, targets = examples.take(rows), targets[rows]
        listed = np.zeros(len(dataset.classes), bool) if dataset.listed is None else dataset.listed
        term_count = len(self.encoder.vectorizer.vocabulary.terms)
        fitted = Shortlister.fit(examples, targets, term_count, self.tree.nodes[:, :_TREE_LEVELS], listed, progress)
        return replace(fitted, share=len(examples) / len(dataset))

    def folds(self, rows: Integers, count: int, progress: Progress) -> Iterator[tuple[Integers, Shortlister, Progress]]:
        """Yield successive parts of the rows, each with a shortlister that has not seen it."""
        parts = list(blocks(len(rows), -(-len(self.dataset.heads) // count)))
        for part, share in zip(parts, progress.split(*[1] * len(parts)), strict=True):
            fitting, testing = share.split(len(self.dataset), 10 * len(rows[part]))
            learned = self.dataset.apart_from(rows[part])
            yield rows[part], self.shortlister(learned, fitting.during(_LEARNING)), testing.during(_TESTING)

    def fit_reranking(self, seed: int, fold_count: int, progress: Progress) -> tuple[Reranking, Answers, Integers]:
        """One network is fitted to each half of the held-out rows, and is tested on the other."""
        heads, parts = self.dataset.heads, []
        rows = np.random.default_rng(seed).permutation(heads)[: np.clip(len(heads) // 3, _FEWEST_TESTED, TESTED)]
        for tested, shortlister, inner in self.folds(rows, fold_count, progress):
            parts += _in_blocks(shortlister.shortlist, self.as_queries(tested), inner)
        shortlist = Shortlist.joined(parts)
        offered = shortlist.labels != NO_LABEL
        right = picked(self.dataset.all_targets[rows], shortlist.labels.clip(0)) > 0
        halves = np.arange(0, len(rows), 2), np.arange(1, len(rows), 2)

        def fit(half: Integers) -> Parameters:
            return fit_reranker(shortlist.evidence[half][offered[half]], right[half][offered[half]], seed, progress)

        networks = each_block(fit, halves)
        crossed = zip(networks[::-1], halves, strict=True)
        answers = [Reranking([network], self.tree).answers(shortlist.take(half)) for network, half in crossed]
        rows = rows[np.concatenate(halves)]
        return Reranking(networks, self.tree), Answers.joined(answers).take(np.argsort(rows)), np.sort(rows)


def _answer(shortlister: Shortlister, reranking: Reranking, texts: Encoded, progress: Progress) -> list[Answers]:
    return _in_blocks(lambda block: reranking.answers(shortlister.shortlist(block)), texts, progress)


def _in_blocks(work: Callable[[Encoded], Result], texts: Encoded, progress: Progress) -> list[Result]:
    def run(part: slice) -> Result:
        progress.advance(part.start / len(texts))
        return work(texts.take(part))

    first, *others = blocks(len(texts), _ROWS_AT_ONCE)
    return [run(first), *each_block(run, others)]  # the first alone, since it fills the shortlister's caches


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
