import json
import os
import pathlib
import shutil
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Conflict, NewerFormat, StorageFailure, TooLarge, UnusableModel
from engine.training import archive
from engine.training.method import Method
from engine.training.model_file import load_model
from engine.workspace import Workspace
from tests.engine.learning.synthetic import write_corpus


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    write_corpus(folder / "corpus", [6, 6, 6])
    with Workspace.open(folder / "corpus") as workspace:
        workspace.training.train(Method(("ridge", "tfidf-nb", "knn")))
        workspace.training.export(folder / "saved.cmodel", with_examples=True)
    return folder / "saved.cmodel"


def rewritten(source, edit_index=lambda index: None, edit_array=lambda name, data: data):
    target = source.with_name("edited.cmodel")
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        index = json.loads(old.read("model.json"))
        edit_index(index)
        new.writestr("model.json", json.dumps(index))
        for name in set(old.namelist()) - {"model.json"}:
            new.writestr(name, edit_array(name, old.read(name)))
    return target


def refused_or_usable(path):
    with suppress(UnusableModel, NewerFormat), np.errstate(all="ignore"):
        prediction = load_model(path).classify([next(path.parent.glob("corpus/A/*"))])[0]
        assert len(prediction.suggestions) == 3


def test_a_shared_model_names_no_document(saved):
    with zipfile.ZipFile(saved) as file:
        assert b".txt" not in file.read("model.json")
        model = json.loads(file.read("model.json"))["model"]
        assert (model["evaluation"], model["examples"]) == (None, None)


def test_cut_foreign_newer_and_oversized_files_are_refused(saved, tmp_path, monkeypatch):
    for content in (b"", b"\x80\x04cos\nsystem\n.", saved.read_bytes()[:-30]):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(UnusableModel, match="damaged or is not"):
            load_model(tmp_path / "bad")
    with pytest.raises(NewerFormat):
        load_model(rewritten(saved, lambda index: index.update(version=archive.VERSION + 1)))
    with pytest.raises(UnusableModel):
        load_model(rewritten(saved, lambda index: index["model"]["ensemble"]["voter"]["prior"].update(type="|O")))
    with pytest.raises(UnusableModel):
        load_model(rewritten(saved, lambda index: index["model"]["method"].update(classifiers=["os:system"])))
    monkeypatch.setattr(archive, "MOST_BYTES", 1000)
    with pytest.raises(UnusableModel, match="larger"):
        load_model(saved)


@given(st.data())
def test_any_edit_of_the_index_is_refused_or_harmless(saved, data):
    def edit(index):
        node = index
        while True:
            key = data.draw(st.sampled_from(sorted(node) if isinstance(node, dict) else range(len(node))))
            if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 4))):
                break
            node = node[key]
        node[key] = data.draw(st.sampled_from([None, -1, 0, 10**12, 0.5, "", "x", [], [1], {}]))

    refused_or_usable(rewritten(saved, edit))


@given(st.integers(0, 22), st.integers(0, 10**6), st.binary(min_size=4, max_size=4))
def test_any_edit_of_an_array_is_refused_or_harmless(saved, number, position, patch):
    def edit(name, data):
        at = position % max(len(data), 1) // 4 * 4
        return data[:at] + patch + data[at + 4 :] if name == f"arrays/{number}" else data

    refused_or_usable(rewritten(saved, edit_array=edit))


@pytest.mark.parametrize("end", [0, -1])
def test_rows_that_end_before_they_start_are_refused(saved, end):
    with zipfile.ZipFile(saved) as file:
        starts = json.loads(file.read("model.json"))["model"]["ensemble"]["members"][-1]["votes"]["$sparse"][-1]
    last = np.array(end, starts["type"]).tobytes()

    def edit(name, data):
        return data[: -len(last)] + last if name == starts["$array"] else data

    with pytest.raises(UnusableModel):
        load_model(rewritten(saved, edit_array=edit))


@pytest.mark.parametrize(
    ("owner", "operation"),
    [(pathlib.Path, "open"), (zipfile.ZipFile, "writestr"), (os, "fsync"), (pathlib.Path, "replace")],
)
def test_a_failed_save_leaves_the_old_model(saved, tmp_path, monkeypatch, owner, operation):
    def fail(*args, **kwargs):
        raise OSError(28, "No space left on device")

    folder = shutil.copytree(saved.parent / "corpus", tmp_path / "corpus")
    before = (folder / ".classmark" / "model.cmodel").read_bytes()
    with Workspace.open(folder) as workspace, monkeypatch.context() as patch:
        workspace.training.evaluate()
        patch.setattr(owner, operation, fail)
        with pytest.raises(StorageFailure, match="No space"):
            workspace.training.train()
    assert (folder / ".classmark" / "model.cmodel").read_bytes() == before
    assert not list(folder.rglob("*.part"))


def test_a_model_that_could_not_be_opened_again_is_not_saved(workspace, folder, monkeypatch):
    workspace.training.train()
    before = (folder / ".classmark" / "model.cmodel").read_bytes()
    monkeypatch.setattr(archive, "MOST_BYTES", 1000)
    with pytest.raises(TooLarge, match="not saved"):
        workspace.training.train()
    assert (folder / ".classmark" / "model.cmodel").read_bytes() == before


def test_saving_never_replaces_a_document(workspace, folder):
    workspace.training.train()
    document = next(folder.glob("A/*"))
    for path in (document, folder / ".classmark" / "model.cmodel"):
        before = path.read_bytes()
        with pytest.raises(Conflict):
            workspace.training.export(path)
        assert path.read_bytes() == before


def test_the_word_list_does_not_spell_out_the_documents(saved):
    terms = load_model(saved).ensemble.vocabulary.terms
    assert terms == sorted(terms)
