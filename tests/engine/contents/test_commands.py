import json

import pytest

from engine.cli.main import main
from tests.engine.contents.conftest import write


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(arguments) == status
        printed = capsys.readouterr()
        return (
            [json.loads(line) for line in printed.out.split("\n") if line]
            if "--json" in arguments
            else "".join(printed)
        )

    return run


def test_scan(run, tmp_path):
    write(tmp_path / "c", {"鸟/a.txt": "owl", "鸟/b.txt": "", "loose.txt": "eel", "鸟/Thumbs.db": "x"})
    (tmp_path / "c/fish").mkdir()
    [found] = run("scan", "c", "--json")
    assert (found["classes"], found["unlabelled"]) == ({"fish": 0, "鸟": 2}, 1)
    assert [(file["id"], file["status"]) for file in found["skipped"]] == [("鸟/b.txt", "empty")]
    assert "holds no text" in run("scan", "c")
    assert "no classes yet" in run("scan", "c/fish")
    assert run("scan", "nowhere", status=1).count("\n") == 1


def test_text_gives_a_line_for_each_document_or_record(run, tmp_path):
    write(tmp_path, {"a.txt": b"caf\xe9", "b.csv": "id,title\nr1,Owls\nr2,Eels\n"})
    lines = run("text", "./a.txt", "b.csv", "--encoding", "windows-1251", "--json")
    assert [(line["id"], line["status"], line["text"], line["ocr"]) for line in lines] == [
        ("./a.txt", "ok", "cafй", False),
        ("r1", "ok", "Owls", False),
        ("r2", "ok", "Eels", False),
    ]
    assert "not an encoding" in run("text", "a.txt", "--encoding", "klingon", status=1)


def test_text_cannot_steer_the_terminal(run, tmp_path):
    write(tmp_path, {"a.txt": "red \x1b[31m owl\nlark"})
    printed = run("text", "a.txt")
    assert "\x1b" not in printed
    assert "owl\nlark" in printed


def test_running_out_of_memory_is_one_line(tmp_path, monkeypatch, capsys):
    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr("engine.workspace.Workspace.open", exhaust)
    assert main(["scan", str(tmp_path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "not enough memory" in line
