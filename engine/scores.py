"""Scores as they cross from one module to another: the best few labels of each document."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, by_blocks, per_entry

NO_LABEL = -1


@dataclass(frozen=True, eq=False)
class TopK:
    """Two n × k arrays, best first. A document with fewer than k labels is padded with NO_LABEL and 0."""

    labels: Integers
    values: Floats

    @classmethod
    def of_dense(cls, scores: Floats, k: int) -> Self:
        """Ties keep the order of the columns."""
        rows = np.arange(len(scores))
        labels = by_blocks(lambda part: np.argsort(-scores[part], axis=1, kind="stable")[:, :k].astype(np.int32), rows)
        return cls(labels, np.take_along_axis(scores, labels, axis=1))

    @classmethod
    def of_sparse(cls, scores: csr_array, k: int) -> Self:
        rows = per_entry(scores, np.arange(scores.shape[0]))
        order = np.lexsort((-scores.data, rows))
        ranks = np.arange(scores.nnz) - scores.indptr[rows]
        best, places = order[ranks < k], (rows[ranks < k], ranks[ranks < k])
        found = cls(np.full((scores.shape[0], k), NO_LABEL, np.int32), np.zeros((scores.shape[0], k), np.float32))
        found.labels[places], found.values[places] = scores.indices[best], scores.data[best]
        return found

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(np.concatenate([part.labels for part in parts]), np.concatenate([part.values for part in parts]))

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def best(self) -> Integers:
        return self.labels[:, 0]

    def take(self, rows: Integers | slice) -> Self:
        return type(self)(self.labels[rows], self.values[rows])

    def sparse(self, label_count: int) -> csr_array:
        given = self.labels != NO_LABEL
        starts = np.concatenate([[0], np.cumsum(given.sum(axis=1))]).astype(np.int32)
        return csr_array((self.values[given], self.labels[given], starts), shape=(len(self), label_count))


@dataclass(frozen=True)
class Rates:
    """Precision, recall and F1 as scikit-learn defines them, with an entry for each label."""

    support: Integers  # the documents that have the label
    predicted: Integers  # those that were given it
    correct: Integers  # both

    @property
    def precision(self) -> Floats:
        return self.correct / np.maximum(self.predicted, 1)

    @property
    def recall(self) -> Floats:
        return self.correct / np.maximum(self.support, 1)

    @property
    def f1(self) -> Floats:
        return self.correct / np.maximum((self.support + self.predicted) / 2, 0.5)


def rates(truth: Integers, answers: Integers, class_count: int) -> Rates:
    counted = truth, answers[answers != NO_LABEL], truth[truth == answers]
    return Rates(*(np.bincount(labels, minlength=class_count) for labels in counted))
