"""Precision, recall and F1, as scikit-learn defines them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers

NO_CLASS = -1  # the answer for a file that could not be read; it counts as wrong


@dataclass(frozen=True)
class ClassMetrics:
    precision: float
    recall: float
    f1: float
    support: int  # the documents that belong to the class
    predicted: int  # those that were given it
    correct: int  # both


@dataclass(frozen=True)
class Metrics:
    accuracy: float
    macro_f1: float
    classes: dict[str, ClassMetrics]  # those that are true of, or predicted for, at least one document

    @property
    def document_count(self) -> int:
        return sum(it.support for it in self.classes.values())


@dataclass(frozen=True)
class Rates:
    """The fields of ClassMetrics, each for all classes."""

    precision: Floats
    recall: Floats
    f1: Floats
    support: Integers
    predicted: Integers
    correct: Integers


def rates(truth: Integers, answers: Integers, class_count: int) -> Rates:
    support = np.bincount(truth, minlength=class_count)
    predicted = np.bincount(answers[answers != NO_CLASS], minlength=class_count)
    correct = np.bincount(truth[truth == answers], minlength=class_count)
    precision, recall = correct / np.maximum(predicted, 1), correct / np.maximum(support, 1)
    return Rates(precision, recall, 2 * correct / np.maximum(support + predicted, 1), support, predicted, correct)


def measure(truth: Integers, answers: Integers, classes: Sequence[str]) -> Metrics:
    found = rates(truth, answers, len(classes))
    rows = zip(classes, *(column.tolist() for column in vars(found).values()), strict=True)
    by_class = {label: row for label, *figures in rows if (row := ClassMetrics(*figures)).support or row.predicted}
    macro_f1 = sum(it.f1 for it in by_class.values()) / max(len(by_class), 1)
    return Metrics(int(found.correct.sum()) / max(len(truth), 1), macro_f1, by_class)
