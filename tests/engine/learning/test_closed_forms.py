"""Leave-one-out formulas against refitting by brute force, on a fixed vocabulary and weighting."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from engine.arrays import softmax
from engine.classifiers import ridge
from engine.classifiers.base import ClosedForm, Hyperparameters
from engine.classifiers.table import MEMBERS
from engine.features.matrices import Features
from engine.progress import SILENT
from engine.training.members import training_set_of
from engine.training.method import RECOMMENDED, Method
from tests.engine.learning.synthetic import dataset

CLOSED_FORMS = [name for name, choice in MEMBERS.items() if issubclass(choice.load(), ClosedForm)]
PLAIN = Method(voter="majority")  # only the recommended method balances the classes
SOLVER_TOLERANCE = 0.03  # on scores whose targets are 0 and 1, as docs/methods.md states


def make(name):
    return MEMBERS[name].load()(Hyperparameters())


@pytest.mark.parametrize("name", CLOSED_FORMS)
def test_leaving_one_out_equals_refitting(name):
    classifier, train = make(name), training_set_of(PLAIN, dataset([12, 9, 2, 1]))
    left_out, rows = classifier.leave_one_out(train, SILENT), np.arange(24)
    for row in rows:
        parameters = classifier.fit(train.take(rows[rows != row]), SILENT)
        refitted = classifier.scores(parameters, train.features.take(rows[[row]]), SILENT)[0]
        np.testing.assert_allclose(left_out.scores()[row], refitted, atol=2e-4)


@pytest.mark.parametrize("name", [*RECOMMENDED.classifiers, "meaning"])
def test_leaving_one_out_of_balanced_classes_is_close_to_refitting(name):
    classifier, train = make(name), training_set_of(RECOMMENDED, dataset([30, 9, 3, 2]))
    left_out, rows, refitted = classifier.leave_one_out(train, SILENT).scores(), np.arange(44), []
    for row in rows:
        parameters = classifier.fit(train.take(rows[rows != row]), SILENT)
        refitted.append(classifier.scores(parameters, train.features.take(rows[[row]]), SILENT)[0])
    np.testing.assert_allclose(left_out, refitted, atol=0.15 * np.std(refitted))


@pytest.mark.parametrize("name", CLOSED_FORMS)
def test_leaving_one_out_also_gives_the_model_of_all(name):
    classifier, train = make(name), training_set_of(PLAIN, dataset([12, 9, 2, 1]))
    both = classifier.leave_one_out(train, SILENT).parameters(), classifier.fit(train, SILENT)
    np.testing.assert_allclose(*(classifier.scores(fitted, train.features, SILENT) for fitted in both), atol=2e-4)


@pytest.mark.parametrize(
    ("name", "theirs"), [("multinomial-nb", MultinomialNB), ("tfidf-nb", MultinomialNB), ("bernoulli-nb", BernoulliNB)]
)
def test_naive_bayes_agrees_with_scikit_learn(name, theirs):
    ours, train = make(name), training_set_of(PLAIN, dataset([20, 12, 5], own_share=0.03))
    new = Features(train.features.vocabulary, dataset([5, 5, 5], seed=1, own_share=0.03).counts)
    rows = ours.rows(new)
    probabilities = softmax(ours.scores(ours.fit(train, SILENT), new, SILENT) * rows.sum(axis=1)[:, None])
    fitted = theirs(alpha=ours.smoothing).fit(ours.rows(train.features), train.labels)
    np.testing.assert_allclose(probabilities, fitted.predict_proba(rows), atol=1e-3)


def test_ridge_is_ridge_regression_on_the_spelled_out_vectors():
    train = training_set_of(PLAIN, dataset([10, 10, 10]))
    new = Features(train.features.vocabulary, dataset([3, 3, 3], seed=1).counts)
    known, unseen = (
        np.hstack([(view @ features.term_features).toarray() for view in features.views])
        for features in (train.features, new)
    )
    duals = np.linalg.solve(known @ known.T + ridge.Ridge.penalty * np.eye(30), np.eye(3)[train.labels])
    parameters = make("ridge").fit(train, SILENT)
    expected = unseen @ known.T @ duals
    assert new.new_terms
    np.testing.assert_allclose(make("ridge").scores(parameters, new, SILENT), expected, atol=1e-4)
    one = new.take(np.array([0]))
    np.testing.assert_allclose(make("ridge").scores(parameters, one, SILENT), expected[:1], atol=1e-4)


def test_the_iterative_solver_stays_near_the_exact_one(monkeypatch):
    train = training_set_of(PLAIN, dataset([200] * 4))
    exact = make("ridge").leave_one_out(train, SILENT)
    monkeypatch.setattr(ridge, "EXACT_UP_TO", 0)
    estimated = make("ridge").leave_one_out(train, SILENT)
    errors = estimated.inverse.diagonal / exact.inverse.diagonal - 1
    assert np.sqrt(np.mean(errors**2)) < 0.05
    assert np.abs(estimated.scores() - exact.scores()).mean() < 0.01

    labels, random = train.labels.copy(), np.random.default_rng(2)
    labels[random.integers(800, size=40)] = random.integers(4, size=40)
    estimated = estimated.with_targets(np.eye(4, dtype=np.float32)[labels], SILENT)
    fresh = make("ridge").leave_one_out(replace(train, labels=labels), SILENT)
    np.testing.assert_allclose(estimated.scores(), fresh.scores(), atol=SOLVER_TOLERANCE)
