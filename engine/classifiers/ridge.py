"""Ridge regression (a least-squares SVM) on the words and character n-grams of a document's body and opening."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Parameters
from engine.classifiers.base import TrainingSet
from engine.classifiers.inverse import EXACT_UP_TO, ExactInverse, Inverse, IterativeInverse
from engine.classifiers.kernel import Kernel, across
from engine.classifiers.least_squares import LeastSquares, LeftOutOfRegression, targets_of
from engine.classifiers.primal import primal_scores, primal_weights
from engine.classifiers.redaction import Redaction
from engine.features.matrices import Features
from engine.parallel import each
from engine.progress import Progress


class Ridge(LeastSquares):
    penalty = 0.7

    def fit(self, train: TrainingSet, progress: Progress) -> Parameters:
        if train.kernel is not None:
            duals = np.linalg.solve(train.kernel + np.diag(self.penalties(train)), targets_of(train))
            return _pack(train.features, duals)
        return _pack(train.features, self._inverse(train, progress).times(targets_of(train), progress))

    def scores(self, parameters: Parameters, features: Features, progress: Progress) -> Floats:
        new = features.views, features.term_features
        if "weights" in parameters:
            return primal_scores(*new, parameters["weights"], progress)
        learned = (parameters["body"], parameters["opening"]), features.vocabulary.term_features
        duals: Floats = parameters["duals"]
        if len(features) < duals.shape[1]:  # the same product, in the order that has fewer columns
            return across(learned, new, np.eye(len(features), dtype=np.float32), progress).T @ duals
        return across(new, learned, duals, progress)

    def affinity(self, evidence: Floats) -> Floats:
        best: Floats = np.sinh(evidence.max(axis=1)) / 10  # the raw score, which is low for every class of an outlier
        return best

    def redacted(self, parameters: Parameters, redaction: Redaction, progress: Progress) -> Parameters:
        views = parameters["body"], parameters["opening"]
        return {"weights": each(lambda view: primal_weights(view, parameters["duals"], redaction, progress), views)}

    def leave_one_out(self, train: TrainingSet, progress: Progress) -> LeftOutOfRegression:
        inverse, targets = self._inverse(train, progress), targets_of(train)
        if isinstance(inverse, IterativeInverse):
            duals = inverse.times_with_diagonal(targets, self.options.seed, progress)
        else:
            duals = inverse.times(targets, progress)
        return LeftOutOfRegression(train, inverse, targets, duals, lambda duals: _pack(train.features, duals))

    def _inverse(self, train: TrainingSet, progress: Progress) -> Inverse:
        kernel, penalties = (
            Kernel(_known_views(train.features), train.features.vocabulary.term_features),
            self.penalties(train),
        )
        if len(penalties) <= EXACT_UP_TO:
            return ExactInverse(kernel.times(np.eye(len(penalties), dtype=np.float32), progress), penalties)
        return IterativeInverse(kernel, penalties)


def _known_views(features: Features) -> list[csr_array]:
    return [features.known(view) for view in features.views]


def _pack(features: Features, duals: Floats) -> Parameters:
    body, opening = _known_views(features)
    return {"body": body, "opening": opening, "duals": duals}
