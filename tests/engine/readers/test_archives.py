import struct
import zipfile

import pytest

from engine.readers import limits
from engine.readers.archives import is_archive, members
from engine.readers.reading import DAMAGED, ENCRYPTED, Status
from tests.engine.readers.samples import ENGLISH, docx, epub, zipped


def test_members_are_the_documents_at_any_depth(tmp_path):
    word = docx(ENGLISH)
    files = {"a/b.txt": "b", "a/": "", "__MACOSX/b.txt": "", "a/.DS_Store": "", "c.zip": zipped({"d.docx": word})}
    (path := tmp_path / "a.zip").write_bytes(zipped(files))
    assert list(members(path)) == [("a/b.txt", b"b"), ("c.zip/d.docx", word)]
    assert is_archive(path)
    assert not any(map(is_archive, [word, epub(ENGLISH), b"PK", b"text"]))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("图书/分类.txt", "gbk"),
        ("圖書館/許功蓋分類.txt", "big5"),
        ("图书.txt", "utf-8"),
        ("Bücher für alle.txt", "cp1252"),
    ],
)
def test_names_in_a_legacy_encoding(name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    assert list(members(zipped({stand_in: "a"}).replace(stand_in.encode(), name.encode(encoding)))) == [(name, b"a")]


def test_names_stay_inside_and_apart_and_links_are_left():
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    found = dict(members(zipped({"../a.txt": "1", "/a.txt": "2", "b\\c.txt": "3", link: "a.txt"})))
    assert found == {"a.txt": b"1", "(2) a.txt": b"2", "b/c.txt": b"3"}


def test_a_bad_member_costs_only_itself():
    data = zipped({"a": "first", "b": "second"}, zipfile.ZIP_STORED)
    assert dict(members(data.replace(b"first", b"worst"))) == {"a": DAMAGED, "b": b"second"}
    locked = bytearray(data)
    locked[data.index(b"PK\1\2") + 8] |= 1
    assert dict(members(bytes(locked))) == {"a": ENCRYPTED, "b": b"second"}
    assert list(members(data[:50])) == [("", DAMAGED)]


def test_an_archive_of_nothing_says_so():
    assert [(name, reading.status) for name, reading in members(zipped({}))] == [("", Status.EMPTY)]


def test_nesting_is_limited():
    data = zipped({"a.txt": "a"})
    for _ in range(limits.MAX_NESTING - 1):
        data = zipped({"z": data})
    assert list(members(data)) == [("z/z/a.txt", b"a")]
    assert list(members(zipped({"z": data}))) == [("z/z/z", limits.NESTED_TOO_DEEP)]


def test_bombs(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEXT_BYTES", 1_500_000)
    one = zipped({"a": "a" * 1_000_000})
    assert list(members(zipped({"a": "a" * 2_000_000}))) == [("", limits.ARCHIVE_TOO_LARGE)]
    assert dict(members(zipped({"1": one, "2": one})))["2"] == limits.ARCHIVE_TOO_LARGE
    assert list(members(one.replace(struct.pack("<I", 1_000_000), struct.pack("<I", 10)))) == [("a", DAMAGED)]
