"""One index and one search serve training, the audits, labelling and explanations."""

from collections import Counter

import numpy as np
import pytest

from engine import parallel
from engine.audit import subject_scores, subjects
from engine.audit.items import Mode
from engine.audit.peers import Peers
from engine.contents import similarity
from engine.corpus.documents import NewRecord
from engine.errors import Cancelled
from engine.features.neighbours import MOST_VOTERS, NeighbourIndex
from engine.features.text_index import TextIndex
from engine.progress import SILENT, Progress
from engine.training.training import Training
from engine.workspace import Workspace
from tests.engine.learning.numbered import imported, records

ROWS = records(300, 11)


@pytest.fixture
def work(monkeypatch):
    """Count the indexes that are fitted, the texts that are searched for, and the scorings of headings."""
    done = Counter()

    def count(owner, name, size):
        original = getattr(owner, name)

        def counted(*arguments, **options):
            found = original(*arguments, **options)
            done[name] += size(found)
            return found

        monkeypatch.setattr(owner, name, counted)

    count(TextIndex, "fit", lambda _: 1)
    count(
        NeighbourIndex, "nearest", lambda found: len(found) * (found.labels.shape[1] >= MOST_VOTERS)
    )  # not by headings
    count(subjects, "score_headings", lambda _: 1)
    return done


@pytest.fixture
def workspace(tmp_path):
    with Workspace.open(imported(tmp_path, ROWS)) as workspace:
        yield workspace


def audited(workspace, progress=SILENT):
    found = workspace.review.subjects.findings(weak_too=True, progress=progress)
    return [(item.key, item.heading, item.score) for item in found]


def test_every_job_uses_one_index_and_both_audits_one_search(workspace, work):
    [first, *_] = workspace.review.suspects()
    assert audited(workspace)
    assert work["nearest"] == 300
    workspace.corpus.relabel({first.key: None})
    assert workspace.labelling.queue()[0].suggested
    assert workspace.review.details(workspace.labelling.queue()[0]).evidence.similar
    workspace.corpus.undo()
    Training(workspace.corpus, workspace.contents, similarity=workspace.similarity).train()
    assert work["fit"] == 1


def test_a_model_is_not_given_an_index_that_has_other_documents(workspace):
    workspace.corpus.records.take("more", [NewRecord("loose", "Loose", "zebulon quarrington", None, "")])
    training = Training(workspace.corpus, workspace.contents, similarity=workspace.similarity)
    assert "zebulon" in workspace.similarity.index(SILENT).vectorizer.vocabulary.terms
    training.train()
    assert "zebulon" not in training.model().vocabulary.terms


def test_decisions_need_no_new_search_but_a_new_text_does(workspace, work):
    before = workspace.review.suspects()
    workspace.review.accept(before[0], Mode.DOUBTS)
    workspace.corpus.exclude([before[1].key])
    assert before[1].key not in {item.key for item in workspace.review.suspects()}
    assert before[1].key not in {
        key for item in before[2:] for key, _ in workspace.review.analysis().neighbours(item.key)
    }
    assert work["nearest"] == 300
    workspace.corpus.records.take("more", [NewRecord("new", "New", "a new text", "311.21", "")])
    workspace.review.suspects()
    assert work["nearest"] == 601
    assert len(list(workspace.corpus.cache_folder.glob("neighbours.*rows.npz"))) == 1


def test_subjects_are_scored_again_only_when_a_heading_or_text_has_changed(tmp_path, work):
    with Workspace.open(imported(tmp_path, ROWS)) as workspace:
        first = audited(workspace)
    work.clear()
    with Workspace.open(tmp_path / "corpus") as workspace:
        workspace.corpus.relabel({first[0][0]: "900"})
        assert (audited(workspace), work) == (first, {})
        workspace.corpus.subjects.edit([first[0][0]], ["Another"], [])
        assert audited(workspace) != first
    assert (work["score_headings"], work["nearest"]) == (1, 0)


def test_an_interrupted_audit_goes_on_where_it_stopped(tmp_path, work, monkeypatch):
    monkeypatch.setattr(similarity, "_TEXTS_A_PART", 100)
    with Workspace.open(imported(tmp_path, ROWS)) as workspace, pytest.raises(Cancelled):
        audited(workspace, Progress(cancelled=lambda: work["nearest"] >= 200))
    work.clear()
    with Workspace.open(tmp_path / "corpus") as workspace:
        resumed = audited(workspace)
    assert work["nearest"] == 100
    (tmp_path / "whole").mkdir()
    with Workspace.open(imported(tmp_path / "whole", ROWS)) as workspace:
        assert audited(workspace) == resumed


def test_an_audit_that_is_interrupted_while_voting_keeps_its_votes(workspace, monkeypatch):
    def counted(peers, part, vectors):
        asked.append(part.start)
        return ridge(peers, part, vectors)

    asked, ridge = [], Peers.ridge
    monkeypatch.setattr(Peers, "ridge", counted)
    monkeypatch.setattr(subject_scores, "_RECORDS_AT_ONCE", 30)
    monkeypatch.setattr(parallel, "CORES", 1)
    with pytest.raises(Cancelled):
        audited(workspace, Progress(cancelled=lambda: len(asked) >= 4))
    assert audited(workspace)
    assert asked == list(range(0, 300, 30))


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-40], lambda data: data[:200] + data[:199:-1]])
def test_a_damaged_cache_is_worked_out_again(tmp_path, damage):
    with Workspace.open(imported(tmp_path, ROWS)) as workspace:
        first, paths = audited(workspace), list(workspace.corpus.cache_folder.glob("*.npz"))
    for path in paths:
        path.write_bytes(damage(path.read_bytes()))
    with Workspace.open(tmp_path / "corpus") as workspace:
        assert paths and audited(workspace) == first


def test_a_few_records_with_subjects_are_not_crowded_out_by_the_others(tmp_path):
    rows = ROWS + [row | {"Subjects": ""} for row in records(900, 12)]
    (tmp_path / "alone").mkdir()
    with Workspace.open(imported(tmp_path, rows)) as mixed, Workspace.open(imported(tmp_path / "alone", ROWS)) as alone:
        assert audited(mixed) == audited(alone)


def test_similar_documents_are_those_with_the_highest_cosines(workspace):
    keys, index = workspace.corpus.keys(), workspace.similarity.index(SILENT)
    vectors = index.vectors[index.rows_by_key[keys]]
    cosines = (vectors @ vectors[[0]].T).toarray()[:, 0]
    best = np.argsort(-cosines)[1:6]
    found = workspace.similarity.nearest(keys[0], 5, SILENT)
    assert [one.key for one in found] == [keys[row] for row in best]
    assert [one.similarity for one in found] == pytest.approx(cosines[best], abs=1e-5)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("texts", [["…"], ["…", "—"], ["word", "…"]])
def test_documents_without_words_have_no_neighbours(tmp_path, texts):
    with Workspace.open(tmp_path) as workspace:
        workspace.corpus.records.take("odd", [NewRecord(text, text, text, None, "") for text in texts])
        found = [workspace.similarity.nearest(one.key, 5, SILENT) for one in workspace.corpus.documents()]
    assert found == [[]] * len(texts)


def test_the_index_from_training_has_the_rows_on_which_a_cached_graph_rests(tmp_path):
    rows = [row | {"Subjects": ""} if number % 3 == 0 else row for number, row in enumerate(ROWS)]
    with Workspace.open(folder := imported(tmp_path, rows)) as workspace:
        workspace.training.train()
        trained = workspace.similarity.index(SILENT)
    with Workspace.open(folder) as workspace:
        fresh = workspace.similarity.index(SILENT)
    np.testing.assert_array_equal(trained.rows_by_key, fresh.rows_by_key)
    assert abs(trained.vectors - fresh.vectors).max() < 1e-5
