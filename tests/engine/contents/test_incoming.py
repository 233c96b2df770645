import io
import os
import zipfile

import pytest
import xlsxwriter

from engine.contents.incoming import read_incoming
from engine.errors import NotFound
from engine.features.words import TextSettings
from tests.engine.contents.conftest import bags, write

RIS = "TY  - BOOK\nID  - r1\nTI  - Owls\nER  - \n\nTY  - BOOK\nTI  - Eels\nER  - \n"
TABLE = "title,abstract\nOwls,Birds of the night\nEels,Fish of the river\n"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def read(*paths, **choices):
    incoming = read_incoming(paths, TextSettings(), **choices)
    return [
        (item.id, str(item.reading.status), bag)
        for item, bag in zip(incoming.items, bags(incoming.counts), strict=True)
    ]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_folders_archives_and_record_files_give_an_item_for_each_thing(tmp_path):
    archive = zipped({"x.txt": "Pike", "inner.zip": zipped({"y.txt": ""}), "list.ris": RIS})
    write(tmp_path / "in", {"a.txt": "Owl owl", "b.zip": archive, "sub/c.txt": "Owl owl", ".DS_Store": "x"})
    before = sorted(tmp_path.rglob("*"))
    assert read("in") == [
        ("in/a.txt", "ok", {"owl": 2}),
        ("in/b.zip/x.txt", "ok", {"pike": 1}),
        ("in/b.zip/inner.zip/y.txt", "empty", {}),
        ("r1", "ok", {"owls": 1}),
        ("in/b.zip/list.ris#2", "ok", {"eels": 1}),
        ("in/sub/c.txt", "ok", {"owl": 2}),
    ]
    assert sorted(tmp_path.rglob("*")) == before


def test_whole_files_are_read_as_in_a_corpus(tmp_path):
    write(tmp_path, {"list.ris": RIS})
    assert read("list.ris", whole=True) == [("list.ris", "ok", {"owls": 1, "eels": 1})]


def test_when_a_table_is_a_list_of_records(tmp_path):
    write(tmp_path, {"list.csv": TABLE})
    for name, header in {"books.xlsx": ("Title", "Abstract"), "budget.xlsx": ("Month", "Spent on")}.items():
        with xlsxwriter.Workbook(tmp_path / name) as workbook:
            sheet = workbook.add_worksheet()
            for row, cells in enumerate([header, ("May", "Owl books for all"), ("June", "Eel books for all")]):
                sheet.write_row(row, 0, cells)
    assert [len(read(name)) for name in ("list.csv", "books.xlsx", "budget.xlsx")] == [2, 2, 1]
    assert len(read("list.csv", as_records=False)) == 1
    assert len(read("budget.xlsx", as_records=True)) == 2


@pytest.mark.skipif(os.name == "nt", reason="making links needs privileges")
def test_what_cannot_be_read_does_not_stop_the_rest(tmp_path):
    write(tmp_path / "in", {"a.bin": bytes(range(256)) * 9, "b.zip": zipped({}), "d.txt": "owl"})
    (tmp_path / "in/c").symlink_to(tmp_path)
    assert [status for _, status, _ in read("gone.txt", "in")] == [
        "damaged",
        "unsupported",
        "empty",
        "unsupported",
        "ok",
    ]
    assert read() == []
    with pytest.raises(NotFound, match="gone"):
        read("gone.txt")
