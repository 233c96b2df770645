import pytest

from engine.filing import shared_model
from engine.training import relearning
from engine.workspace import Workspace
from tests.gui.driving import write_corpus


@pytest.fixture
def workspace(tmp_path):
    with Workspace.open(write_corpus(tmp_path / "corpus")) as opened:
        opened.training.set_promise(0.8)
        opened.training.train()
        yield opened


@pytest.fixture
def write(tmp_path):
    """Makes a file outside the corpus."""

    def write_file(name, content):
        path = tmp_path / "new" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def model_file(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(shared_model, "user_data_path", lambda *_, **__: tmp_path / "data")
    workspace.training.export(tmp_path / "ours.cmodel")
    return tmp_path / "ours.cmodel"


@pytest.fixture
def without_relearning(monkeypatch):
    """The corpus counts as large, so its model stays as it was trained."""
    monkeypatch.setattr(relearning, "_MOST_EXAMPLES", 0)
