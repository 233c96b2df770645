import numpy as np
import pytest

from engine.messages import Message
from engine.training.members import voter_of
from engine.training.method import Method

TITLES = [Message("First"), Message("Second"), Message("Third")]


def member_scores(*chances):
    return [np.log(np.float32([row])) for row in chances]


@pytest.mark.parametrize(
    ("chances", "answer", "believed", "words"),
    [
        (([0.4, 0.35, 0.25], [0.4, 0.35, 0.25], [0.01, 0.98, 0.01]), 0, (0, 1), "2 of 3"),
        (([0.4, 0.3, 0.3], [0.3, 0.4, 0.3], [0.1, 0.1, 0.8]), 2, (2,), "tied"),
    ],
)
def test_votes_beat_scores_and_scores_settle_ties(chances, answer, believed, words):
    voter, parameters = voter_of(Method(voter="majority")), {"weights": np.float32([1, 1, 1, 0])}
    verdict = voter.explain(parameters, member_scores(*chances), TITLES)
    assert (voter.vote(parameters, member_scores(*chances)).argmax(), verdict.believed) == (answer, believed)
    assert words in str(verdict.reason)


@pytest.mark.parametrize(
    ("weights", "first", "believed", "strongest"),
    [((5, 3, 2), 0.54, (0,), "First"), ((), 1.3 / 3, (1, 2), "Third"), ((0, 1, 0), 0.4, (1,), "Second")],
)
def test_the_weighted_voter_averages_with_weights_that_sum_to_one(weights, first, believed, strongest):
    voter, heard = (
        voter_of(Method(voter="weighted", weights=weights)),
        member_scores([0.8, 0.2], [0.4, 0.6], [0.1, 0.9]),
    )
    parameters = voter.fit(heard, np.array([0])) | {"scales": np.float32([[1, 0]] * 3)}
    assert voter.vote(parameters, heard)[0] == pytest.approx([first, 1 - first], abs=1e-6)
    verdict = voter.explain(parameters, heard, TITLES)
    assert (verdict.believed, strongest in str(verdict.reason)) == (believed, True)


def test_a_members_scale_does_not_buy_it_weight():
    random = np.random.default_rng(0)
    labels = random.integers(4, size=300)
    heard = [np.float32(np.eye(4)[labels] + random.normal(size=(300, 4))) for _ in range(3)]
    loud, voter = [heard[0] * 100 + 7, *heard[1:]], voter_of(Method(voter="weighted"))
    plain, scaled = (voter.vote(voter.fit(scores, labels), scores) for scores in (heard, loud))
    assert scaled == pytest.approx(plain, abs=0.01)
