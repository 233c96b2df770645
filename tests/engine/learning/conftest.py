import pytest

from engine.workspace import Workspace
from tests.engine.learning.synthetic import write_corpus


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "语料"


@pytest.fixture
def misfiled(folder):
    return write_corpus(folder, [30, 30, 30], misfiled=6)


@pytest.fixture
def workspace(folder, misfiled):
    with Workspace.open(folder) as workspace:
        yield workspace
