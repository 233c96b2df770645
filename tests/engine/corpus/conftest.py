import pytest

from tests.engine.corpus.folders import FILES, scanned, write


@pytest.fixture(autouse=True)
def user_data(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *names, **options: tmp_path / "user")


@pytest.fixture
def root(tmp_path):
    return write(tmp_path / "corpus", FILES)


@pytest.fixture
def corpus(root):
    with scanned(root) as corpus:
        yield corpus
