"""The cosine between a document and each class's mean TF-IDF vector."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, row_sums
from engine.classifiers.totals import FromTotals, Totals
from engine.features.matrices import Features

_TINY = 1e-6


class Centroid(FromTotals):
    def rows(self, features: Features) -> csr_array:
        return features.tfidf

    def summarise(self, terms: Floats, sizes: Floats) -> Floats:
        squared_lengths: Floats = np.square(terms).sum(axis=0, dtype=np.float64)
        return squared_lengths

    def class_scores(self, rows: csr_array, totals: Totals) -> Floats:
        cosines: Floats = rows @ totals.terms / np.sqrt(totals.summaries + _TINY).astype(np.float32)
        return cosines

    def own_scores(self, rows: csr_array, rest: Floats, totals: Totals, labels: Integers) -> Floats:
        products = row_sums(rows, rows.data * rest)
        squared_lengths = totals.summaries[labels] - 2 * products - row_sums(rows, rows.data**2)
        cosines: Floats = products / np.sqrt(np.maximum(squared_lengths, 0) + _TINY)
        return cosines

    def evidence(self, scores: Floats) -> Floats:
        cosines = np.maximum(scores, 0)
        shares: Floats = cosines / (cosines.max(axis=1, keepdims=True) + 1e-3)
        return shares
