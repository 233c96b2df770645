import pytest

from engine.corpus.corpus import Corpus
from engine.corpus.location import copy_corpus, copy_sample, preview_folder
from engine.errors import Cancelled, Conflict, InvalidInput, NotFound
from engine.progress import Progress
from tests.engine.corpus.folders import scanned, tree, write


def test_a_preview_writes_nothing(root):
    preview = preview_folder(root)
    assert (preview.classes, preview.unlabelled, preview.opened_before) == ({"Art": 3, "Law": 2}, 1, False)
    assert not (root / ".classmark").exists()
    scanned(root).close()
    assert preview_folder(root).opened_before


@pytest.mark.parametrize("name", ["absent", "loose.txt"])
def test_only_a_folder_opens(root, name):
    with pytest.raises(NotFound, match="no folder"):
        Corpus.open(root / name)


def test_a_copy_has_the_history_but_not_the_cache(corpus, root, tmp_path):
    before = tree(root)
    corpus.relabel({1: "Law"})
    write(corpus.cache_folder, {"big": "cache"})
    with scanned(copy_corpus(root, tmp_path / "copy")) as copy:
        copy.undo()
        assert tree(copy.folder) == before != tree(root)
        assert not any(copy.cache_folder.iterdir())


def test_a_copy_that_cannot_be_whole_leaves_nothing(root, tmp_path):
    before, steps = tree(tmp_path), []
    with pytest.raises(InvalidInput):
        copy_corpus(root, root / "Art/copy")
    with pytest.raises(Conflict):
        copy_corpus(root, tmp_path)
    with pytest.raises(Cancelled):
        copy_corpus(root, tmp_path / "copy", Progress(steps.append, lambda: len(steps) > 6))
    assert tree(tmp_path) == before


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_sample_is_copied(tmp_path, language):
    assert len(preview_folder(copy_sample(tmp_path / "sample", language)).classes) > 1
