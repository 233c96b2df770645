"""Weighted phases, and the estimate of the time left."""

import pytest

from engine.errors import Cancelled
from engine.messages import Message
from engine.progress import Forecast, Progress, Step

READING, FITTING = Message("Reading"), Message("Fitting")


def test_parts_within_parts_report_their_share_of_the_whole_job():
    steps = []
    reading, fitting = Progress(steps.append).split(1, 3)
    reading.step(READING, 5, 10)
    _, second = fitting.during(FITTING).split(2, 1)
    second.advance(0.5)
    assert [(step.phase, step.done) for step in steps] == [(READING, 5), (FITTING, 0), (FITTING, 0)]
    assert [step.fraction for step in steps] == pytest.approx([0.125, 0.25, 0.875])


def test_inner_work_is_silent_without_a_phase_but_can_be_cancelled():
    steps = []
    Progress(steps.append).advance(0.5)
    assert steps == []
    with pytest.raises(Cancelled):
        Progress(cancelled=lambda: True).split(1, 1)[1].advance(0.5)


def test_the_time_left_follows_the_pace_and_runs_down_between_steps():
    forecast = Forecast()
    forecast.follow(Step(READING, 0, 100), 50)
    forecast.follow(Step(READING, 1, 100), 50.5)
    assert forecast.time_left(50.5) is None
    forecast.follow(Step(READING, 25, 100), 60)
    assert [forecast.time_left(now) for now in (60, 80, 95)] == [30, 10, None]
    forecast.follow(Step(FITTING), 61)
    assert (forecast.share, forecast.time_left(61)) == (None, None)


def test_a_whole_job_never_goes_back_and_keeps_its_estimate_into_the_next_phase():
    forecast = Forecast()
    for now, step in enumerate([Step(READING, fraction=0), Step(READING, fraction=0.5), Step(FITTING, fraction=0.4)]):
        forecast.follow(step, 10 * now - (5 if now == 2 else 0))
    assert (forecast.share, forecast.time_left(15)) == (0.5, 5)


def test_a_job_of_short_alternating_phases_gets_an_estimate():
    forecast = Forecast()
    for second in range(11):
        forecast.follow(Step((READING, FITTING)[second % 2], fraction=second / 40), second)
    assert forecast.time_left(10) == pytest.approx(30)
