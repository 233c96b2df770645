"""The nearest neighbours by cosine vote, each with the weight of its similarity."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, Parameters, one_hot
from engine.classifiers.base import ALL, ClosedForm, LeftOut, Lesson
from engine.features.examples import Examples
from engine.features.neighbours import nearest, postings
from engine.progress import Progress

NEIGHBOURS = 15


class NearestNeighbours(ClosedForm):
    def fit(self, lesson: Lesson, progress: Progress) -> Parameters:
        votes = one_hot(lesson.labels, lesson.class_count, lesson.weights)
        return {"postings": postings(lesson.examples.tfidf), "votes": votes}

    def scores(self, parameters: Parameters, examples: Examples, progress: Progress) -> Floats:
        return _tally(nearest(examples.tfidf, parameters["postings"], NEIGHBOURS, progress), parameters["votes"])

    def evidence(self, scores: Floats) -> Floats:
        return vote_evidence(scores)

    def leave_one_out(self, lesson: Lesson, progress: Progress) -> LeftOut:
        parameters = self.fit(lesson, progress)
        graph = nearest(lesson.examples.tfidf, parameters["postings"], NEIGHBOURS, progress, others_only=True)
        return _LeftOutOfGraph(graph, parameters)


class _LeftOutOfGraph(LeftOut):
    """The graph does not depend on labels."""

    def __init__(self, graph: csr_array, parameters: Parameters) -> None:
        self._graph, self._parameters = graph, parameters
        self._scores = _tally(graph, parameters["votes"])

    def scores(self, rows: Integers | slice = ALL) -> Floats:
        return self._scores[rows]

    def relabel(self, row: int, label: int) -> None:
        self._parameters["votes"].indices[row] = label
        self._scores = _tally(self._graph, self._parameters["votes"])

    def parameters(self) -> Parameters:
        return self._parameters


def vote_evidence(votes: Floats) -> Floats:
    logs: Floats = np.log(votes / (votes.sum(axis=1, keepdims=True) + 0.1) + 0.02)
    return logs


def _tally(graph: csr_array, votes: csr_array) -> Floats:
    scores: Floats = (graph @ votes).toarray()
    return scores
