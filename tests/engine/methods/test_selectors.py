"""Each score against its definition, worked out one term at a time."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.stats import chi2_contingency
from sklearn.metrics import mutual_info_score

from engine.features.selectors import SELECTORS
from engine.features.term_scores import FEWEST_HOLDERS, class_gain
from engine.training.members import training_set_of
from engine.training.method import Method
from tests.engine.learning.synthetic import dataset

CLASSES = (0, 1, 3, 4)  # 2 has no example
LABELS = np.repeat(CLASSES, (12, 50, 1, 17))
_random = np.random.default_rng(0)
COUNTS = _random.poisson((2 * _random.random((5, 60)) ** 3 * (_random.random((5, 60)) < 0.7))[LABELS])
COUNTS[:, 0], COUNTS[:, 1] = 0, LABELS != 1  # a term that never occurs, and one that only the largest class lacks


def tables(counts):
    held = counts > 0
    return [[[np.sum((held == a) & ((c == LABELS) == b)) for b in (1, 0)] for a in (1, 0)] for c in CLASSES]


def chi_squared(counts):
    return max(chi2_contingency(table, correction=False).statistic for table in tables(counts))


def mutual_information(counts):
    return np.log(max(np.mean(counts[c == LABELS] > 0) for c in CLASSES) / np.mean(counts > 0))


def odds_ratio(counts):
    return max(np.log((a + 0.5) * (d + 0.5) / (b + 0.5) / (c + 0.5)) for (a, b), (c, d) in tables(counts) if a)


def improved_gain(counts):
    def dispersion(values):
        return np.std(values, ddof=1) / (np.sqrt(len(values)) * np.mean(values)) if len(values) > 1 else 0

    means = [counts[c == LABELS].mean() for c in CLASSES]
    within = min(dispersion(counts[c == LABELS]) for c, mean in zip(CLASSES, means, strict=True) if mean == max(means))
    weight = np.var([np.mean(LABELS[counts > 0] == c) for c in CLASSES])
    return mutual_info_score(LABELS, counts > 0) * weight * dispersion(means) * (1 - within)


DEFINITIONS = {
    "df": np.count_nonzero,
    "tf-df": lambda counts: counts.sum() * np.count_nonzero(counts),
    "ig": lambda counts: mutual_info_score(LABELS, counts > 0),
    "improved-ig": improved_gain,
    "chi2": chi_squared,
    "mi": mutual_information,
    "odds-ratio": odds_ratio,
}


@pytest.mark.parametrize("name", SELECTORS)
def test_scores_follow_their_definitions_and_rare_or_absent_terms_come_last(name):
    scores = SELECTORS[name].load()(csr_array(COUNTS.astype(np.float32)), LABELS, 5)
    scored = np.count_nonzero(COUNTS, axis=0) >= (FEWEST_HOLDERS if name in ("mi", "odds-ratio") else 1)
    assert scored.sum() > 20
    assert scores[scored] == pytest.approx([DEFINITIONS[name](column) for column in COUNTS.T[scored]], abs=1e-8)
    assert scores[~scored].max() < scores[scored].min()


def test_improved_gain_of_a_worked_example():
    # Once in each document of one class of two: IG = ln 2, ω = ¼, DI_ac = 1, DI_ic = 0. In one of them only: DI_ic = 1.
    counts = csr_array(np.array([[1, 2, 1], [1, 0, 1], [0, 0, 1], [0, 0, 1]], np.float32))
    scores = SELECTORS["improved-ig"].load()(counts, np.array([0, 0, 1, 1]), 2)
    assert scores == pytest.approx([np.log(2) / 4, 0, 0])


def test_the_gain_about_one_class_uses_all_four_cells():
    held, member = COUNTS > 0, LABELS == 4
    gains = class_gain(held[member].sum(axis=0), held.sum(axis=0), member.sum(), len(LABELS))
    assert gains == pytest.approx([mutual_info_score(member, column) for column in held.T], abs=1e-9)


@pytest.mark.parametrize("name", SELECTORS)
def test_the_vocabulary_holds_as_many_terms_as_were_asked_for(name):
    assert len(training_set_of(Method(select=name, features=25), dataset([20, 20])).features.vocabulary.terms) == 25
