import pytest

from engine.errors import InvalidInput, NotFound
from engine.filing.inbox import QUIET_SECONDS, Inbox, watch_folder, watched_folder


@pytest.fixture
def look(tmp_path):
    """Lets the quiet time pass, and takes what has finished."""
    time = [0.0]
    inbox = Inbox(tmp_path / "new", lambda: time[0])

    def look_later():
        time[0] += QUIET_SECONDS
        inbox.take(finished := inbox.finished())
        return [path.name for path in finished]

    return look_later


def test_a_file_is_taken_once_it_stops_growing_and_again_only_if_it_changes(look, write):
    for content in ("a", "ab", "abc"):
        write("deep/a.txt", content)
        assert look() == []
    assert [look(), look()] == [["a.txt"], []]
    write("deep/a.txt", "abcd")
    assert [look(), look()] == [[], ["a.txt"]]


def test_an_unfinished_download_is_left_alone(look, write):
    final, part = write("a.pdf", ""), write("a.pdf.part", "half")
    write("~$b.docx", "lock")
    assert [look(), look()] == [[], []]
    part.replace(final)
    assert [look(), look()] == [[], ["a.pdf"]]


def test_a_missing_inbox_is_named(look):
    with pytest.raises(NotFound, match="inbox"):
        look()


def test_the_inbox_lies_apart_from_the_corpus(workspace, write):
    for folder in (workspace.corpus.folder / "Music", workspace.corpus.folder.parent):
        with pytest.raises(InvalidInput):
            watch_folder(workspace, folder)
    watch_folder(workspace, folder := write("a.txt", "").parent)
    assert watched_folder(workspace) == folder
