import shutil

import numpy as np
import pytest

from engine.workspace import Workspace
from resources import FOLDER
from tests.engine.learning.synthetic import write_corpus


def flagged(workspace):
    return {workspace.corpus.document(it.key).id: it.suggested for it in workspace.review.suspects() if it.flagged}


def test_planted_errors_come_first_with_their_right_class(workspace, misfiled):
    assert flagged(workspace) == misfiled
    assert all(it.flagged for it in workspace.review.suspects()[:6])


def test_a_clean_corpus_has_no_flags(folder):
    write_corpus(folder, [40, 40, 40])
    with Workspace.open(folder) as workspace:
        queue = workspace.review.queue()
    assert (queue.flagged, round(queue.remaining_errors)) == (0, 0)


def test_the_estimate_follows_the_errors_that_remain(folder):
    truth = write_corpus(folder, [80] * 5, misfiled=40, own_share=0.17)
    with Workspace.open(folder) as workspace:
        for _ in range(50):
            queue = workspace.review.queue(limit=1)
            assert queue.remaining_errors == pytest.approx(len(truth), abs=6)
            document = workspace.corpus.document(queue.suspects[0].key)
            workspace.corpus.relabel({document.key: truth.pop(document.id, document.label)})
    assert len(truth) <= 3


def test_keep_is_remembered(folder, misfiled):
    kept = next(iter(misfiled))
    with Workspace.open(folder) as workspace:
        workspace.review.queue()
        workspace.corpus.confirm([workspace.corpus.find(kept).key])
        assert kept not in flagged(workspace)
    with Workspace.open(folder) as workspace:
        assert set(flagged(workspace)) == set(misfiled) - {kept}


@pytest.mark.parametrize("seed", range(3))
def test_updates_equal_a_fresh_computation(workspace, seed):
    corpus, review, random = workspace.corpus, workspace.review, np.random.default_rng(seed)
    live, first = review.analysis(), review.suspects()
    for _ in range(25):
        if corpus.undo_description() and random.random() < 0.3:
            corpus.undo()
        else:
            corpus.relabel({int(random.integers(1, 91)): "ABC"[random.integers(3)]})
        review.queue()
    assert review.analysis() is live
    fresh = type(review)(corpus, workspace.contents).analysis()
    for updated, computed in zip(live.finder.left_out, fresh.finder.left_out, strict=True):
        np.testing.assert_allclose(updated.scores(), computed.scores(), atol=1e-4)
    while corpus.undo_description():
        corpus.undo()
        review.queue()
    assert {it.key: it.p_wrong for it in review.suspects()} == pytest.approx(
        {it.key: it.p_wrong for it in first}, abs=1e-3
    )


def test_a_quick_queue_leaves_out_what_it_cannot_follow_and_asks_for_a_refit(workspace):
    first, second = workspace.review.queue().suspects[:2]
    workspace.corpus.exclude([first.key])
    workspace.corpus.relabel({second.key: "a new class"})
    queue = workspace.review.queue(quick=True)
    assert (queue.flagged, queue.wants_refit) == (4, True)
    assert not {first.key, second.key} & {it.key for it in queue.suspects}
    queue = workspace.review.queue()
    assert (queue.wants_refit, queue.metrics.document_count) == (False, 89)


def test_filters(workspace):
    def pairs(*classes):
        return {frozenset((it.label, it.suggested)) for it in workspace.review.queue(classes).suspects}

    assert pairs("A") == {frozenset("AB"), frozenset("AC")}
    assert pairs("A", "C") == {frozenset("AC")}


def test_of_two_copies_under_different_classes_the_misfiled_one_is_flagged(folder):
    write_corpus(folder, [30, 30, 30], misfiled=3)
    shutil.copy(folder / "B" / "0-31.txt", folder / "A" / "copy.txt")
    with Workspace.open(folder) as workspace:
        found = flagged(workspace)
    assert (found["A/copy.txt"], "B/0-31.txt" in found) == ("B", False)


def test_evidence_marks_the_words_as_they_are_written(tmp_path):
    folder = shutil.copytree(FOLDER / "sample" / "zh", tmp_path / "zh")
    (folder / "烹饪" / "x.txt").write_text("ＡＢＣ，用望遠鏡觀測恆星和行星，再到廚房放鹽和醬油。", "utf-8")
    with Workspace.open(folder) as workspace:
        evidence = workspace.review.evidence(workspace.corpus.find("烹饪/x.txt").key)
        loose = workspace.review.evidence(workspace.corpus.find("带状疱疹.txt").key)
    marked = {evidence.text[it.start : it.end]: it.label for it in evidence.marks}
    assert evidence.sides == ("烹饪", "天文")
    assert (marked["望遠鏡"], marked["恆星"], marked["醬油"]) == ("天文", "天文", "烹饪")
    assert "ＡＢＣ" not in marked  # only this document has it, and it may not vouch for itself
    assert sum(it.probability for it in evidence.ranked) == pytest.approx(1)
    assert (loose.ranked[0].label, loose.similar[0].label, loose.opinions[0].label) == ("医学",) * 3
