"""Taking changes into a catalogue's model."""

import numpy as np
import pytest

from engine.training.model_file import load_model
from engine.workspace import Workspace
from tests.engine.learning.numbered import classify, imported, records
from tests.engine.learning.synthetic import TERMS

ROWS = records(400, 4)
BREAD = {"Record ID": "new", "Title": "sourdough rye loaves baked at home", "Class": "641.815", "Subjects": "Bread"}


@pytest.fixture
def trained(tmp_path):
    with Workspace.open(imported(tmp_path, ROWS)) as workspace:
        workspace.training.train()
    return tmp_path / "corpus" / ".classmark" / "model.cmodel"


def update_to(folder, rows):
    with Workspace.open(imported(folder, rows)) as workspace:
        return workspace.training.update()


def changed_examples(folder):
    with Workspace.open(folder / "corpus") as workspace:
        return workspace.training.status().changed_examples


def test_a_days_changes_are_taken_in_without_training(tmp_path, monkeypatch):
    rows, new = ROWS, BREAD
    with Workspace.open(imported(tmp_path, rows)) as workspace:
        trained = workspace.training.train().time
    with Workspace.open(imported(tmp_path, [rows[0] | {"Class": "900"}, *rows[1:], new])) as workspace:
        monkeypatch.setattr(workspace.corpus, "documents", None)  # which would load every record
        assert workspace.training.status().changed_examples == 2 and workspace.training.can_update()
        status = workspace.training.update()
    assert (status.outdated, status.example_count, status.time) == (False, 401, trained)
    model = load_model(tmp_path / "corpus" / ".classmark" / "model.cmodel")
    corrected, bread = classify(model, tmp_path, [rows[0], new])
    assert (corrected.suggestions[0].label, bread.suggestions[0].label) == ("900", "641.815")
    assert bread.subjects[0].label == "Bread"


def test_updates_add_up_and_never_rewrite_the_model(trained, tmp_path):
    before = trained.read_bytes()
    update_to(tmp_path, [*ROWS, BREAD])
    assert update_to(tmp_path, [ROWS[0] | {"Class": "900"}, *ROWS[1:], BREAD]).example_count == 401
    found = classify(load_model(trained), tmp_path, [ROWS[0], BREAD])
    assert [one.suggestions[0].label for one in found] == ["900", "641.815"]
    assert (trained.read_bytes(), changed_examples(tmp_path)) == (before, 0)


def test_a_new_label_is_suggested_for_texts_that_are_only_like_its_examples(trained, tmp_path):
    words = " ".join(TERMS[1330:1338])  # known ones that tell of no number or topic
    new = [BREAD | {"Record ID": f"n{at}", "Title": f"{words} {ROWS[at]['Title'][:24]}"} for at in range(20, 26)]
    update_to(tmp_path, [*ROWS, *new])
    [found] = classify(load_model(trained), tmp_path, [BREAD | {"Title": " ".join(words.split()[:6])}])
    assert (found.suggestions[0].label, found.subjects[0].label) == ("641.815", "Bread")


def test_a_damaged_update_leaves_its_examples_to_be_taken_in_again(trained, tmp_path):
    update_to(tmp_path, [*ROWS, BREAD])
    trained.with_name("model.cmodel.update").write_bytes(b"cut")
    assert changed_examples(tmp_path) == 1


def test_an_update_of_an_earlier_training_is_ignored(trained, tmp_path):
    update_to(tmp_path, [*ROWS, BREAD])
    stale = (path := trained.with_name("model.cmodel.update")).read_bytes()
    with Workspace.open(tmp_path / "corpus") as workspace:
        workspace.corpus.exclude([workspace.corpus.find("new").key])
        workspace.training.train()
    assert not path.exists()
    path.write_bytes(stale)
    assert "Bread" not in load_model(trained).headings


def test_a_dropped_example_is_no_neighbour_and_does_not_leave_with_the_model(trained, tmp_path):
    with Workspace.open(imported(tmp_path, [*ROWS, BREAD])) as workspace:
        key, before = workspace.corpus.find(ROWS[0]["Record ID"]).key, workspace.training.model()
        workspace.corpus.exclude([key])
        workspace.training.update()
        workspace.training.export(tmp_path / "shared", with_examples=True)
        kept = workspace.training.model()
    assert key not in [neighbour.key for neighbour in classify(kept, tmp_path, ROWS[:1])[0].neighbours]
    shared, row = load_model(tmp_path / "shared"), np.flatnonzero(before.numbers.keys == key)
    assert [part.shortlister.index.vectors[row].nnz for part in (shared.numbers, shared.subjects)] == [0, 0]
    assert classify(shared, tmp_path, [BREAD])[0].subjects[0].label == "Bread"
