import csv
import json

import pytest

from engine.cli.main import main
from tests.engine.records.samples import FILES, marc, read_records

WORDS = {"621/.38": "circuit voltage transistor signal", "821.9": "sonnet rhyme verse stanza"}
CATALOGUE = "ID,Title,DDC\n" + "".join(
    f"{number[0]}{n},{words} {words} {'abcdefgh'[n] * 4},{number}\n"
    for number, words in WORDS.items()
    for n in range(8)
)


@pytest.fixture
def run(capsys):
    def command(*arguments):
        status = main([*map(str, arguments), "--json"])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return command


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_from_import_to_export(run, saved, tmp_path):
    corpus, out = tmp_path / "new", tmp_path / "out.csv"
    source = saved("catalogue.csv", CATALOGUE + "x,Unclassed,\ny,,510\n")
    imported = run("import", corpus, source, "--label-field", "DDC", "--scheme", "ddc", "--depth", 3)
    assert (imported["imported"], imported["unlabelled"], imported["skipped"][0]["position"]) == (17, 1, 19)
    scheme = run("scheme", corpus, "--depth", 2, "--captions", saved("captions.csv", "620,Engineering\n"))
    assert (scheme["classes"], scheme["captions"]) == ({"620": 8, "820": 8}, {"620": "Engineering"})

    assert "Train one first" in run("export", "metrics", corpus, out)
    run("train", corpus)
    run("export", "metrics", corpus, out)
    assert [(row["Class"], row["Documents"]) for row in rows(out)[:2]] == [("620", "8"), ("820", "8")]

    batch = saved("batch.csv", "ID,Price,Title\n001,9.50,transistor signal voltage\n")
    run("export", "suggestions", corpus, out, "--from", batch)
    assert [(row["ID"], row["Price"], row["Suggestion 1"], row["Caption 1"]) for row in rows(out)] == [
        ("001", "9.50", "620", "Engineering")
    ]
    assert "is the source" in run("export", "suggestions", corpus, batch, "--from", batch, "--overwrite")

    run("relabel", corpus, "x", "820")
    assert run("export", "corrections", corpus, out)["rows"] == 1
    assert (rows(out)[0]["ID"], rows(out)[0]["Corrected class"]) == ("x", "820")
    run("export", "history", corpus, out)
    assert [(row["Id"], row["Class"]) for row in rows(out)] == [("x", "820")]
    assert "is the source" in run("export", "history", corpus, source)
    assert "No MARC file" in run("export", "corrections", corpus, tmp_path / "out.mrc")


def test_marc_corrections(run, saved, tmp_path):
    corpus, out = tmp_path / "new", tmp_path / "out.mrc"
    run("import", corpus, saved("a.mrc", marc("0011", "08200$a537.5", "24500$aCircuits")))
    run("relabel", corpus, "1", "621.38")
    assert run("export", "corrections", corpus, out)["changed"] == 1
    assert read_records(out)[0].full_label == "621.38"


@pytest.mark.parametrize("options", [["--label-field", "Missing"], ["--scheme", "clc"], ["--depth", "0"]])
def test_a_failed_import_is_one_line_and_makes_no_corpus(run, saved, tmp_path, options):
    assert run("import", tmp_path / "new", saved("a.csv", CATALOGUE), *options).count("\n") == 1
    assert not (tmp_path / "new").exists()


def test_only_a_file_that_classmark_wrote_is_replaced_unasked(run, saved, tmp_path):
    corpus, theirs = tmp_path / "new", saved("test/theirs.csv", "a document")
    run("import", corpus, saved("a.csv", CATALOGUE))
    assert "--overwrite" in run("export", "history", corpus, theirs)
    assert "--overwrite" in run("train", corpus, "-o", theirs)
    assert theirs.read_text() == "a document"
    assert run("export", "history", corpus, theirs, "--overwrite")["rows"] == 0
    assert run("export", "corrections", corpus, theirs)["rows"] == 0
    theirs.write_bytes(theirs.read_bytes() + b"a remark")
    assert "--overwrite" in run("export", "corrections", corpus, theirs)


def test_a_source_is_never_replaced_even_after_it_has_moved(run, saved, tmp_path):
    corpus = tmp_path / "before" / "corpus"
    run("import", corpus, saved("before/a.csv", CATALOGUE))
    run("scheme", corpus, "--captions", saved("before/captions.csv", "620,Engineering\n"))
    after = (tmp_path / "before").rename(tmp_path / "after")
    (after / "captions.csv").rename(after / "renamed.csv")
    (after / "a.csv").write_text(CATALOGUE + "edited,since,510\n")
    (after / "corpus" / "document.csv").write_text("one of its own")
    for name in ("a.csv", "renamed.csv", "corpus/document.csv"):
        assert "is the source" in run("export", "history", after / "corpus", after / name, "--overwrite")


def test_a_mistyped_number_is_refused_and_whole_numbers_are_the_default(run, saved, tmp_path):
    assert run("import", tmp_path / "new", saved("a.csv", CATALOGUE))["depth"] == "full"
    assert "letter O" in run("relabel", tmp_path / "new", "60", "72O.97")
    assert run("scheme", tmp_path / "new")["classes"] == {"621.38": 8, "821.9": 8}


def test_a_vocabulary_and_then_subjects_without_classes(run, saved, tmp_path):
    names = saved("names.tsv", "<http://example.org/class/64>\tCooking\n<http://example.org/class/52>\tSky\n")
    assert run("vocabulary", tmp_path / "new", names)["headings"] == 2
    imported = run("import", tmp_path / "new", FILES / "annif-short.tsv", "--subject-field", "subjects")
    assert (imported["subjects"], imported["classes"], imported["notes"]) == (2, 0, [])
    assert run("vocabulary", tmp_path / "new")["in_use"] == 2
    assert run("vocabulary", tmp_path / "new", "--remove")["headings"] == 0
