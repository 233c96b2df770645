"""How far some votes speak for a label, also by way of the other labels that go with it."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, blocks, pick
from engine.scores import TopK

_PAIRS_AT_ONCE = 100_000


def support(votes: TopK, targets: csr_array, records: Integers, labels: Integers) -> tuple[Floats, Floats]:
    """Return two figures for each pair of record and label, given each record's votes and its `targets`.

    The first is the label's own vote. The second is how often the other records with such votes have the label.
    """
    matrix = votes.sparse(targets.shape[1])
    together, totals = matrix.T.tocsr() @ targets, matrix.sum(axis=0)
    direct, indirect = np.empty((2, len(labels)), np.float32)
    for part in blocks(len(labels), _PAIRS_AT_ONCE):
        voted, shares, label = votes.labels[records[part]].clip(0), votes.values[records[part]], labels[part, None]
        others = np.maximum(pick(together, voted, label) - shares * pick(targets, records[part, None], label), 0)
        direct[part] = (shares * (voted == label)).sum(axis=1)
        indirect[part] = (shares * others / (totals[voted] - shares + 1)).sum(axis=1)
    return direct, indirect
