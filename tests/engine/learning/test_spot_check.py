import numpy as np
import pytest

from engine.audit.items import Interval, Mode, QueueRequest
from engine.workspace import Workspace
from tests.benchmarks.review import spot_check
from tests.engine.learning.synthetic import write_corpus

SAMPLE = QueueRequest(Mode.SPOT_CHECK)


def judge(workspace, truth, count=None):
    for item in workspace.review.queue(SAMPLE).items[:count]:
        workspace.review.choose(item, Mode.SPOT_CHECK, truth.pop(item.document.id, item.label))
    return workspace.review.queue(SAMPLE).spot_check


@pytest.mark.parametrize("rate", [0, 0.02, 0.1, 0.25])
@pytest.mark.parametrize("telling", [True, False])
def test_the_intervals_hold_whether_or_not_the_scores_are_right(rate, telling, monkeypatch):
    monkeypatch.setattr("engine.audit.intervals._DRAWS", 300)
    random = np.random.default_rng(0)
    truth = random.integers(5, size=3000)
    labels = np.where(random.random(3000) < rate, (truth + 1) % 5, truth)
    answers = np.where(random.random(3000) < 0.25, random.integers(5, size=3000), truth)
    scores = random.random(3000) * (np.where(answers == labels, 0.02, 1) if telling else 0.2)
    errors, accuracy, width = np.mean([spot_check(scores, labels, truth, answers, random) for _ in range(40)], axis=0)
    assert min(errors, accuracy) >= 0.8
    assert width < 0.1 + rate


def test_a_check_survives_closing_and_follows_later_corrections(folder):
    truth = write_corpus(folder, [80] * 4, misfiled=60)
    with Workspace.open(folder) as workspace:
        assert workspace.review.queue(SAMPLE).spot_check is None
        workspace.review.start_spot_check(seed=1)
        result = judge(workspace, truth, 39)
        assert (result.size, result.judged, result.errors_left) == (40, 39, None)
    with Workspace.open(folder) as workspace:
        result = judge(workspace, truth)
        assert result.errors_found == 60 - len(truth)
        assert result.errors_left.low <= len(truth) <= result.errors_left.high < 2 * len(truth)
        assert 0.85 < result.accuracy.low < result.accuracy.high
        workspace.corpus.relabel({workspace.corpus.find(name).key: truth[name] for name in list(truth)[:5]})
        assert judge(workspace, {}).errors_left == Interval(result.errors_left.low - 5, result.errors_left.high - 5)
        workspace.corpus.undo()
        workspace.corpus.undo()
        assert workspace.review.queue(SAMPLE).spot_check.judged == 39


def test_a_small_corpus_is_read_whole(folder):
    truth = write_corpus(folder, [15, 15], misfiled=2)
    with Workspace.open(folder) as workspace:
        workspace.review.start_spot_check()
        result = judge(workspace, truth)
    assert (result.size, result.errors_found, result.errors_left) == (30, 2, Interval(0, 0))


def test_accepting_unread_ends_a_check_and_is_no_evidence(folder):
    write_corpus(folder, [80] * 4, misfiled=30, own_share=0.12)
    with Workspace.open(folder) as workspace:
        review = workspace.review
        review.start_spot_check(seed=0)
        before = {item.key: item.p_wrong for item in review.flagged()}
        accepted = review.accept_unread(review.acceptable()).keys
        after = {item.key: item.p_wrong for item in review.flagged()}
        assert accepted and after == pytest.approx({key: before[key] for key in before.keys() - accepted})
        assert (review.acceptable(), review.verdicts(), review.queue(SAMPLE).spot_check) == ([], [], None)
