import numpy as np
import pytest
from scipy.sparse import csr_array

from engine.evaluation.validation import CROSS
from engine.schemes.taxonomy import FULL_DEPTH, Taxonomy
from engine.scores import NO_LABEL, Answers, TopK
from engine.training.depths import accuracy_by_depth, deepest_within, evaluation_at_depth
from engine.training.evaluation import Evaluation
from engine.training.method import Method

DEWEY = Taxonomy("ddc")


def evaluation_of(*documents):
    """Each document is its classes and its suggestions, both as words."""
    classes = sorted({label for document in documents for side in document for label in side.split()})
    own, given = (
        [[classes.index(label) for label in document[side].split()] for document in documents] for side in (0, 1)
    )
    ranked = np.array([[*labels, *[NO_LABEL] * 5][:5] for labels in given])
    targets = csr_array([[float(place in labels) for place in range(len(classes))] for labels in own])
    answers, truth = Answers(TopK(ranked, np.zeros(ranked.shape)), []), np.array([labels[0] for labels in own])
    return Evaluation(Method(), CROSS, classes, truth, answers, np.arange(len(documents)), targets=targets)


def test_near_misses_count_at_the_depths_that_they_share():
    found = evaluation_of(("621.3", "621.3"), ("621.3", "621.4"), ("621.3", "612"), ("510", "621.3"), ("510", ""))
    assert accuracy_by_depth(found, DEWEY) == {1: 0.6, 2: 0.4, 3: 0.4, 4: 0.2}
    assert accuracy_by_depth(found, Taxonomy()) == {}
    divisions = evaluation_at_depth(found, DEWEY, 2)
    assert divisions.confusion == {("620", "620"): 2, ("620", "610"): 1, ("510", "620"): 1}
    assert (divisions.keys_of("620", "620"), divisions.metrics.classes["620"].precision) == (
        [0, 1],
        pytest.approx(2 / 3),
    )


def test_nested_folders_have_depths_too():
    tree = Taxonomy(parents={"Sport/Hockey": "Sport", "Sport/Golf": "Sport"})
    assert accuracy_by_depth(evaluation_of(("Sport/Golf", "Sport/Hockey"), ("Art", "Art")), tree) == {1: 1, 2: 0.5}


def test_a_record_is_right_if_any_of_its_numbers_is():
    found = evaluation_of(("510 621.3", "621.3"), ("510 621.3", "621.4"))
    assert (found.metrics.accuracy, found.confusion) == (0.5, {("621.3", "621.3"): 1, ("510", "621.4"): 1})
    assert accuracy_by_depth(found, DEWEY)[3] == 1


def test_top_3_looks_at_three_suggestions():
    assert evaluation_of(("a", "b c a"), ("a", "b c d a"), ("a b", "c b"), ("d", "")).top_3 == 0.5


@pytest.mark.parametrize(("most", "depth"), [(4, FULL_DEPTH), (3, 3), (2, 1), (1, FULL_DEPTH)])
def test_the_deepest_depth_that_has_few_enough_classes(most, depth):
    assert deepest_within(["510", "612", "621.3", "621.4"], DEWEY, most) == depth
