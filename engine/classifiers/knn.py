"""The nearest neighbours by cosine vote, each with the weight of its similarity."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, Parameters, one_hot
from engine.classifiers.base import ALL, ClosedForm, LeftOut, TrainingSet
from engine.features.matrices import Features
from engine.features.neighbours import nearest, postings
from engine.progress import Progress

NEIGHBOURS = 15


class NearestNeighbours(ClosedForm):
    def fit(self, train: TrainingSet, progress: Progress) -> Parameters:
        votes = one_hot(train.labels, train.class_count, train.weights)
        return {"postings": postings(train.features.tfidf), "votes": votes}

    def scores(self, parameters: Parameters, features: Features, progress: Progress) -> Floats:
        return _sum_votes(nearest(features.tfidf, parameters["postings"], NEIGHBOURS, progress), parameters["votes"])

    def evidence(self, scores: Floats) -> Floats:
        return vote_evidence(scores)

    def leave_one_out(self, train: TrainingSet, progress: Progress) -> LeftOut:
        parameters = self.fit(train, progress)
        graph = nearest(train.features.tfidf, parameters["postings"], NEIGHBOURS, progress, others_only=True)
        return _LeftOutOfGraph(graph, parameters)


class _LeftOutOfGraph(LeftOut):
    def __init__(self, graph: csr_array, parameters: Parameters) -> None:
        self._parameters = parameters
        self._scores = _sum_votes(graph, parameters["votes"])

    def scores(self, rows: Integers | slice = ALL) -> Floats:
        return self._scores[rows]

    def parameters(self) -> Parameters:
        return self._parameters


def vote_evidence(votes: Floats) -> Floats:
    logs: Floats = np.log(votes / (votes.sum(axis=1, keepdims=True) + 0.1) + 0.02)
    return logs


def _sum_votes(graph: csr_array, votes: csr_array) -> Floats:
    scores: Floats = (graph @ votes).toarray()
    return scores
