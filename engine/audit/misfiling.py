"""The odds that a record is in the wrong branch of its scheme, from the numbers of its neighbours.

A wrong number is either unrelated to the record, and then as likely as it is common, or a slip of the hand from the
right one. The odds weigh those two against the support that the neighbours give to the number's branch.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from engine.arrays import Floats, Integers, per_entry, pick
from engine.audit.items import Slip, slip_between
from engine.audit.label_tree import BRANCH_DEPTH, LabelTree
from engine.audit.support import support
from engine.scores import TopK

_KIN_SHARE = 0.5  # of a vote, the part that goes to the classes which records with such neighbours tend to have
_LEVEL_SHARES = (0.1, 0.15, 0.75)  # cataloguers differ within a main class or a division far more than across them
_LEAST_SUPPORT = 0.003  # of a branch's share of the catalogue
_SLIP_RATES = {Slip.MISTYPED: 1 / 600, Slip.SWAPPED: 1 / 60}  # of one such slip, against any unrelated number
_SEVERAL_NUMBERS = -1.0  # added to the log odds, since all of them would have to be wrong
_OFFSET = -2.0  # places the scores on the scale of `Strength`; it does not move the order
# Decimals that the library uses only under the other branch tell of a slip. But a standard subdivision suits any.
_MOST_FROM_DECIMALS = 30
_LEAST_ODDS_FOR_SLIP, _BRANCHES_FOR_SLIP = 0.3, 10


def misfiling_odds(tree: LabelTree, votes: list[TopK]) -> tuple[Floats, dict[int, str]]:
    """Return each record's log odds, and the number that was meant where a slip explains it best.

    `votes` holds for each level of the tree the classes that a record's neighbours have, with their shares.
    """
    records, labels, count = per_entry(tree.exact, np.arange(len(tree.main))), tree.exact.indices, len(tree.main)
    supports, priors = np.zeros(len(labels)), []
    ratio, has_ended = np.zeros(len(labels)), np.zeros(len(labels), bool)
    for level, classes, given in zip(tree.levels, tree.by_level, votes, strict=True):
        own = pick(classes, records, level[labels])
        priors.append((classes.sum(axis=0)[level[labels]] - own + 1) / count)
        direct, by_kin = support(given, classes, records, level[labels])
        share = (1 - _KIN_SHARE) * direct + _KIN_SHARE * by_kin
        share += np.maximum(1 - given.values.sum(axis=1), 0)[records] * priors[-1]
        # A number that ends above this level, such as 550, is in the right branch wherever the votes fall below it.
        ratio = np.maximum(share / priors[-1], ratio * has_ended)
        has_ended = level[labels] == labels
        supports += _LEVEL_SHARES[len(priors) - 1] * ratio
    odds = 1 / (supports + _LEAST_SUPPORT)

    meant: dict[int, str] = {}
    doubted = np.flatnonzero(odds > _LEAST_ODDS_FOR_SLIP)
    for entry, number, likelihood in _slips(tree, votes[-1].take(records[doubted]).first(_BRANCHES_FOR_SLIP), doubted):
        odds[entry] *= 1 + likelihood / priors[-1][entry]
        record, is_in_use = int(records[entry]), number in tree.nodes and len(number) > BRANCH_DEPTH
        is_likely = is_in_use or tree.taxonomy.is_within(number, tree.names[votes[-1].best[record]])
        if likelihood > priors[-1][entry] and labels[entry] == tree.main[record] and is_likely:
            meant[record] = number
    several = np.diff(tree.exact.indptr) > 1
    return np.log(np.minimum.reduceat(odds, tree.exact.indptr[:-1])) + _SEVERAL_NUMBERS * several + _OFFSET, meant


def _slips(tree: LabelTree, votes: TopK, entries: Integers) -> Iterator[tuple[int, str, float]]:
    """Yield for those entries of `tree.exact` that can be a slip the likeliest number meant, and how likely it is."""
    if tree.taxonomy.scheme == "none":
        return
    names, tail, nodes = tree.names, cache(tree.tail_probability), tree.exact.indices[entries]
    codes = tree.branches[nodes, None].astype(np.int64) * len(names) + votes.labels.clip(0)
    pairs, pair_of = np.unique(codes, return_inverse=True)
    are_close = [slip_between(names[pair // len(names)], names[pair % len(names)]) for pair in pairs.tolist()]
    shares = votes.values * np.array(are_close, bool)[pair_of].reshape(codes.shape)
    for row in np.flatnonzero(shares.any(axis=1)).tolist():
        label, best, meant = names[nodes[row]], 0.0, ""
        for column in np.flatnonzero(shares[row]).tolist():
            for number, slip in _origins(tree, label, names[votes.labels[row, column]]):
                best, meant = max((best, meant), (_SLIP_RATES[slip] * tail(number) * shares[row, column], number))
        if meant:
            own = max(tail(label, float(tree.exact.data[entries[row]])), tail(meant) / _MOST_FROM_DECIMALS)
            yield int(entries[row]), meant, best / own


def _origins(tree: LabelTree, label: str, branch: str) -> Iterator[tuple[str, Slip]]:
    """Yield the numbers in `branch` that one slip turns into `label`. A swap may cross the branch's end."""
    end = len(branch)
    for number in (branch + label[end:], branch + label[end - 1 : end] + label[end + 1 :]):
        is_possible = number in tree.nodes or number[end:] == label[end:]
        if is_possible and not tree.taxonomy.is_within(branch, label) and (slip := slip_between(label, number)):
            yield number, slip
