"""What people do to a corpus behind Classmark's back must lose no decision, and never be misreported."""

import shutil

import pytest

from engine.corpus.documents import LabelState
from engine.errors import Conflict, CorpusBusy
from tests.engine.corpus.folders import key, scanned, tree, write


@pytest.mark.parametrize("scan_first", [False, True])
@pytest.mark.parametrize(("old", "new"), [("Law", "Justice"), ("Art", "Arts")])
def test_undo_follows_a_folder_that_was_renamed(corpus, root, scan_first, old, new):
    before = tree(root)
    corpus.relabel({key(corpus, "Art/Prints/two.txt"): "Law", key(corpus, "Art/same.txt"): "Law"})
    (root / old).rename(root / new)
    if scan_first:
        corpus.scan()
    change = corpus.undo()
    assert str(change.outcome) == "Undone: Move 2 documents to “Law”"
    assert tree(root) == {path.replace(old, new): text for path, text in before.items()}
    corpus.redo()
    assert corpus.classes()["Law".replace(old, new)] == 4


def test_undo_removes_a_new_class_under_its_later_name(corpus, root):
    before = tree(root)
    corpus.relabel({key(corpus, "loose.txt"): "Maps"})
    (root / "Maps").rename(root / "Charts")
    corpus.undo()
    assert tree(root) == before


def test_undo_names_what_it_left_alone_which_can_be_reverted_later(corpus, root, tmp_path):
    before = tree(root)
    moved = corpus.relabel({key(corpus, "loose.txt"): "Law", key(corpus, "Art/one.txt"): "Law"})
    (root / "Law/loose.txt").rename(tmp_path / "loose.txt")
    change = corpus.undo()
    assert change.left_alone == ("Law/loose.txt",) and str(change.outcome).startswith("Partly undone")
    assert "“Law/loose.txt”" in str(change.outcome)
    assert [decision.undone for decision in corpus.decisions()] == [True, False]
    (tmp_path / "loose.txt").rename(root / "Law/loose.txt")
    corpus.scan()
    corpus.revert(moved.id)
    assert tree(root) == before


def test_an_undo_that_could_move_nothing_does_not_say_undone(corpus, root):
    corpus.relabel({key(corpus, "loose.txt"): "Law"})
    (root / "Law/loose.txt").rename(root / "Art/loose.txt")
    assert str(corpus.undo().outcome).startswith("Nothing changed")


def copied_and_deleted(corpus, path, outside):
    shutil.copy(path, copy := path.with_name("a copy.txt"))
    corpus.scan()
    path.unlink()
    return copy


def taken_out_edited_and_put_back(corpus, path, outside):
    path.rename(outside)
    corpus.scan()
    outside.write_text("edited elsewhere")
    return outside.rename(path)


def put_back_in_another_class(corpus, path, outside):
    path.rename(outside)
    corpus.scan()
    outside.write_text("edited elsewhere")
    return outside.rename(corpus.folder / "Law" / path.name)


def edited_and_moved(corpus, path, outside):
    path.write_text("edited here")
    return path.rename(corpus.folder / "Law" / path.name)


@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.parametrize("state", [LabelState.EXCLUDED, LabelState.AUTOMATIC])
@pytest.mark.parametrize(
    "doing", [copied_and_deleted, taken_out_edited_and_put_back, put_back_in_another_class, edited_and_moved]
)
def test_what_is_not_an_example_does_not_become_one(corpus, root, tmp_path, doing, state, in_place):
    one = key(corpus, "Art/one.txt")
    if in_place:
        corpus.arrange_in_place()
    corpus.edit_subjects([one], add=["Painting"])
    corpus.exclude([one]) if state is LabelState.EXCLUDED else corpus.accept_unread({one: "Maps"})
    path = doing(corpus, corpus.path(corpus.document(one)), tmp_path / "outside.txt")
    corpus.scan()
    document = corpus.find(path.relative_to(root).as_posix())
    assert document.state is state and corpus.headings() == {"Painting": 1}


def test_a_copy_of_a_text_that_is_also_an_example_is_one(root):
    with scanned(write(root, {"Art/twin.txt": "one"})) as corpus:
        corpus.exclude([key(corpus, "Art/twin.txt")])
        write(root, {"Art/third.txt": "one"})
        corpus.scan()
        assert corpus.find("Art/third.txt").state is LabelState.GIVEN


@pytest.mark.parametrize("corpora", [["Art", "Law"], ["Art"]])
def test_a_folder_that_is_a_corpus_is_not_merged_away(corpus, root, corpora):
    for name in corpora:
        with scanned(root / name) as inner:
            inner.exclude([1])
    before = tree(root)
    with pytest.raises(Conflict, match="“Art” is a corpus itself"):
        corpus.merge_classes(["Art"], "Law")
    assert tree(root) == before and (root / "Art/.classmark/catalogue.sqlite").exists()


def test_a_folder_that_is_a_corpus_is_renamed_whole_but_not_while_it_is_open(corpus, root):
    with scanned(root / "Art") as inner:
        inner.exclude([1])
        with pytest.raises(CorpusBusy, match="“Art” is open"):
            corpus.rename_class("Art", "Arts")
    corpus.rename_class("Art", "Arts")
    with scanned(root / "Arts") as inner:
        assert inner.document(1).state is LabelState.EXCLUDED


def test_another_programs_hidden_folder_is_not_set_aside(corpus, root):
    write(root, {"Art/.git/config": "art", "Law/.git/config": "law"})
    with pytest.raises(Conflict, match=r"“\.git”"):
        corpus.merge_classes(["Art"], "Law")
