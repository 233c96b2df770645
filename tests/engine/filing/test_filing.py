import csv
import io
import zipfile

import numpy as np
import pytest

from engine.corpus.documents import LabelState
from engine.errors import Conflict, InvalidInput
from engine.features.words import TextSettings
from engine.filing.entries import Likeness
from engine.readers.reading import Status
from engine.training.model_file import load_model
from tests.gui.driving import text_on


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in members.items():
            archive.writestr(f"inner/{name}.txt", text)
    return packed.getvalue()


def table(*rows):
    return "id,title\n" + "".join(f"{id},{title}\n" for id, title in rows)


def accept(filing, entries):
    return filing.file({it.number: it.suggestions[0][0] for it in entries})


def test_every_kind_of_arrival_is_filed_in_one_step_and_undone_in_one(workspace, write):
    filing, corpus = workspace.filing, workspace.corpus
    paths = [
        write("a.txt", text_on("Music", 50)),
        write("b.zip", zipped(b=text_on("Cooking", 50))),
        write("one/list.csv", table((1, text_on("Astronomy", 50)))),
        write("two/list.csv", table((1, text_on("Music", 51)))),
    ]
    originals, before = [path.read_bytes() for path in paths], corpus.documents()
    entries = filing.tray.add(paths) + filing.tray.paste("../notes/1\n" + text_on("Cooking", 51))

    change = accept(filing, entries)

    filed = [corpus.document(filing.matches()[it.number].key) for it in entries]
    assert [it.label for it in filed] == ["Music", "Cooking", "Astronomy", "Music", "Cooking"]
    assert {it.state for it in filed} == {LabelState.CONFIRMED}
    assert {it.key for it in filed} == set(change.keys)
    assert corpus.record_texts([filed[2].key, filed[3].key]) == [text_on("Astronomy", 50), text_on("Music", 51)]
    assert (corpus.folder / "Cooking/b.txt").read_text() == text_on("Cooking", 50)
    assert corpus.path(filed[4]).parent == corpus.folder / "Cooking"
    assert [path.read_bytes() for path in paths] == originals
    corpus.undo()
    assert (corpus.documents(), filing.matches()) == (before, {})
    corpus.redo()
    assert {it.likeness for it in filing.matches().values()} == {Likeness.FILED}


def test_a_vendors_record_never_replaces_another_with_its_id(workspace, write):
    for subject in ("Music", "Cooking"):
        accept(workspace.filing, workspace.filing.tray.add([write("export.csv", table((1, text_on(subject, 60))))]))
    assert [(it.id, it.label) for it in workspace.corpus.documents() if it.source] == [("1", "Music"), ("1", "Cooking")]


def test_a_copy_with_other_line_breaks_and_letter_case_is_found_too(workspace, write):
    (entry,) = workspace.filing.tray.add([write("wrapped.txt", text_on("Music", 3).upper().replace(" ", "\n"))])
    match = workspace.filing.matches()[entry.number]
    assert (match.key, match.likeness) == (workspace.corpus.find("Music/music-03.txt").key, Likeness.SAME_TEXT)


def test_copies_of_the_corpus_are_found_by_bytes_and_by_text(workspace, write):
    filing, text = workspace.filing, text_on("Music", 3)
    same, recoded, new = filing.tray.add(
        [write("same.txt", text), write("wide.txt", text.encode("utf-16")), write("new.txt", text + " encore")]
    )
    key = workspace.corpus.find("Music/music-03.txt").key
    assert {number: (it.key, it.likeness) for number, it in filing.changed_matches()} == {
        same.number: (key, Likeness.SAME),
        recoded.number: (key, Likeness.SAME_TEXT),
    }
    assert filing.changed_matches() == []
    assert filing.sure_ones() == [new.number]
    assert filing.similar(new.number)[0].key == key
    assert key not in [it.key for it in filing.similar(same.number)]
    count = len(workspace.corpus.documents())
    filing.file({same.number: "Cooking"})
    assert (len(workspace.corpus.documents()), workspace.corpus.document(key).label) == (count, "Cooking")


def test_automatic_filing_skips_repeats_and_is_not_learned_from_until_confirmed(workspace, write):
    filing, text = workspace.filing, text_on("Music", 70)
    first, _, short = filing.tray.add([write("a.txt", text), write("b.txt", text), write("c.txt", "violin")])
    assert not short.sure
    assert filing.sure_ones() == [first.number]
    (key,) = filing.file_automatically({first.number: "Music"}).keys
    assert workspace.corpus.document(key).state is LabelState.AUTOMATIC
    assert filing.facts().changed_examples == 0
    accept(filing, [first])
    assert workspace.corpus.document(key).state is LabelState.CONFIRMED
    assert filing.facts().changed_examples == 1


def test_a_class_that_is_gone_gets_nothing_automatically(workspace, write):
    workspace.corpus.rename_class("Music", "Sound")
    assert workspace.filing.tray.add([write("a.txt", text_on("Music", 70))])[0].sure
    assert workspace.filing.sure_ones() == []


@pytest.mark.parametrize("name", ["a.txt", "a.zip"])
@pytest.mark.parametrize("removed", [False, True])
def test_a_file_that_changed_since_it_was_classified_is_not_filed(workspace, write, name, removed):
    pack = (lambda text: zipped(a=text)) if name == "a.zip" else str
    entries = workspace.filing.tray.add([path := write(name, pack(text_on("Music", 70)))])
    write(name, pack(text_on("Cooking", 70)))
    if removed:
        path.unlink()
    with pytest.raises(Conflict, match="changed or moved"):
        accept(workspace.filing, entries)
    assert workspace.corpus.history() == []


def test_an_empty_file_gets_its_reason_and_no_class(workspace, write):
    (entry,) = workspace.filing.tray.add([write("empty.txt", "")])
    assert (entry.status, entry.suggestions, bool(entry.reason)) == (Status.EMPTY, (), True)
    with pytest.raises(InvalidInput):
        workspace.filing.file({entry.number: "Music"})


def test_entries_follow_a_new_model_and_its_text_settings(workspace, write):
    tray, path = workspace.filing.tray, write("a.txt", text_on("Music", 70))
    tray.add([path, write("empty.txt", "")])
    workspace.corpus.rename_class("Music", "Sound")
    workspace.contents.set_text_settings(TextSettings(stop_words=frozenset({"violin", "drum"})))
    workspace.training.train()
    followed = tray.entries()[0].suggestions
    assert followed[0][0] == "Sound"
    assert dict(followed) == pytest.approx(dict(tray.add([path])[0].suggestions), abs=1e-5)
    assert len(tray.entries()) == 2  # dropping a file again replaces its entry


def test_the_export_has_the_records_own_columns_and_overwrites_no_source(workspace, write, tmp_path):
    tray, source = workspace.filing.tray, write("list.csv", table(("007", text_on("Music", 70))))
    (entry,) = tray.add([source])
    tray.export(tmp_path / "out.csv", {entry.number: "Cooking"}, {}, {"Sure": "确定"})
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["id"], row["Suggestion 1"], row["Confirmed class"], row["确定"]) == ("007", "Music", "Cooking", "Yes")
    with pytest.raises(Conflict):
        tray.export(source, {}, {}, {})


def test_a_shared_model_holds_no_file_name_and_no_examples_words_in_their_order(workspace, tmp_path):
    workspace.training.export(path := tmp_path / "ours.cmodel", with_examples=True)
    with zipfile.ZipFile(path) as archive:
        assert not any(b"misfiled" in archive.read(name) for name in archive.namelist())
    body = load_model(path).ensemble.members[0]["body"]
    assert all((np.diff(row) > 0).all() for row in np.split(body.indices, body.indptr[1:-1]))
