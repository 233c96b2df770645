import json

import pytest

from engine.cli.main import main
from engine.errors import InvalidInput
from engine.evaluation.validation import Kind, Validation
from engine.features.words import TextSettings
from engine.training.method import Method
from engine.workspace import Workspace
from tests.engine.learning.synthetic import write_corpus

SPHERES = Method(("ihs-svm",), "none")


def spheres(workspace):
    return workspace.training.model().ensemble.members[0]["spheres"]


@pytest.fixture
def folder(tmp_path):
    write_corpus(tmp_path / "corpus", [12, 12])
    with Workspace.open(tmp_path / "corpus") as workspace:
        workspace.training.train(SPHERES)
        assert not workspace.training.can_update()
    return tmp_path / "corpus"


def test_new_examples_join_their_own_sphere_once(folder, capsys):
    write_corpus(folder, [6], seed=1)
    (folder / "A" / "copy.txt").write_bytes((folder / "A" / "0-0.txt").read_bytes())
    (folder / "B" / "blank.txt").write_text("")
    with Workspace.open(folder) as workspace:
        before = spheres(workspace)
        assert workspace.training.can_update()
    for _ in range(2):
        assert main(["update", str(folder), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == {"examples": 31}
    with Workspace.open(folder) as workspace:
        after, trained = spheres(workspace), workspace.training.status()
    assert [sphere["size"] for sphere in after] == [18, 12]
    assert len(after[0]["shares"]) > len(before[0]["shares"])
    assert (after[1]["shares"] == before[1]["shares"]).all()
    assert (trained.outdated, trained.evaluation.metrics.document_count) == (False, 24)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda workspace: workspace.corpus.relabel({workspace.corpus.find("A/0-0.txt").key: "B"}), "have changed"),
        (lambda workspace: workspace.corpus.exclude([workspace.corpus.find("A/0-0.txt").key]), "have changed"),
        (
            lambda workspace: workspace.contents.set_text_settings(TextSettings(stop_words=frozenset("x"))),
            "have changed",
        ),
        (lambda workspace: workspace.corpus.relabel({workspace.corpus.find("A/1-0.txt").key: "C"}), "does not know"),
        (lambda workspace: workspace.training.train(Method(("ihs-svm", "centroid"))), "Only class spheres"),
    ],
)
def test_any_other_change_needs_training(folder, change, cause):
    write_corpus(folder, [2], seed=1)
    with Workspace.open(folder) as workspace:
        change(workspace)
        assert not workspace.training.can_update()
        with pytest.raises(InvalidInput, match=cause):
            workspace.training.update()


def test_a_test_folder_scores_about_chance_after_learning_shuffled_labels(tmp_path):
    write_corpus(tmp_path / "corpus", [30] * 3, own_share=0)  # the labels say nothing of the words
    write_corpus(tmp_path / "test", [30] * 3, own_share=0, seed=1)
    method, validation = Method(("svm", "knn"), "f1", "ig", 100), Validation(Kind.TEST_FOLDER, folder=tmp_path / "test")
    with Workspace.open(tmp_path / "corpus") as workspace:
        assert 0.17 < workspace.training.evaluate(method, validation).metrics.accuracy < 0.5
