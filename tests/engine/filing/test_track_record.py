import json

import numpy as np
import pytest

from engine.cli.main import main
from engine.deciding.queue import Verb
from engine.filing.rows import RowState
from engine.filing.shared_model import SharedBatch
from engine.filing.track_record import AnswerOutcome, track_record
from tests.engine.filing.deciding import (
    accept,
    give,
    look,
    match,
    rows,
    rule,
)
from tests.engine.filing.test_filing import table
from tests.gui.driving import text_on


def outcomes(seed, count, drift):
    """Sure answers that are 95% right when `drift` is 1, and that many times more often wrong otherwise."""
    random = np.random.default_rng(seed)
    probabilities = 1 - 0.2 * random.random(count) ** 3
    wrong = random.random(count) < (1 - probabilities) * drift
    return [AnswerOutcome(*parts) for parts in zip(probabilities, [True] * count, wrong, strict=True)]


def test_a_target_that_is_met_seldom_raises_the_threshold():
    assert sum(track_record(outcomes(seed, 300, 1), 0.95).threshold > 0 for seed in range(100)) <= 8


def test_the_raised_threshold_meets_the_target_on_later_answers():
    later, shares = outcomes(999, 20_000, 2.5), []
    for seed in range(20):
        threshold = track_record(outcomes(seed, 400, 2.5), 0.95).threshold
        shares.append(np.mean([not one.overturned for one in later if one.probability >= threshold]))
    assert np.mean([not one.overturned for one in later]) < 0.89
    assert np.mean(shares) == pytest.approx(0.95, abs=0.01)


def test_picking_the_errors_out_of_many_is_not_taken_for_a_missed_target():
    picked = [one._replace(read=one.overturned) for one in outcomes(0, 1000, 0.8)]
    record = track_record(picked, 0.95)
    assert (record.answers, record.threshold) == (1000, 0) and record.overturned > 20


def test_unread_answers_do_not_hide_what_reading_found():
    unread = [AnswerOutcome(0.99, False, False)] * 2000
    assert track_record([*outcomes(0, 200, 3), *unread], 0.95).threshold > 0


@pytest.fixture(params=["in a corpus", "with the model alone"])
def batch(request, workspace, model_file):
    return workspace.batch if request.param == "in a corpus" else SharedBatch(model_file)


def test_overturning_sure_answers_raises_the_threshold_until_that_is_undone(batch, write, without_relearning):
    keys = batch.add([write("list.csv", table(*((seed, text_on("Music", seed)) for seed in range(50, 70))))])
    assert look(batch).summary.counts == {RowState.SURE: 20}
    for position, key in enumerate(keys[:10]):
        give(batch, [key], "Cooking" if position % 2 else "Music")
    summary = look(batch).summary
    assert (summary.track_record.answers, summary.track_record.overturned) == (10, 5)
    assert summary.counts[RowState.UNSURE] >= 5
    assert all(
        "overturned" in str(batch.prediction(row).reason) for row in rows(batch) if batch.state(row) is RowState.UNSURE
    )
    for _ in range(6):
        batch.queue().undo()
    assert look(batch).summary.counts == {RowState.SURE: 16, RowState.DECIDED: 4}


def test_the_score_outlasts_the_rows(batch):
    for seed, label in ((50, "Music"), (51, "Cooking"), (52, "Music")):
        give(batch, [batch.rows.paste(text_on("Music", seed))], label)
    batch.rows.remove(None)
    record = look(batch).summary.track_record
    assert (record.answers, record.overturned) == (3, 1)


def test_a_later_correction_counts_but_a_renamed_class_and_a_known_example_do_not(workspace, write):
    batch, corpus = workspace.batch, workspace.corpus
    music, cooking = (batch.rows.paste(text_on(subject, 50)) for subject in ("Music", "Cooking"))
    accept(batch, batch.add([write("known.txt", text_on("Astronomy", 3))]))
    rule(batch, Verb.AUTOMATIC, [music, cooking])
    corpus.relabel({match(batch, music).document.key: "Astronomy"})
    corpus.classification.rename("Cooking", "Food")
    record = look(batch).summary.track_record
    assert (record.answers, record.overturned) == (1, 1)


def test_the_command_line_heeds_a_corpuss_raised_threshold(workspace, write, capsys, without_relearning):
    for seed in range(50, 56):
        give(workspace.batch, [workspace.batch.rows.paste(text_on("Music", seed))], "Cooking")
    assert look(workspace.batch).summary.track_record.threshold > 1
    workspace.close()
    main(["classify", str(workspace.corpus.folder), str(write("a.txt", text_on("Music", 60))), "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert not answer["sure"] and "overturned" in answer["reason"]
