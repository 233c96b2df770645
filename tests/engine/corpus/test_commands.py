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


def test_subjects_are_added_removed_and_undone(run):
    assert run("subjects", "loose.txt", "--add", "Maps", "--add", "Sea", "--json") == [
        {"id": "loose.txt", "subjects": ["Maps", "Sea"]}
    ]
    assert run("subjects", "loose.txt", "--remove", "maps.") == "Sea\n"
    run("undo")
    assert run("subjects", "loose.txt") == "Maps\nSea\n" and len(run("history", "--json")) == 2


def test_after_folders_in_place_nothing_moves(run, root, tmp_path):
    before = tree(root)
    assert "needs --in-place" in run("folders", "--level", "2", status=1)
    assert "0 or more" in run("folders", "--in-place", "--level", "-1", status=1)
    (facts,) = run("folders", "--in-place", "--level", "2", "--json")
    assert facts == {"in_place": True, "level": 2, "unlabelled": 5, "classes": {"Prints": 1}}
    (change,) = run("relabel", "Law/same.txt", "Prints", "--json")
    assert change["documents"][0]["new"] == {"id": "Law/same.txt", "label": "Prints", "state": "confirmed"}
    assert main(["export", "classes", str(root), str(tmp_path / "classes.csv")]) == 0
    assert (
        "Law/same.txt,same.txt,Prints,confirmed,Law" in (tmp_path / "classes.csv").read_text("utf-8-sig").splitlines()
    )
    assert main(["export", "copy", str(root), str(tmp_path / "copy")]) == 0
    assert tree(tmp_path / "copy")["Prints/same.txt"] == "same in law" and tree(root) == before


def test_undo_says_what_it_left_alone(run, root):
    run("relabel", "loose.txt", "Art")
    (root / "Art/loose.txt").unlink()
    assert run("undo").startswith("Nothing changed in “Move “loose.txt” to “Art””. Moved or deleted outside")
