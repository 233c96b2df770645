import json

import numpy as np
import pytest

from engine.cli.main import main
from engine.filing.batch import Batch
from engine.filing.rows import Choice, RowState
from engine.filing.track_record import Verdict, track_record
from tests.engine.filing.test_filing import table
from tests.gui.driving import text_on


def verdicts(seed, count, drift):
    """Sure answers that are 95% right when `drift` is 1, and that many times more often wrong otherwise."""
    random = np.random.default_rng(seed)
    probabilities = 1 - 0.2 * random.random(count) ** 3
    wrong = random.random(count) < (1 - probabilities) * drift
    return [Verdict(*parts) for parts in zip(probabilities, [True] * count, wrong, strict=True)]


def test_a_promise_that_is_kept_seldom_raises_the_threshold():
    assert sum(track_record(verdicts(seed, 300, 1), 0.95).threshold > 0 for seed in range(100)) <= 8


def test_the_raised_threshold_keeps_the_promise_on_later_answers():
    later, shares = verdicts(999, 20_000, 2.5), []
    for seed in range(20):
        threshold = track_record(verdicts(seed, 400, 2.5), 0.95).threshold
        shares.append(np.mean([not one.overturned for one in later if one.probability >= threshold]))
    assert np.mean([not one.overturned for one in later]) < 0.89
    assert np.mean(shares) == pytest.approx(0.95, abs=0.01)


def test_picking_the_errors_out_of_many_is_not_taken_for_a_broken_promise():
    picked = [one._replace(read=one.overturned) for one in verdicts(0, 1000, 0.8)]
    record = track_record(picked, 0.95)
    assert (record.answers, record.threshold) == (1000, 0) and record.overturned > 20


def test_unread_answers_do_not_hide_what_reading_found():
    unread = [Verdict(0.99, False, False)] * 2000
    assert track_record([*verdicts(0, 200, 3), *unread], 0.95).threshold > 0


@pytest.fixture(params=["in a corpus", "with the model alone"])
def batch(request, workspace, model_file):
    return workspace.batch if request.param == "in a corpus" else Batch.of_model_file(model_file)


def test_overturning_sure_answers_raises_the_threshold_until_that_is_undone(batch, write):
    keys = batch.add([write("list.csv", table(*((seed, text_on("Music", seed)) for seed in range(50, 70))))])
    assert batch.summary().counts == {RowState.SURE: 20}
    for position, key in enumerate(keys[:10]):
        batch.decide({key: Choice("Cooking" if position % 2 else "Music")})
    summary = batch.summary()
    assert (summary.track_record.answers, summary.track_record.overturned) == (10, 5)
    assert summary.counts[RowState.UNSURE] >= 5
    assert all(
        "overturned" in str(row.prediction.reason)
        for row in batch.rows(summary.undecided)
        if row.state is RowState.UNSURE
    )
    for _ in range(6):
        batch.filing.corpus.undo() if batch.filing else batch.undo_choices()
    assert batch.summary().counts == {RowState.SURE: 16, RowState.DECIDED: 4}


def test_the_score_outlasts_the_rows(batch):
    for seed, label in ((50, "Music"), (51, "Cooking"), (52, "Music")):
        batch.decide({batch.paste(text_on("Music", seed)): Choice(label)})
    batch.remove(None)
    record = batch.summary().track_record
    assert (record.answers, record.overturned) == (3, 1)


def test_a_later_correction_counts_but_a_renamed_class_and_a_known_example_do_not(workspace, write):
    batch, corpus = workspace.batch, workspace.corpus
    music, cooking = (batch.paste(text_on(subject, 50)) for subject in ("Music", "Cooking"))
    batch.accept(batch.add([write("known.txt", text_on("Astronomy", 3))]))
    batch.file_automatically([music, cooking])
    corpus.relabel({batch.rows([music])[0].match.document.key: "Astronomy"})
    corpus.rename_class("Cooking", "Food")
    record = batch.summary().track_record
    assert (record.answers, record.overturned) == (1, 1)


def test_the_command_line_heeds_a_corpuss_raised_threshold(workspace, write, capsys):
    for seed in range(50, 56):
        workspace.batch.decide({workspace.batch.paste(text_on("Music", seed)): Choice("Cooking")})
    assert workspace.batch.summary().track_record.threshold > 1
    workspace.close()
    main(["classify", str(workspace.corpus.folder), str(write("a.txt", text_on("Music", 60))), "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert not answer["sure"] and "overturned" in answer["reason"]
