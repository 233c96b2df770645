"""What the examples say of each label as a whole, which a text's few nearest neighbours cannot tell."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from engine.arrays import (
    Floats,
    Integers,
    blocks,
    column_counts,
    largest_in_rows,
    per_entry,
    top,
    unit_length,
    unit_rows,
    widened,
    with_values,
    without_rows,
)
from engine.classifiers.many_labels.solver import conjugate_gradients
from engine.features.svd import leading_axes
from engine.parallel import each_block
from engine.progress import Progress

_EXAMPLES_A_LABEL = 200  # more would not move its centroid
_CENTROID_FEATURES, _LABELS_A_FEATURE = 250, 300
_LABELS_A_WORD = 50
_TOPICS, _TOPIC_LABELS, _TOPIC_FEATURES, _TOPIC_EXAMPLES = 48, 3000, 60_000, 50_000
_TOPIC_PENALTY, _TOPIC_STEPS = 1.5, 4


@dataclass(frozen=True, eq=False)
class Profiles:
    centroids: csr_array  # features × labels: each label's mean vector, of unit length
    associations: csr_array  # terms × labels: P(label | word)
    companions: csr_array  # labels × labels: P(second | first), of each label's commonest companions
    # A regression from text to the latent topics of its labels. It generalises where no example shares a word.
    topic_features: Integers
    topic_weights: Floats  # those features × topics
    label_topics: Floats  # labels × topics, of unit length

    @classmethod
    def fit(cls, vectors: csr_array, targets: csr_array, term_count: int, progress: Progress) -> Self:
        """The first `term_count` features are the words. `targets` is rows × labels; a row without any is ignored."""
        by_label, is_example = targets.T.tocsr(), np.diff(targets.indptr) > 0
        chosen = largest_in_rows(by_label, _EXAMPLES_A_LABEL)
        centroids = _by_blocks(lambda rows: unit_rows(largest_in_rows(rows @ vectors, _CENTROID_FEATURES)), chosen)
        progress.advance(0.3)
        holders = without_rows(vectors[:, :term_count], ~is_example).T.tocsr()
        holders.data[:] = 1
        associations = _by_blocks(lambda rows: largest_in_rows(rows @ targets, _LABELS_A_WORD), holders)
        associations.data /= per_entry(associations, np.diff(holders.indptr) + np.float32(2))
        companions = _by_blocks(lambda rows: largest_in_rows(rows @ targets, _LABELS_A_WORD), by_label)
        own = companions.indices == per_entry(companions, np.arange(companions.shape[0]))
        companions.data *= ~own / per_entry(companions, np.diff(by_label.indptr) + np.float32(3))
        progress.advance(0.4)
        features = np.sort(top(column_counts(vectors).astype(float), _TOPIC_FEATURES))
        label_topics = _label_topics(centroids[:, features], np.diff(by_label.indptr), progress)
        rows = np.flatnonzero(is_example)[:: -(-is_example.sum() // _TOPIC_EXAMPLES)]
        wanted = (targets[rows] @ label_topics) / np.maximum(targets[rows].sum(axis=1), 1)[:, None]
        progress.advance(0.6)
        weights = _ridge(vectors[rows][:, features], wanted, progress)
        return cls(
            largest_in_rows(centroids.T.tocsr(), _LABELS_A_FEATURE),
            associations,
            companions,
            features,
            weights,
            label_topics,
        )

    def with_more_labels(self, count: int) -> Self:
        centroids, associations = widened(self.centroids, count), widened(self.associations, count)
        label_topics = np.pad(self.label_topics, [(0, count - len(self.label_topics)), (0, 0)])
        companions = self.companions.copy()
        companions.resize(count, count)
        return replace(
            self, centroids=centroids, associations=associations, companions=companions, label_topics=label_topics
        )

    def topics(self, vectors: csr_array) -> Floats:
        predicted: Floats = vectors[:, self.topic_features] @ self.topic_weights
        return predicted

    def word_votes(self, vectors: csr_array) -> csr_array:
        """Return queries × labels: the words' squared probabilities for the label, summed by the words' weights."""
        words = unit_rows(vectors[:, : self.associations.shape[0]])
        return words @ self._squared_associations

    @cached_property
    def _squared_associations(self) -> csr_array:
        return with_values(self.associations, self.associations.data**2)


def _by_blocks(compute: Callable[[csr_array], csr_array], rows: csr_array) -> csr_array:
    """Bound the size of the products before they are pruned."""
    return vstack(each_block(lambda part: compute(rows[part]), blocks(rows.shape[0], 1000)), format="csr")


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

    return np.hstack(each_block(solve, map(np.ascontiguousarray, np.array_split(targets, 2, axis=1))))
