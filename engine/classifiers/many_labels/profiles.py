"""What the examples say of each label as a whole, which a text's few nearest neighbours cannot tell."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from engine.arrays import (
    Flags,
    Floats,
    Integers,
    blocks,
    by_columns,
    column_counts,
    largest_in_rows,
    per_entry,
    picked,
    top,
    unit_length,
    unit_rows,
    widened,
    with_values,
    without_rows,
)
from engine.classifiers.many_labels.solver import conjugate_gradients
from engine.features.svd import leading_axes
from engine.features.vectorizer import Vectorizer
from engine.parallel import each
from engine.progress import Progress
from engine.scores import NO_LABEL, TopK

# More examples would not move a label's centroid. Of long texts, fewer give it as many entries.
_EXAMPLES_A_LABEL, _FEWEST_A_LABEL, _ENTRIES_A_LABEL = 200, 60, 15_000
# Each of these keeps only so many of the weightiest entries, so that a model's size and a text's cost are bounded.
_CENTROID_FEATURES, _LABELS_A_FEATURE = 250, 100
_LABELS_A_WORD, _LABELS_A_PAIR, _VOTES_A_WORD, _COMPANIONS = 400, 20, 50, 50
_ASKED_WORDS, _ASKED_PAIRS = 12, 6  # of a text
_UNSEEN_HOLDERS, _UNSEEN_EXAMPLES = 2, 3  # added to a feature's or a label's count, so that one example proves little
_TOPICS = 48
_TOPIC_LABELS, _TOPIC_FEATURES, _TOPIC_EXAMPLES = 3000, 60_000, 50_000  # the most that the topics are fitted on
_TOPIC_ENTRIES = 4_500_000  # of those examples' vectors, so long texts need fewer
_TOPIC_PENALTY, _TOPIC_STEPS = 1.5, 4  # of their ridge regression, which need only be rough


@dataclass(frozen=True, eq=False)
class Profiles:
    centroids: csr_array  # features × labels: each label's mean vector, of unit length
    associations: csr_array  # terms × labels: P(label | word)
    companions: csr_array  # labels × labels: P(second | first), of each label's commonest companions
    # A regression from text to the latent topics of its labels. It generalises where no example shares a word.
    topic_features: Integers
    topic_weights: Floats  # those features × topics
    label_topics: Floats  # labels × topics, of unit length
    pair_associations: csr_array | None = None  # None in the earliest models of format 2

    @classmethod
    def fit(cls, vectors: csr_array, targets: csr_array, vectorizer: Vectorizer, progress: Progress) -> Self:
        """Fit the profiles to the vectors. `targets` is rows × labels, and a row without any is ignored."""
        by_label, is_example = targets.T.tocsr(), np.diff(targets.indptr) > 0
        centroids = _centroids(vectors, by_label)
        progress.advance(0.3)
        words = associations(vectors, vectorizer.word_columns, targets, _LABELS_A_WORD)
        pairs = associations(vectors, vectorizer.pair_columns, targets, _LABELS_A_PAIR)
        companions = _by_blocks(lambda rows: largest_in_rows(rows @ targets, _COMPANIONS), by_label)
        own = companions.indices == per_entry(companions, np.arange(companions.shape[0]))
        companions.data *= ~own / per_entry(companions, np.diff(by_label.indptr) + np.float32(_UNSEEN_EXAMPLES))
        progress.advance(0.4)
        features = np.sort(top(column_counts(vectors).astype(float), _TOPIC_FEATURES))
        label_topics = _label_topics(centroids[:, features], np.diff(by_label.indptr), progress)
        most = min(_TOPIC_EXAMPLES, int(_TOPIC_ENTRIES / _mean_length(vectors)))
        rows = np.flatnonzero(is_example)[:: -(-is_example.sum() // most)]
        wanted = (targets[rows] @ label_topics) / np.maximum(targets[rows].sum(axis=1), 1)[:, None]
        progress.advance(0.6)
        weights = _ridge(vectors[rows][:, features], wanted, progress)
        return cls(
            largest_in_rows(centroids.T.tocsr(), _LABELS_A_FEATURE),
            words,
            companions,
            features,
            weights,
            label_topics,
            pairs,
        )

    def without(self, features: Flags, labels: Flags) -> Self:
        """Return the profiles with nothing on the marked features and labels. There may be more labels than before."""

        def cleared(matrix: csr_array, rows: Flags) -> csr_array:
            kept = widened(without_rows(matrix, rows), len(labels))
            kept.data[labels[kept.indices]] = 0
            kept.eliminate_zeros()
            return kept

        companions, pairs = self.companions.copy(), self.pair_associations
        companions.resize(len(labels), len(labels))
        return replace(
            self,
            centroids=cleared(self.centroids, features),
            associations=cleared(self.associations, features[: self.associations.shape[0]]),
            companions=companions,
            label_topics=np.pad(self.label_topics, [(0, len(labels) - len(self.label_topics)), (0, 0)]),
            pair_associations=None if pairs is None else cleared(pairs, features[len(features) - pairs.shape[0] :]),
        )

    def updated(self, vectors: csr_array, targets: csr_array, renewed: Flags, vectorizer: Vectorizer) -> Self:
        """Add the words of some examples. The `renewed` labels, which must be empty, get their centroids from these."""

        def joined(old: csr_array, columns: range, frequencies: Integers) -> csr_array:
            added = associations(vectors, columns, targets, _LABELS_A_WORD)
            holders = column_counts(vectors)[columns.start : columns.stop] + _UNSEEN_HOLDERS
            return old + with_values(added, added.data * per_entry(added, holders / (holders + frequencies)))

        centroids = _centroids(vectors, without_rows(targets.T.tocsr(), ~renewed))
        pairs = self.pair_associations
        return replace(
            self,
            centroids=self.centroids + centroids.T.tocsr(),
            associations=joined(self.associations, vectorizer.word_columns, vectorizer.vocabulary.frequencies),
            label_topics=np.where(renewed[:, None], unit_length(self.topics(centroids)), self.label_topics),
            pair_associations=None
            if pairs is None
            else joined(pairs, vectorizer.pair_columns, vectorizer.pair_frequencies),
        )

    def topics(self, vectors: csr_array) -> Floats:
        predicted: Floats = vectors[:, self.topic_features] @ self.topic_weights
        return predicted

    def word_votes(self, vectors: csr_array) -> csr_array:
        """Return queries × labels: the words' squared probabilities for the label, summed by the words' weights."""
        words = unit_rows(vectors[:, : self.associations.shape[0]])
        return words @ self._squared_associations

    def associated(self, vectors: csr_array, labels: Integers) -> dict[str, Floats]:
        """Return named summaries, each shaped like `labels`, of what a text's words and pairs say of its candidates."""
        if self.pair_associations is None:
            return {}
        first_pair = vectors.shape[1] - self.pair_associations.shape[0]
        words, weights = _asked(vectors[:, : self.associations.shape[0]], self.associations, labels, _ASKED_WORDS)
        pairs, pair_weights = _asked(vectors[:, first_pair:], self.pair_associations, labels, _ASKED_PAIRS)
        second, best = np.unstack(np.sort(words, axis=1)[:, -2:], axis=1)
        return {
            "words": (words * weights).sum(axis=1),
            "word roots": (np.sqrt(words) * weights).sum(axis=1),
            "pair roots": (np.sqrt(pairs) * pair_weights).sum(axis=1),
            "second word": second,
            "best word": best,
            "best pair": pairs.max(axis=1),
        }

    @cached_property
    def _squared_associations(self) -> csr_array:
        likeliest = largest_in_rows(self.associations, _VOTES_A_WORD)
        return with_values(likeliest, likeliest.data**2)


def _mean_length(vectors: csr_array) -> float:
    return float(vectors.nnz + 1) / max(int(vectors.shape[0]), 1)


def _centroids(vectors: csr_array, by_label: csr_array) -> csr_array:
    most = np.clip(_ENTRIES_A_LABEL / _mean_length(vectors), _FEWEST_A_LABEL, _EXAMPLES_A_LABEL)
    chosen = largest_in_rows(by_label, int(most))
    return _by_blocks(lambda rows: unit_rows(largest_in_rows(rows @ vectors, _CENTROID_FEATURES)), chosen)


def associations(vectors: csr_array, columns: range, targets: csr_array, kept: int) -> csr_array:
    """Return features × labels: P(label | feature), for each feature's commonest labels."""

    def commonest(holders: csr_array) -> csr_array:
        holders.data[:] = 1
        together = largest_in_rows(holders @ targets, kept).sorted_indices()
        together.data /= per_entry(together, np.diff(holders.indptr) + np.float32(_UNSEEN_HOLDERS))
        return together

    return by_columns(commonest, vectors, np.diff(targets.indptr) > 0, columns)


def _asked(vectors: csr_array, known: csr_array, labels: Integers, count: int) -> tuple[Floats, Floats]:
    """Return texts × features × candidates: P(label | feature) for a text's weightiest features, and their weights."""
    features = TopK.of_sparse(largest_in_rows(vectors, count), count)
    rows = features.labels.ravel()
    asked, chances = np.flatnonzero(rows != NO_LABEL), np.zeros((len(rows), labels.shape[1]), np.float32)
    chances[asked] = picked(known[rows[asked]], labels[asked // count])
    return chances.reshape(len(labels), count, -1), unit_length(features.values)[:, :, None]


def _by_blocks(compute: Callable[[csr_array], csr_array], rows: csr_array) -> csr_array:
    """Return `compute(rows)`, block by block, so that the products are small until they are pruned."""
    parts = blocks(rows.shape[0], 1000) if rows.shape[0] else [slice(0)]
    return vstack(each(lambda part: compute(rows[part]), parts), format="csr")


def _label_topics(centroids: csr_array, frequencies: Integers, progress: Progress) -> Floats:
    commonest = centroids[top(frequencies.astype(float), _TOPIC_LABELS)]
    topics = unit_length(centroids @ leading_axes(commonest, _TOPICS, 0, progress))
    return unit_length(topics - (frequencies @ topics / frequencies.sum()).astype(np.float32))


def _ridge(inputs: csr_array, targets: Floats, progress: Progress) -> Floats:
    """Return the weights, by a few steps of conjugate gradients on each column of the dual problem."""

    def times(duals: Floats) -> Floats:
        progress.check()
        image: Floats = inputs @ (inputs.T @ duals) + _TOPIC_PENALTY * duals
        return image

    def solve(columns: Floats) -> Floats:
        weights: Floats = inputs.T @ conjugate_gradients(times, columns, _TOPIC_STEPS, axis=0)
        return weights

    return np.hstack(each(solve, map(np.ascontiguousarray, np.array_split(targets, 2, axis=1))))
