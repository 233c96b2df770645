import pymarc
import pytest

from engine.errors import InvalidInput
from engine.records.choice import Choice
from tests.engine.records.samples import FILES, marc, marcxml


@pytest.fixture
def exported(records, corrections, corpus, tmp_path):
    """Import a file, give records other classes by id, and return the bytes of the export."""

    def export(path, labels, **choice):
        records.import_file(path, Choice(**choice))
        corpus.relabel({corpus.find(record_id).key: label for record_id, label in labels.items()})
        corrections.export_marc(path.name, tmp_path / "out", only_changed=False)
        return (tmp_path / "out").read_bytes()

    return export


def fields(data, *tags):
    """Return each record's fields with these tags, without their links to 883."""
    return [
        [
            field.tag + "".join(f"${code}{value}" for code, value in field.subfields if code != "8")
            for field in record.get_fields(*tags)
        ]
        for record in pymarc.MARCReader(data)
    ]


def test_only_the_number_of_a_call_number_is_replaced_in_every_copy(exported):
    data = exported(FILES / "koha-items.mrc", {"1": "635", "3": "638"}, label_field="952$o", scheme="ddc")
    assert fields(data, "082", "883", "952") == [
        ["952$aMAIN$o635 SMI 2005$p0001", "952$aEAST$o635 SMI 2005$p0002"],
        ["952$aMAIN$o636.5 JON$p0003"],
        ["952$aMAIN$p0004$o638"],
    ]
    assert b"\x1f8" not in data  # which Koha would take for a collection


@pytest.mark.parametrize(
    ("tag", "before", "after"),
    [
        ("099", "$aREF 641.5 SMI$a2005", "$aREF 635 SMI$a2005"),
        ("852", "$bMAIN$hj641/.5$iSMI", "$bMAIN$hj635$iSMI"),
        ("092", "$a641.5$bS", "$a635$bS"),
    ],
)
def test_no_holdings_field_is_ever_made(exported, saved, tag, before, after):
    held = marc("0011", "24500$aTomatoes", f"{tag}  {before}") + marc("0012", "24500$aBees")
    data = exported(saved("a.mrc", held), {"1": "635", "2": "638"}, label_field=tag, scheme="ddc")
    assert fields(data, "082", tag) == [[tag + after], ["082$a638"]]


def test_084_is_read_and_written_by_its_source(exported, saved, corpus):
    both = marc("0011", "084  $a54.72$2bcl", "084  $a427.1$b12$2ncsclt", "24500$aSoups")
    rest = marc("0012", "084  $a322$2ncsclt", "24500$aStars") + marc("0013", "084  $a39.10$2rvk", "24500$aMoons")
    data = exported(saved("a.mrc", both + rest), {"1": "411", "3": "323"}, label_field="084")
    assert corpus.setting("scheme") == "decimal"
    assert fields(data, "084") == [
        ["084$a54.72$2bcl", "084$a411$b12$2ncsclt"],
        ["084$a322$2ncsclt"],
        ["084$a39.10$2rvk", "084$a323$2ncsclt"],
    ]


@pytest.mark.parametrize(("tag", "title"), [("080", "24500$a"), ("675", "2001 $a")])
def test_udc_has_a_field_of_its_own(exported, saved, tag, title):
    held = marc("0011", title + "Control", f"{tag}  $a681.5(075)") + marc("0012", title + "Mines")
    data = exported(saved("a.mrc", held), {"1": "004.8", "2": "622"})
    assert fields(data, tag, "084", "686") == [[f"{tag}$a004.8(075)"], [f"{tag}$a622"]]


def test_a_series_number_is_neither_learned_nor_replaced(exported, corpus):
    data = exported(FILES / "dewey-forms.mrc", {"d0": "512", "d1": "537", "d2": "636.8"})
    assert fields(data, "082")[:3] == [["082$a016.8 s$a512"], ["082$a537"], ["082$aR636.8"]]
    assert corpus.stored_records([corpus.find("d0").key])[0].imported_label == "515.7"


def test_line_ends_between_records_are_kept(exported):
    source = FILES / "cnmarc-crlf.iso"
    assert exported(source, {"c2": "P15"}) == source.read_bytes().replace(b"\x1fdP12", b"\x1fdP15")


@pytest.mark.parametrize("name", ["a.mrc", "a.xml"])
@pytest.mark.parametrize("label", ["Art\x1fzhidden", "Art\x1d", "Art\x0b"])
def test_a_control_character_never_reaches_marc(exported, saved, tmp_path, name, label):
    content = marc("0011", "08200$aMusic", "24500$aTitle") if name == "a.mrc" else marcxml((1, "Title", "Music"))
    with pytest.raises(InvalidInput, match="control character"):
        exported(saved(name, content), {"1": label}, scheme="none")
    assert not (tmp_path / "out").exists()
