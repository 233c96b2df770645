import numpy as np
import pytest
from sklearn.metrics import f1_score, precision_recall_fscore_support

from engine.arrays import softmax
from engine.evaluation.calibration import Calibration
from engine.evaluation.metrics import measure
from engine.evaluation.splits import folds, held_out
from engine.scores import NO_LABEL
from engine.voters.blend import fit_blend
from engine.voters.reliability import ByPrecision, ByRecall
from engine.voters.stacked import Stacked


def drawn(probabilities, random):
    return (probabilities.cumsum(axis=1) < random.random((len(probabilities), 1)) * 0.99999).sum(axis=1)


def test_metrics_agree_with_scikit_learn():
    truth, answers = np.random.default_rng(0).integers(4, size=(2, 200))
    answers[:5] = 4
    metrics = measure(truth, answers, list("ABCDEF"))
    figures = [(row.precision, row.recall, row.f1, row.support) for row in metrics.classes.values()]
    np.testing.assert_allclose(np.transpose(figures), precision_recall_fscore_support(truth, answers, zero_division=0))
    assert metrics.macro_f1 == pytest.approx(f1_score(truth, answers, average="macro"))


def test_no_class_counts_as_wrong():
    metrics = measure(np.array([0, 0, 1, 1]), np.array([0, NO_LABEL, 1, 1]), ["A", "B"])
    assert (metrics.accuracy, metrics.classes["A"].recall, metrics.classes["A"].precision) == (0.75, 0.5, 1.0)


def test_splits_are_stratified_and_disjoint():
    labels = np.repeat([0, 1, 2], [50, 20, 10])
    for (learned, tested), expected in [(folds(labels, 5, 0)[2], [10, 4, 2]), (held_out(labels, 0.3, 0), [15, 6, 3])]:
        assert np.bincount(labels[tested]).tolist() == expected
        assert sorted([*learned, *tested]) == list(range(80))


def test_the_blend_finds_the_weights_that_made_the_labels():
    random = np.random.default_rng(0)
    member_scores = random.normal(size=(3, 8000, 4)).astype(np.float32)
    labels = drawn(softmax(2 * member_scores[0] + member_scores[1] - member_scores[2]), random)
    np.testing.assert_allclose(fit_blend(list(member_scores), labels)[:3], [1.7, 0.85, 0], atol=0.15)


def test_the_stack_mends_a_bias_against_one_class():
    random = np.random.default_rng(0)
    labels = np.tile(np.arange(3), 2000)
    scores = (2 * np.eye(3)[labels] + random.normal(size=(6000, 3)) - [1.5, 0, 0]).astype(np.float32)
    voter = Stacked()
    answers = voter.vote(voter.fit([scores], labels), [scores]).argmax(axis=1)
    assert np.mean(answers == labels) > np.mean(scores.argmax(axis=1) == labels) + 0.05


def test_reliability_voters_believe_the_member_that_is_best_on_the_class_it_names():
    labels = np.array([0, 0, 0, 0, 1, 1, 1, 1])
    # The first is always right about class 0 but finds half of it; the second finds all of class 1, at precision 2/3.
    member_scores = [
        np.eye(2, dtype=np.float32)[answers] for answers in ([0, 0, 1, 1, 1, 1, 1, 1], [1, 1, 0, 0, 1, 1, 1, 1])
    ]
    dispute = [scores[:1] for scores in member_scores]
    for rule, answer in ((ByPrecision, 0), (ByRecall, 1)):
        voter = rule()
        assert voter.vote(voter.fit(member_scores, labels), dispute).argmax() == answer


def test_overconfidence_is_corrected_and_the_promise_is_kept_on_new_answers():
    random = np.random.default_rng(0)
    logits = 2.5 * random.normal(size=(20_000, 5))
    correct, claimed = drawn(softmax(logits), random) == logits.argmax(axis=1), softmax(2 * logits)
    calibration, _ = Calibration.fit(claimed[:10_000], correct[:10_000])
    calibrated, correct = calibration.calibrate(claimed[10_000:]), correct[10_000:]
    assert (calibrated.argmax(axis=1) == logits[10_000:].argmax(axis=1)).all()
    np.testing.assert_allclose(calibrated.sum(axis=1), 1)
    assert calibrated.max(axis=1).mean() == pytest.approx(correct.mean(), abs=0.015)
    sureness = calibration.sureness(0.9)
    sure = calibrated.max(axis=1) >= sureness.threshold
    assert (correct[sure].mean(), sure.mean()) == pytest.approx((0.9, sureness.share), abs=0.02)


def test_a_toss_up_is_not_sure_however_good_the_other_answers_are():
    chances = np.concatenate([np.full(1000, 0.99), np.full(10, 0.75), np.full(10, 0.55)])
    assert Calibration(np.array([1.0, 0.0]), chances, chances > 0.6).sureness(0.95).threshold == 0.75


def test_a_few_right_answers_give_no_certainty():
    answers = np.tile(np.float32([0.9999, 0.0001]), (18, 1))
    calibration, _ = Calibration.fit(answers, np.ones(18, bool))
    assert 0.9 < calibration.calibrate(answers)[0, 0] < 0.97


def test_a_few_right_answers_promise_nothing():
    calibration, _ = Calibration.fit(np.tile([0.99, 0.01], (6, 1)), np.ones(6, bool))
    assert calibration.sureness(0.95).share == 0
