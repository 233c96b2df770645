import pytest

from engine.corpus.documents import LabelState, NewFile, Subject
from engine.corpus.selection import Selection
from engine.errors import InvalidInput, NotFound
from tests.engine.corpus.folders import record, scanned, tree

ECONOMICS = Subject("Economics", "lcsh", "sh85040850")


def with_subjects(id_, *subjects):
    return record(id_, None, subjects=tuple(Subject(name) if isinstance(name, str) else name for name in subjects))


def names(corpus, key):
    return [subject.name for subject in corpus.document(key).subjects]


@pytest.fixture
def corpus(corpus):
    corpus.import_records("ours", [with_subjects("a", ECONOMICS, "Trade"), with_subjects("b", "ECONOMICS.", "Ships")])
    return corpus


def test_case_and_a_final_full_stop_make_no_other_heading(corpus):
    assert corpus.headings() == {"Economics": 2, "Trade": 1, "Ships": 1}
    assert corpus.headings("lcsh") == {"Economics": 1} and corpus.vocabularies() == {"": 3, "lcsh": 1}
    assert corpus.document(7).subjects[0] == ECONOMICS
    assert corpus.keys(Selection(subject="economics")) == [7, 8]
    corpus.undo()
    assert not corpus.has_subjects()


def test_a_file_gets_subjects_without_moving_and_keeps_them(corpus, root):
    before = tree(root)
    corpus.edit_subjects([1], add=["economics", "Prints"])
    assert tree(root) == before and corpus.document(1).state is LabelState.GIVEN
    corpus.close()
    (root / "Art/Prints/two.txt").rename(root / "Law/moved.txt")
    with scanned(root) as again:
        assert again.document(1).subjects[0] == ECONOMICS._replace(state=LabelState.CONFIRMED)
        assert again.headings()["Economics"] == 3 and again.decisions()[0].added_subjects == ("Economics", "Prints")
        again.undo()
        assert again.document(1).subjects == () and "Prints" not in again.headings()


def test_importing_again_follows_the_file_and_keeps_decisions(corpus):
    corpus.edit_subjects([7], add=["Money"], remove=["trade", "Never"])
    assert [subject.name for subject in corpus.document(7).rejected_subjects] == ["Trade", "Never"]
    corpus.import_records("ours", [with_subjects("a", "Trade", "Banks")])
    assert names(corpus, 7) == ["Money", "Banks"]
    assert [subject.name for subject in corpus.stored_records([7])[0].imported_subjects] == ["Trade", "Banks"]


def test_headings_are_renamed_and_merged_undoably(corpus):
    before = corpus.documents()
    corpus.rename_subjects(["Economics"], "Political economy")
    assert corpus.document(7).subjects[0] == ("Political economy", "lcsh", "", "confirmed")
    corpus.rename_subjects(["Trade", "Ships"], "political economy")
    assert corpus.headings() == {"Political economy": 2}
    corpus.rename_subjects(["Political economy"], "Political Economy")
    corpus.edit_subjects([1], add=["political economy"])
    assert corpus.headings() == {"Political Economy": 3}
    for _ in range(4):
        corpus.undo()
    assert corpus.documents() == before


def test_a_heading_is_blocked_and_allowed_again(corpus):
    corpus.block_subjects(["Trade"])
    corpus.rename_subjects(["Trade"], "Commerce")
    corpus.block_subjects(["trade."], blocked=False)
    assert corpus.blocked_subjects() == ["Commerce"]


def test_class_and_subjects_are_filed_in_one_step(corpus):
    change = corpus.file(
        [NewFile(b"new", "new.txt", "Art", subjects=(Subject("trade"),))],
        {},
        {8: "Law"},
        subjects={8: ["Sea"]},
        removed_subjects={8: ["Ships"]},
    )
    assert [names(corpus, key) for key in change.keys] == [["Trade"], ["Economics", "Sea"]]
    corpus.undo()
    assert corpus.headings() == {"Economics": 2, "Trade": 1, "Ships": 1}


def test_a_class_and_a_subject_are_reverted_apart(corpus):
    relabelled = corpus.relabel({7: "Law"})
    corpus.edit_subjects([7], add=["Money"])
    corpus.revert(relabelled.id)
    assert corpus.document(7).label is None and "Money" in names(corpus, 7)


def test_bad_headings_are_refused(corpus):
    for name in (" . ", "a\x1fb"):
        with pytest.raises(InvalidInput):
            corpus.edit_subjects([1], add=[name])
    with pytest.raises(NotFound):
        corpus.rename_subjects(["Nothing"], "Trade")
