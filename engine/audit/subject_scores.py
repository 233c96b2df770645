"""Scores for the headings that a record has but perhaps should not, and for those that it lacks."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, column_counts, logistic, per_entry, pick
from engine.audit.support import support
from engine.scores import TopK

_OTHER_HEADINGS, _LEAST_PROBABILITY = 10, 0.05
_LEAST_COUNT, _LEAST_SUPPORT = 0.3, 0.6  # in records
_BY_KIN, _USUALLY_UNSUPPORTED = 3.0, 0.04
_USUAL_COMPANY, _LEAST_COMPANY, _COMPANY_WEIGHT = 0.45, 0.03, 1.5
_OFFSET = -2.0  # places the scores on the scale of `Strength`; it does not move the order


@dataclass(frozen=True, eq=False)
class ScoredPairs:
    """Pairs of record and heading, the highest score first."""

    records: Integers
    headings: Integers
    scores: Floats

    @classmethod
    def sorted(cls, records: Integers, headings: Integers, scores: Floats, least: float) -> Self:
        order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= least)]
        return cls(records[order], headings[order], scores[order])


def doubtful_headings(probabilities: TopK, targets: csr_array, least: float = 0.0) -> ScoredPairs:
    """Score each entry of `targets` by how common the heading is, against how far its record supports it.

    Support comes from the heading's own probability, and from how often it goes with the likely headings and with the
    record's other ones. A rare heading is thus not doubted merely because nothing could have suggested it.
    """
    records, headings = per_entry(targets, np.arange(targets.shape[0])), targets.indices.copy()
    totals = probabilities.values.sum(axis=1) + np.float32(1e-6)
    own, by_kin = support(
        TopK(probabilities.labels, probabilities.values / totals[:, None]), targets, records, headings
    )
    counts, others = column_counts(targets)[headings] - 1, np.diff(targets.indptr)[records] - 1
    # A heading is among its own record's, and goes with itself wherever it occurs.
    itself, by_all = support(TopK.of_sparse(targets, _OTHER_HEADINGS), targets, records, headings)
    by_others = (by_all - itself * counts / (counts + 1)).clip(0) / others.clip(1, _OTHER_HEADINGS)
    total = own * totals[records] + _BY_KIN * by_kin + by_others
    odds = np.log((counts + _LEAST_COUNT) / (targets.shape[0] * total + _LEAST_SUPPORT))
    # Where many headings lack support, as with titles alone, the lack of it proves less.
    odds += _OFFSET - np.log(max(np.mean(odds > 0) / _USUALLY_UNSUPPORTED, 1))
    return ScoredPairs.sorted(records, headings, logistic(odds), least)


def missing_headings(probabilities: TopK, targets: csr_array, least: float = 0.0) -> ScoredPairs:
    """Score the likely headings that a record lacks.

    Cataloguers choose a few of the headings that would fit, so a probability alone finds mostly alternatives. One that
    is really missing usually goes with the headings that the record has.
    """
    records, ranks = np.nonzero(probabilities.values > _LEAST_PROBABILITY)
    lacking = pick(targets, records, probabilities.labels[records, ranks]) == 0
    records, ranks = records[lacking], ranks[lacking]
    headings, likely = probabilities.labels[records, ranks], probabilities.values[records, ranks].clip(max=0.999)
    company = support(TopK.of_sparse(targets, _OTHER_HEADINGS), targets, records, headings)[1]
    company /= np.diff(targets.indptr)[records].clip(1, _OTHER_HEADINGS)
    odds = np.log(likely / (1 - likely)) + _COMPANY_WEIGHT * np.log((company + _LEAST_COMPANY) / _USUAL_COMPANY)
    return ScoredPairs.sorted(records, headings, logistic(odds), least)
