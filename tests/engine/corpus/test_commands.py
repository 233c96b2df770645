import json

import pytest

from engine.cli.main import main
from tests.engine.corpus.folders import tree


@pytest.fixture
def run(root, capsys):
    def run(command, *arguments, status=0):
        assert main([command, str(root), *arguments]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return [json.loads(line) for line in printed.out.splitlines()]
        return printed.err if status else printed.out

    return run


def test_relabel_history_undo_and_redo(run, root):
    before = tree(root)
    (change,) = run("relabel", "./Art/same.txt", "Law", "--json")
    assert change["documents"] == [
        {
            "old": {"id": "Art/same.txt", "label": "Art", "state": "given"},
            "new": {"id": "Law/same (2).txt", "label": "Law", "state": "confirmed"},
        }
    ]
    assert run("undo") == "Undone: Move “same.txt” to “Law”\n"
    assert tree(root) == before and run("history").rstrip().endswith("yes")
    run("redo")
    assert [(decision["old_label"], decision["new_label"]) for decision in run("history", "--decisions", "--json")] == [
        ("Art", "Law")
    ]
    run("relabel", "loose.txt", "Art")
    run("undo", "--change", "1")
    assert [line["undone"] for line in run("history", "--json")] == [False, False, True]


def test_mistakes_get_one_line(run):
    assert run("undo", status=1) == "classmark-cli: There is nothing to undo.\n"
    assert "no document “../x”" in run("relabel", "../x", "Law", status=1)


def test_a_damaged_catalogue_is_restored(run, root):
    run("relabel", "loose.txt", "Art")
    (root / ".classmark/catalogue.sqlite").write_text("not a database")
    assert "Restore the backup" in run("history", status=1)
    run("restore")
    assert len(run("history", "--json")) == 1
