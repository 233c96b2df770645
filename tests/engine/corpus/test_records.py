import pytest

from engine.corpus.corpus import Corpus
from engine.corpus.documents import LabelState, NewRecord
from engine.errors import InvalidInput
from tests.engine.corpus.folders import key, record, write

DEWEY = {"scheme": "ddc", "depth": 2}


@pytest.fixture
def corpus(tmp_path):
    with Corpus.create(tmp_path / "new" / "corpus") as corpus:
        numbers = ["621.3", "624", "629.8", "510", "004", None]
        corpus.import_records("ours", [record(str(it), number) for it, number in enumerate(numbers, 1)], DEWEY)
        yield corpus


def full_labels(corpus):
    return [it.full_label for it in corpus.documents()]


def test_records_are_documents_that_keep_their_originals(corpus):
    corpus.import_records("marc", [NewRecord("7", "标题", "正文", "510.2", b"\xff\x1e")])
    corpus.close()
    with Corpus.open(corpus.folder) as again:
        again.scan()
        assert again.classes() == {"000": 1, "510": 2, "620": 3}
        first, last = again.stored_records([1, 7])
        assert (first.text, first.original, first.imported_label) == ("text 1", "row 1 621.3", "621.3")
        assert (last.document.name, last.original, again.path(last.document)) == ("标题", b"\xff\x1e", None)
        assert again.record_texts([7, 2]) == ["正文", "text 2"]


def test_depth_can_change_later(corpus):
    preview = corpus.classes_with({"depth": 1})
    assert "620" in corpus.classes()
    corpus.set_setting("depth", 1)
    assert corpus.classes() == preview == {"000": 1, "500": 1, "600": 3}


def test_an_import_and_its_settings_are_one_step(corpus):
    documents = corpus.documents()
    corpus.undo()
    assert (corpus.documents(), corpus.setting("scheme", "none")) == ([], "none")
    corpus.redo()
    assert corpus.documents() == documents


def test_importing_again_updates_and_keeps_corrections(corpus):
    corpus.relabel({1: "530"})
    corpus.exclude([3])
    before = corpus.documents()
    batch = [record("1", "622", "new text"), record("2", "700"), record("3", "800"), record("4", "510")]
    assert corpus.import_records("ours", batch).keys == (1, 2, 3)
    assert full_labels(corpus) == ["530", "700", "800", "510", "004", None]
    assert corpus.record_texts([1]) == ["new text"] and corpus.document(3).state is LabelState.EXCLUDED
    assert corpus.import_records("ours", batch).id == 0
    corpus.undo()
    assert corpus.documents() == before and corpus.record_texts([1]) == ["text 1"]


def test_a_prediction_does_not_replace_a_given_number(corpus):
    corpus.import_records("ours", [record(id_, "900", state=LabelState.AUTOMATIC) for id_ in "16"])
    assert [(it.label, it.state) for it in map(corpus.document, (1, 6))] == [("620", "given"), ("900", "automatic")]


def test_a_vendors_record_never_replaces_the_catalogues(corpus):
    corpus.import_records("vendor", [record("1", "900")])
    assert (corpus.find("1", "ours").label, corpus.find("1", "vendor").label) == ("620", "900")
    with pytest.raises(InvalidInput, match="ours, vendor"):
        corpus.find("1")


def test_records_without_ids_or_with_one_id_are_neither_lost_nor_doubled(corpus):
    batch = [record(None, "100", "a"), record(None, "100", "b"), record("x", "100", "c"), record("x", "100", "d")]
    corpus.import_records("list", batch)
    assert corpus.import_records("list", batch).id == 0
    assert corpus.classes()["100"] == 4 and corpus.record_texts([key(corpus, "x#2")]) == ["d"]


def test_a_full_number_is_not_lost_to_its_own_class(corpus):
    corpus.relabel({1: "620", 2: "510"})
    assert full_labels(corpus)[:2] == ["621.3", "510"]
    corpus.relabel({2: "620"})
    assert full_labels(corpus)[:2] == ["621.3", "624"]


def test_small_classes_roll_up_and_come_back_as_they_grow(corpus):
    corpus.set_setting("roll_up", 2)
    assert corpus.classes() == {"000": 1, "500": 1, "620": 3}
    corpus.relabel({4: "500"})
    assert corpus.document(4).full_label == "510"
    corpus.relabel({6: "510"})
    assert corpus.classes() == {"000": 1, "510": 2, "620": 3} and corpus.document(4).label == "510"


def test_a_class_of_records_and_numbered_folders_is_renamed_whole(corpus):
    write(corpus.folder, {"621.38/a.txt": "a", "620/b.txt": "b"})
    corpus.scan()
    assert corpus.classes()["620"] == 5
    corpus.rename_class("620", "Engineering")
    assert corpus.classes() == {"000": 1, "510": 1, "Engineering": 5}
    corpus.undo()
    assert full_labels(corpus)[:3] == ["621.3", "624", "629.8"] and corpus.find("621.38/a.txt")


@pytest.mark.parametrize("broken", [record("9", "100", "\ud800"), record("\ud800", "100", "text")])
def test_broken_characters_are_refused_plainly(corpus, broken):
    with pytest.raises(InvalidInput, match="broken characters"):
        corpus.import_records("ours", [record("8", "100"), broken])
    assert len(corpus.documents()) == 6
