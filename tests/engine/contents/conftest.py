from contextlib import ExitStack, closing

import pytest

from engine.contents import job, pool
from engine.contents.contents import Contents
from engine.contents.processes import IDLE
from engine.corpus.corpus import Corpus


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def bags(counts):
    """Each row as {term: count}."""
    matrix = counts.matrix
    rows = [slice(*matrix.indptr[row : row + 2]) for row in range(matrix.shape[0])]
    return [{counts.terms[c]: n for c, n in zip(matrix.indices[row], matrix.data[row], strict=True)} for row in rows]


def openings(counts):
    return [[counts.terms[column] for column in row if column >= 0] for row in counts.openings]


@pytest.fixture
def reopen(tmp_path):
    """Closes the corpus if it is open, writes the files into it, and opens and refreshes it."""
    with ExitStack() as opened:

        def reopen(files=None, refresh=True):
            opened.close()
            corpus = opened.enter_context(Corpus.create(write(tmp_path / "corpus", files or {})))
            contents = opened.enter_context(closing(Contents(corpus)))
            if refresh:
                contents.refresh()
            return corpus, contents

        yield reopen


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that are parsed in this process, which small plain files are."""
    names, read = [], job.read_file
    monkeypatch.setattr(job, "read_file", lambda data, name, *rest: names.append(name) or read(data, name, *rest))
    return names


@pytest.fixture
def in_processes(monkeypatch):
    """Even small jobs go to reader processes, and those are fresh."""
    monkeypatch.setattr(pool, "_FEW_BYTES", 0)
    IDLE.close()
    yield
    IDLE.close()
