"""What the naive Bayes models share."""

import numpy as np

from engine.arrays import Floats
from engine.classifiers.totals import FromTotals

_WIDEST_MARGIN = 2.0  # in nats a word; beyond it, a class is simply out of the running


class NaiveBayes(FromTotals):
    """Scores are log joint probabilities per word, since long documents would otherwise all look certain."""

    def evidence(self, scores: Floats) -> Floats:
        return margins(scores)


def margins(scores: Floats) -> Floats:
    behind_best: Floats = np.maximum(scores - scores.max(axis=1, keepdims=True), -_WIDEST_MARGIN)
    return behind_best


def per_word(log_likelihoods: Floats, class_sizes: Floats, lengths: Floats) -> Floats:
    scores: Floats = (log_likelihoods + np.log(np.maximum(class_sizes, 1e-6))) / np.maximum(lengths, 1)
    return scores
