"""Accuracy, and each class's precision, recall and F1."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.arrays import Integers
from engine.scores import Rates, rates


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
        return sum(metrics.support for metrics in self.classes.values())


def measure(truth: Integers, answers: Integers, classes: Sequence[str]) -> Metrics:
    """An answer of NO_LABEL, as for a file that could not be read, counts as wrong."""
    found = rates(truth, answers, len(classes))
    by_class = by_label(found, classes)
    macro_f1 = sum(metrics.f1 for metrics in by_class.values()) / max(len(by_class), 1)
    return Metrics(int(found.correct.sum()) / max(len(truth), 1), macro_f1, by_class)


def by_label(found: Rates, labels: Sequence[str]) -> dict[str, ClassMetrics]:
    columns = found.precision, found.recall, found.f1, found.support, found.predicted, found.correct
    rows = zip(labels, *(column.tolist() for column in columns), strict=True)
    return {label: row for label, *figures in rows if (row := ClassMetrics(*figures)).support or row.predicted}
