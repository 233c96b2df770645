import pytest

from engine.errors import InvalidInput, NotFound
from engine.features.word_lists import dictionary_lines, listed_words, read_word_list

LINES = "数字人文 20 n\n图书馆学 5\n机器学习"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "text",
    [LINES, LINES.replace(" ", "\t"), LINES.replace("\n", "\r\n\r\n"), '"数字人文",20,n\n图书馆学;5;\n机器学习,,'],
)
def test_a_dictionary_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (path := tmp_path / "words.csv").write_bytes(text.encode(encoding))
    assert dictionary_lines(read_word_list(path)) == LINES.splitlines()


def test_several_words_on_a_line_are_several_entries():
    assert dictionary_lines("数字人文、图书馆学，机器学习 3") == ["数字人文", "图书馆学", "机器学习 3"]
    assert listed_words("的，了; the\nthe") == ["的", "了", "the"]


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04\x14\x00\x06\x00", b"%PDF-1.7 words", b"word\n" * 500_000], ids=len)
def test_what_is_no_word_list_is_refused(tmp_path, data):
    (path := tmp_path / "words").write_bytes(data)
    with pytest.raises(InvalidInput):
        read_word_list(path)
    with pytest.raises(NotFound):
        read_word_list(tmp_path / "gone")
