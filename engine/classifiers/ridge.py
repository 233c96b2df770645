"""Ridge regression (a least-squares SVM) on the words and word pieces of a document's body and opening."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Parameters
from engine.classifiers.base import Lesson
from engine.classifiers.inverse import EXACT_UP_TO, ExactInverse, Inverse, IterativeInverse
from engine.classifiers.kernel import Kernel, across
from engine.classifiers.least_squares import LeastSquares, LeftOutOfRegression, targets_of
from engine.classifiers.primal import primal_scores, primal_weights
from engine.classifiers.redaction import Redaction
from engine.features.examples import Examples
from engine.parallel import each_block
from engine.progress import Progress


class Ridge(LeastSquares):
    penalty = 0.7

    def fit(self, lesson: Lesson, progress: Progress) -> Parameters:
        return _pack(lesson.examples, self._inverse(lesson, progress).times(targets_of(lesson), progress))

    def scores(self, parameters: Parameters, examples: Examples, progress: Progress) -> Floats:
        new = examples.views, examples.spread
        if "weights" in parameters:
            return primal_scores(*new, parameters["weights"], progress)
        learned = (parameters["body"], parameters["opening"]), examples.vocabulary.spread
        duals: Floats = parameters["duals"]
        if len(examples) < duals.shape[1]:  # the same product, in the order that has fewer columns
            return across(learned, new, np.eye(len(examples), dtype=np.float32), progress).T @ duals
        return across(new, learned, duals, progress)

    def redacted(self, parameters: Parameters, redaction: Redaction, progress: Progress) -> Parameters:
        views = parameters["body"], parameters["opening"]
        return {
            "weights": each_block(lambda view: primal_weights(view, parameters["duals"], redaction, progress), views)
        }

    def leave_one_out(self, lesson: Lesson, progress: Progress) -> LeftOutOfRegression:
        inverse, targets = self._inverse(lesson, progress), targets_of(lesson)
        if isinstance(inverse, IterativeInverse):
            duals = inverse.times_with_diagonal(targets, self.method.seed, progress)
        else:
            duals = inverse.times(targets, progress)
        return LeftOutOfRegression(inverse, targets, duals, lambda duals: _pack(lesson.examples, duals))

    def _inverse(self, lesson: Lesson, progress: Progress) -> Inverse:
        kernel, penalties = (
            Kernel(_known_views(lesson.examples), lesson.examples.vocabulary.spread),
            self.penalties(lesson),
        )
        if len(penalties) <= EXACT_UP_TO:
            return ExactInverse(kernel, penalties, progress)
        return IterativeInverse(kernel, penalties)


def contributions(document: Examples, learned: Examples, duals: Floats) -> dict[str, Floats]:
    """What each word of one document adds to the score of each column of `duals`. They sum to the scores."""
    added: dict[str, Floats] = {}
    for view, learned_view in zip(document.views, _known_views(learned), strict=True):
        weights = document.spread[view.indices] @ (learned.vocabulary.spread.T @ (learned_view.T @ duals))
        for column, part in zip(view.indices, view.data[:, None] * weights, strict=True):
            added[document.term(column)] = added.get(document.term(column), 0) + part
    return added


def _known_views(examples: Examples) -> list[csr_array]:
    return [examples.known(view) for view in examples.views]


def _pack(examples: Examples, duals: Floats) -> Parameters:
    body, opening = _known_views(examples)
    return {"body": body, "opening": opening, "duals": duals}
