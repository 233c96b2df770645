import pytest

from engine.readers.formats import read_document
from engine.readers.reading import ReadOptions
from tests.engine.readers.samples import CHINESE, mail

NEWS = (
    "Path: a!b\nFrom: ann@example.org\nNewsgroups: sci.space\nSubject: Orbits\n of moons\nLines: 1\n\nThey are round.\n"
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_news_gives_subject_and_body(line_end, encoding):
    assert read_document(NEWS.replace("\n", line_end).encode(encoding), "60804").text.split() == [
        *("Orbits", "of", "moons", "They", "are", "round.")
    ]


@pytest.mark.parametrize("extra", ["", "Content-Type: text/plain\n"])
def test_headers_can_be_kept(extra):
    assert read_document((extra + NEWS).encode(), "a", ReadOptions(keep_headers=True)).text == (extra + NEWS).strip()


def test_routing_headers_after_very_long_ones():
    long = "From: ann@example.org\nX-Signature: " + "abcdefg\n " * 600 + "h\n"
    assert "sci.space" not in read_document((long + NEWS).encode(), "a").text


@pytest.mark.parametrize(
    "text",
    [
        "Subject: Maps\n\nOld ones.",
        "Title: Maps\nAuthor: Ann\nDate: 1990\n\nOld ones.",
        "From: The director\nTo: All staff\nSubject: Closing\n\nAt five.",
        "Title: Letters\nFrom: The estate\nReceived: 3 May 1990\n\nTwo boxes.",
        "Path: up the hill\nLength: two miles",
        "From here on it is 10:30\nNote: we close",
    ],
)
def test_a_text_that_begins_with_labels_loses_nothing(text):
    assert read_document(text.encode(), "a.txt").text == text


@pytest.mark.parametrize("subject", [b"=?gb2312?B?1uzpRrv5?=", "朱镕基".encode("gbk")])
def test_mail_labelled_gb2312_holds_gbk(subject):
    headers = b"From: a@example.org\nSubject: %b\nContent-Type: text/plain; charset=gb2312\n\n" % subject
    assert read_document(headers + f"{CHINESE[0]}镕".encode("gbk"), "a").text == f"朱镕基\n\n{CHINESE[0]}镕"


def test_a_mailbox_is_all_its_messages():
    mailbox = "".join(f"From ann Mon Jan  4 10:00:00 1999\n{NEWS}From {word} on\n\n" for word in ("now", "then"))
    text = read_document(mailbox.encode(), "Inbox").text
    assert text.count("They are round.") == 2
    assert "From now on" in text
    assert "sci.space" not in text


def test_a_body_with_no_empty_line_before_it_is_kept():
    assert read_document(NEWS.replace("\n\n", "\n").encode(), "a").text.endswith("They are round.")


def test_spaces_at_the_ends_of_lines_change_nothing():
    message = mail(CHINESE)
    assert read_document(message.replace(b"\n", b"  \n"), "a").text.split() == CHINESE
