"""The odds that a record is in the wrong branch of its scheme, from the numbers of its neighbours.

A wrong number is either unrelated to the record, and then as likely as it is common, or a slip of the hand from the
right one. The odds weigh those two against the support that the neighbours give to the number's branch.
"""

from functools import cache

import numpy as np

from engine.arrays import Floats, Integers, per_entry
from engine.audit.items import Slip, slip_between
from engine.audit.label_tree import BRANCH_DEPTH, LabelTree
from engine.audit.support import pick, support
from engine.scores import TopK

_KIN_SHARE = 0.5  # of a vote, the part that goes to the classes which records with such neighbours tend to have
_LEVEL_SHARES = (0.1, 0.15, 0.75)  # cataloguers differ within a main class or a division far more than across them
_LEAST_SUPPORT = 0.003  # of a branch's share of the catalogue
_SLIP_RATES = {Slip.MISTYPED: 1 / 600, Slip.SWAPPED: 1 / 60}  # of one such slip, against any unrelated number
_SEVERAL_NUMBERS = -1.0  # added to the log odds, since all of them would have to be wrong
_OFFSET = -2.0  # places the scores on the scale of `Strength`; it does not move the order
_FEWEST_ODDS_FOR_SLIP = 0.3


def misfiling_odds(tree: LabelTree, votes: list[TopK]) -> tuple[Floats, dict[int, str]]:
    """Return each record's log odds, and the number that was meant where a slip explains it best.

    `votes` holds for each level of the tree the classes that a record's neighbours have, with their shares.
    """
    records, labels, count = per_entry(tree.exact, np.arange(len(tree.main))), tree.exact.indices, len(tree.main)
    supports, priors = np.zeros(len(labels)), []
    for level, classes, given in zip(tree.levels, tree.by_level, votes, strict=True):
        own = pick(classes, records, level[labels])
        priors.append((classes.sum(axis=0)[level[labels]] - own + 1) / count)
        direct, by_kin = support(given, classes, records, level[labels])
        share = (1 - _KIN_SHARE) * direct + _KIN_SHARE * by_kin
        share += np.maximum(1 - given.values.sum(axis=1), 0)[records] * priors[-1]
        supports += _LEVEL_SHARES[len(priors) - 1] * share / priors[-1]
    odds = 1 / (supports + _LEAST_SUPPORT)

    meant: dict[int, str] = {}
    doubted = np.flatnonzero(odds > _FEWEST_ODDS_FOR_SLIP)
    for entry, number, likelihood in _slips(tree, votes[-1].take(records[doubted]), doubted):
        odds[entry] *= 1 + likelihood / priors[-1][entry]
        record, is_in_use = int(records[entry]), number in tree.nodes and len(number) > BRANCH_DEPTH
        is_likely = is_in_use or tree.taxonomy.is_within(number, tree.names[votes[-1].best[record]])
        if likelihood > priors[-1][entry] and labels[entry] == tree.main[record] and is_likely:
            meant[record] = number
    several = np.diff(tree.exact.indptr) > 1
    return np.log(np.minimum.reduceat(odds, tree.exact.indptr[:-1])) + _SEVERAL_NUMBERS * several + _OFFSET, meant


def _slips(tree: LabelTree, votes: TopK, entries: Integers) -> list[tuple[int, str, float]]:
    """Return for those entries of `tree.exact` that can be a slip the likeliest number meant, and how likely."""
    if tree.taxonomy.scheme == "none":
        return []
    width, labels = len(tree.names), tree.exact.indices[entries].astype(np.int64)
    branch_pairs, pair_of = np.unique(
        tree.branches[labels][:, None] * width + votes.labels.clip(0), return_inverse=True
    )
    slips = [slip_between(tree.names[pair // width], tree.names[pair % width]) for pair in branch_pairs.tolist()]
    rates = np.array([_SLIP_RATES[slip] if slip else 0 for slip in slips])[pair_of].reshape(votes.labels.shape)
    weights, tail = rates * votes.values, cache(tree.tail_probability)
    found = []
    for row in np.flatnonzero(weights.any(axis=1)).tolist():
        label, branch = tree.names[labels[row]], tree.names[tree.branches[labels[row]]]
        if label.startswith(branch):
            numbers = (tree.names[other] + label[len(branch) :] for other in votes.labels[row, weights[row] > 0])
            best, number = max(
                (weight * tail(number), number)
                for weight, number in zip(weights[row, weights[row] > 0], numbers, strict=True)
            )
            found.append((int(entries[row]), number, best / tail(label, float(tree.exact.data[entries[row]]))))
    return found
