"""A batch as a piece of work: it outlasts closing, and can be searched, sorted and filtered."""

from pathlib import Path

import pymarc
import pytest

from engine.corpus.selection import Selection
from engine.deciding.queue import Verb
from engine.errors import NotFound
from engine.filing.rows import Assignment, MatchKind, RowState, SortKey
from engine.filing.shared_model import SharedBatch
from engine.workspace import Workspace
from tests.engine.filing.deciding import (
    accept,
    assignment,
    found,
    give,
    labels,
    look,
    match,
    question,
    rows,
    rule,
    tickets,
)
from tests.engine.filing.test_filing import table, zipped
from tests.gui.driving import text_on


def reopened(batch, model_file):
    batch.close()
    return SharedBatch(model_file)


def marc(title):
    record = pymarc.Record(force_utf8=True)
    record.add_field(pymarc.Field("245", ["0", "0"], [pymarc.Subfield("a", title)]))
    record.add_field(pymarc.Field("650", [" ", "0"], [pymarc.Subfield("a", "Études")]))
    return record.as_marc()


def test_every_kind_of_row_comes_back_as_it_was_though_its_file_has_gone(model_file, write):
    batch = SharedBatch(model_file)
    paths = [
        write("图书.txt", text_on("Music", 50) + " 圖書館"),
        write("b.zip", zipped(b=text_on("Cooking", 50))),
        write("list.csv", table((1, text_on("Astronomy", 50)), (2, ""))),
        write("records.mrc", marc(text_on("Music", 51))),
        write("cut.pdf", b"%PDF-1.4 cut"),
    ]
    keys = [*batch.add(paths), batch.rows.paste(text_on("Cooking", 51))]
    documents, before = [row.document for row in batch.follow()], labels(batch, keys)
    for path in paths:
        path.unlink()
    batch = reopened(batch, model_file)
    assert [row.document for row in batch.follow()] == documents
    assert labels(batch, keys) == before


def test_decisions_without_a_corpus_outlast_closing_and_can_still_be_undone(model_file, write):
    batch = SharedBatch(model_file)
    (key,) = batch.add([write("a.txt", text_on("Music", 50))])
    accept(batch, [key])
    give(batch, [key], "Poetry")
    batch = reopened(batch, model_file)
    assert assignment(batch, key) == Assignment("Poetry")
    batch.queue().undo()
    assert assignment(batch, key) == Assignment("Music")
    batch.queue().undo()
    assert look(reopened(batch, model_file)).waiting == {key}
    with pytest.raises(NotFound):
        SharedBatch(model_file).queue().undo()


def test_decisions_are_found_again_after_the_model_is_moved_or_replaced(workspace, model_file):
    batch = SharedBatch(model_file)
    give(batch, [(key := batch.rows.paste("violin"))], "Poetry")
    moved = model_file.rename(model_file.with_name("moved.cmodel"))
    batch = reopened(batch, moved)
    workspace.training.train()
    workspace.training.export(moved)
    assert assignment(reopened(batch, moved), key) == Assignment("Poetry")


def test_dropping_a_file_again_keeps_the_decisions_on_its_unchanged_records(model_file, write):
    batch, records = SharedBatch(model_file), [(number, text_on("Music", 50 + number)) for number in range(3)]
    accept(batch, batch.add([write("list.csv", table(*records))]))
    batch.add([write("list.csv", table(records[0], (1, "another title")))])
    assert [(row.document.id, assignment(batch, row.key)) for row in rows(batch)] == [
        ("0", Assignment("Music")),
        ("1", None),
    ]


def test_a_corpuss_batch_remembers_what_was_filed(workspace, write):
    filed, waiting = workspace.batch.add([write(f"{number}.txt", text_on("Music", number)) for number in (50, 51)])
    accept(workspace.batch, [filed])
    workspace.close()
    with Workspace.open(workspace.corpus.folder) as again:
        assert match(again.batch, filed).kind is MatchKind.FILED
        assert look(again.batch).waiting == {waiting}


def test_a_removed_rows_text_leaves_the_disk(workspace):
    keys = [workspace.batch.rows.paste(f"confidential{number} " * 50) for number in range(2)]
    workspace.batch.rows.remove(keys[:1])
    stored = b"".join(path.read_bytes() for path in workspace.corpus.store_folder.glob("batch*"))
    assert b"confidential1" in stored and b"confidential0" not in stored


def test_a_damaged_batch_is_set_aside_and_named(workspace):
    (workspace.corpus.store_folder / "batch.sqlite").write_bytes(b"no database" * 100)
    assert "batch.damaged" in str(look(workspace.batch).summary.problem)
    assert (workspace.corpus.store_folder / "batch.damaged").read_bytes().startswith(b"no database")
    key = workspace.batch.rows.paste("violin")
    assert found(workspace.batch) == [key]


def test_rows_are_searched_sorted_and_filtered(workspace, write):
    batch = workspace.batch
    texts = {"b.txt": text_on("Music", 50) + " 圖書館", "C.txt": "comet", "a.txt": text_on("Cooking", 50)}
    music, comet, cooking = batch.add([write(name, text) for name, text in texts.items()])
    assert found(batch, sort=SortKey.NAME) == [cooking, music, comet]
    assert found(batch, sort=SortKey.CLASS, descending=True) == [music, cooking, comet]
    assert found(batch, state=RowState.UNSURE) == [comet]
    for text, keys in {"图书 B.TXT": [music], "astronomy": [comet], "comet 图书": [], "%": []}.items():
        assert found(batch, text=text) == keys


@pytest.mark.parametrize("in_corpus", [True, False])
def test_accepting_everything_keeps_what_a_person_chose(workspace, model_file, in_corpus):
    batch = workspace.batch if in_corpus else SharedBatch(model_file)
    keys = [batch.rows.paste(text_on("Music", seed)) for seed in (50, 51)]
    give(batch, keys[:1], "Cooking")
    accept(batch, keys)
    assert [assignment(batch, key).label for key in keys] == ["Cooking", "Music"]


def test_a_colleague_finds_and_confirms_the_models_headings(workspace, model_file):
    for label in ("Music", "Cooking"):
        workspace.corpus.subjects.edit(workspace.corpus.keys(Selection(under=label)), add=[f"{label} today"])
    workspace.training.train()
    workspace.training.export(model_file, with_examples=True)
    batch = SharedBatch(model_file)
    assert batch.find_headings("cook").completions[0].label == "Cooking today"
    key = batch.rows.paste(text_on("Music", 50) + " music")
    ticked = [heading.name for heading in question(batch, key).headings if heading.ticked]
    assert batch.queue().heading_evidence(*tickets(batch, [key]), "Music today").marks
    rule(batch, Verb.ACCEPT, [key], subjects=ticked)
    assert assignment(reopened(batch, model_file), key) == Assignment("Music", ("Music today",))


def test_a_model_of_format_1_has_a_batch_too(model_file):
    batch = SharedBatch(Path(__file__).parents[1] / "learning/format-1/recommended.cmodel")
    summary = look(batch).summary.model
    (row,) = rows(batch, [batch.rows.paste(" ".join(batch.destination.model().vocabulary.terms[:30]))])
    assert set(summary.sure_shares) >= {0.8, 0.9, 0.95} and summary.example_count
    assert question(batch, row.key).branches[-1].label == batch.label(row) in batch.destination.model().classes
    assert question(batch, row.key).evidence.member_answers
