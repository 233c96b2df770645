"""The contract that every format keeps."""

import random
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.contents.record_files import read_file
from engine.errors import Cancelled
from engine.features.words import TextSettings, words
from engine.progress import Progress
from engine.readers import limits
from engine.readers.formats import FORMATS, refusal_by_size
from engine.readers.ignored import is_ignored
from engine.readers.ocr import ocr_available
from engine.readers.reading import ReadOptions, Status
from tests.engine.readers import samples
from tests.engine.readers.samples import CHINESE, ENGLISH, MAKERS, TRADITIONAL

KINDS = {suffix: make for key in FORMATS for suffix, make in MAKERS[key].items()} | {"ris": samples.ris}
TYPED = {suffix: make for suffix, make in KINDS.items() if suffix != "png"}  # recognising is slow
MARKUP = ["txt", "html", "xml", "md", "ris"]


def words_in(data, name="file"):
    reading = read_file(data, name)
    assert (reading.status, reading.reason) == (Status.OK, None)
    return words(reading.text, TextSettings())


def words_of(paragraphs):
    return words("\n".join(paragraphs), TextSettings())


@pytest.mark.parametrize("suffix", KINDS)
def test_every_format_gives_the_documents_words(suffix):
    if suffix == "png" and not ocr_available():
        pytest.skip("needs the OCR extra")
    assert words_in(KINDS[suffix](ENGLISH), f"a.{suffix}") == words_of(ENGLISH)


@pytest.mark.parametrize("suffix", TYPED)
def test_the_name_does_not_matter(suffix):
    data = TYPED[suffix](CHINESE)
    for name in ("", "a", f"A.{suffix.upper()}", "a.doc", "a.pdf", "a.txt", "a.jpg", "a.html", "a.eml", "a.bib"):
        assert words_in(data, name) == words_of(CHINESE), name


WORDS = st.sampled_from(
    ["library", "Atlas", "R&D", "1984", "café", "Größe", "книга", "도서관", "ライブラリ", "图书馆", "分類法", "ＡＢＣ"]
)
PARAGRAPH = st.lists(WORDS, min_size=1, max_size=8).map(lambda chosen: "Notes " + " ".join(chosen))


@settings(max_examples=15)
@given(st.lists(PARAGRAPH, min_size=2, max_size=4), st.sampled_from(["NFC", "NFD"]))
def test_the_same_document_gives_the_same_words_in_any_format(paragraphs, form):
    written = [unicodedata.normalize(form, line) for line in paragraphs]
    for suffix, make in TYPED.items():
        if suffix != "pdf":  # the sample's fonts have only English and Chinese
            assert words_in(make(written), f"a.{suffix}") == words_of(paragraphs), suffix


@pytest.mark.parametrize("suffix", TYPED)
def test_traditional_gives_the_words_of_simplified(suffix):
    assert words_in(TYPED[suffix](TRADITIONAL)) == words_of(CHINESE)


@given(st.integers(1, 30), st.sampled_from(["", " "]))
def test_wrapped_and_spaced_chinese_in_a_pdf(width, gap):
    whole = "".join(CHINESE)
    lines = [gap.join(whole[at : at + width]) for at in range(0, len(whole), width)]
    assert words_in(samples.pdf(lines)) == words_of(CHINESE)


@pytest.mark.parametrize("lines", [list("图书馆学"), ["图书馆学", "书"], ["library", *"图书馆学" * 10]])
def test_a_lone_character_in_a_pdf_needs_no_installed_font(lines):
    assert words_in(samples.pdf(lines)) == words_of(["".join(lines)])


@pytest.mark.parametrize("suffix", MARKUP)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16le", "utf-16be", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_markup_in_any_encoding(suffix, encoding, line_end):
    assert words_in(TYPED[suffix](CHINESE).decode().replace("\n", line_end).encode(encoding)) == words_of(CHINESE)


@pytest.mark.parametrize("suffix", KINDS)
def test_a_mangled_file_gives_text_or_a_reason(suffix):
    if suffix == "png":
        pytest.importorskip("PIL")
    chance, whole = random.Random(0), KINDS[suffix](ENGLISH)
    for _ in range(20):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(len(whole))])])
        for _ in range(min(len(data), 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        reading = read_file(bytes(data), f"a.{suffix}", ReadOptions(ocr=False))
        assert bool(reading.text) == (reading.status is Status.OK) == (reading.reason is None)


@pytest.mark.parametrize("suffix", ["pdf", "docx", "pptx", "xlsx", "odt", "epub", "xml"])
def test_half_a_file_is_damaged(suffix):
    data = TYPED[suffix](ENGLISH)
    assert read_file(data[: len(data) // 2], f"a.{suffix}").status is Status.DAMAGED


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b" \r\n\t", b"\xef\xbb\xbf", b"\xff\xfe", b"\0" * 500, b"&nbsp;", b"<html><body></body></html>"),
        samples.docx([]),
        samples.pdf([]),
        samples.xlsx([]),
    ],
    ids=lambda data: repr(data[:8]),
)
def test_empty(data):
    assert read_file(data, "a.docx").status is Status.EMPTY


@pytest.mark.parametrize(
    "data",
    [
        *(random.Random(seed).randbytes(size) for seed in range(3) for size in (200, 5000)),
        bytes(range(256)) * 8,
        b"\0" * 4096 + random.Random(0).randbytes(4096),
        b"\x7fELF\2\1\1" + b"\0" * 9 + b"\3\0>\0\1\0\0\0" * 40,
        b"\0\1\2\3",
    ],
    ids=lambda data: repr(data[:4]),
)
def test_binary_is_unsupported_or_else_a_damaged_document(data):
    assert read_file(data, "a.txt").status is Status.UNSUPPORTED
    assert read_file(data, "a.pdf").status is Status.DAMAGED


@pytest.mark.parametrize(
    "text",
    [
        "BMW makes cars",
        "PK is a film",
        "A PDF starts with %PDF-1.4",
        "<Notes> on x < y",
        "# 1 on the list <of> things",
        "@home we read",
        "12345 people came",
        "Signed \2 \2 \2 \2 \2 \2 George",
        "title,class\nMaps,912\n",
        "Q&notes; and AT&T",
    ],
)
def test_text_that_resembles_a_format_loses_nothing(text):
    assert read_file(text.encode(), "a").text == text


def test_too_large_is_known_from_the_start_of_a_file():
    assert refusal_by_size(b"words", "a", limits.MAX_TEXT_BYTES + 1) == limits.TOO_MUCH_TEXT
    assert refusal_by_size(b"%PDF-1.4", "a", limits.MAX_TEXT_BYTES + 1) is None
    assert refusal_by_size(b"%PDF-1.4", "a", limits.MAX_FILE_BYTES + 1) == limits.FILE_TOO_LARGE


def test_cancelling_is_no_fault_of_the_file():
    with pytest.raises(Cancelled):
        read_file(samples.pdf(ENGLISH), "a.pdf", progress=Progress(cancelled=lambda: True))


def test_plain_text_loads_no_heavy_library():
    code = "import sys, engine.contents.record_files as f; f.read_file(b'words', 'a'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "engine.readers.plain" in loaded
    assert not {"numpy", "pypdfium2", "anydoc", "selectolax", "email", "PIL", "zipfile"} & set(loaded)


def test_leftovers_are_ignored():
    assert all(map(is_ignored, [".DS_Store", "Thumbs.db", "Desktop.ini", "~$x.docx", "__MACOSX", "~WRL1.tmp"]))
    assert not any(map(is_ignored, ["a.txt", "~notes.txt", "计算机", "thumbs"]))
