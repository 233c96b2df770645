import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.schemes.broadening import lineage, sure_broader
from engine.schemes.numbers import SCHEMES, broader, class_at, falls_under, first_number, guess_scheme

CATALOGUED = {
    "ddc": {
        "801/.957": "801.957",
        "337; 338.947": "337",
        "337,338.947": "337",
        "B; 833/.92": "833.92",
        "004": "004",
        "004.67/8": "004.678",
        "302.1'3": "302.13",
        "621,38": "621.38",
        "６２１．３": "621.3",
        "C813/.54": "813.54",
        "R 621.3 SMI": "621.3",
        "511.3 22": "511.3",
        "620: Ingenieurwissenschaften": "620",
        "4.019; 004.019": "004.019",
        "[Fic]": None,
        "9787111111111": None,
        "TP391.1": None,
    },
    "clc": {
        "TP391.1": "TP391.1",
        "I247.5/123": "I247.5",
        "tp391.1": "TP391.1",
        "ＴＰ３９１．１": "TP391.1",
        "K825.2；E251-53": "K825.2",
        "K825.6=76": "K825.6=76",
        "F279.23(712)": "F279.23(712)",
        "[V474.2+8]": "V474.28",
        "X-657": "X-657",
        "TP": "TP",
        "L12": None,
        "A novel": None,
        "621.3": None,
    },
    "lcc": {
        "QA76.73.P98": "QA76.73.P98",
        "QA76.73.P98 L88 2013": "QA76.73.P98",
        "qa 76.73 .p98": "QA76.73.P98",
        "QA76.6 .H857 2000": "QA76.6",
        "KFN5000": "KFN5000",
        "MLCS 2001/123; E184": "E184",
        "IN PROCESS": None,
    },
    "decimal": {"65.93": "65.93", "821.113.1(494)": "821.113.1", "x": None},
    "none": {"  Local   history ": "Local history", "a; b": "a; b", " ": None},
}


@pytest.mark.parametrize("scheme", SCHEMES)
def test_numbers_as_catalogued(scheme):
    assert {raw: first_number(scheme, raw) for raw in CATALOGUED[scheme]} == CATALOGUED[scheme]


@pytest.mark.parametrize(
    ("scheme", "number", "classes"),
    [
        ("ddc", "621.38", "600 620 621 621.3 621.38 621.38"),
        ("ddc", "004.019", "000 000 004 004 004.01 004.019"),
        ("ddc", "801/.957", "800 800 801 801.9 801.95 801.957"),
        ("clc", "TP391.1", "T TP TP3 TP39 TP391 TP391.1"),
        ("clc", "I2-53=76", "I I2 I2-5 I2-53 I2-53 I2-53"),
        ("lcc", "QA76.73.P98", "Q QA QA76 QA76.73 QA76.73.P98 QA76.73.P98"),
        ("decimal", "65.93", "6 65 65.9 65.93 65.93 65.93"),
    ],
)
def test_class_at_each_depth(scheme, number, classes):
    assert [class_at(scheme, number, depth) for depth in range(1, 7)] == classes.split()


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("name", ["Fiction", "Room 101", "小说"])
def test_a_name_is_its_own_class(scheme, name):
    assert (class_at(scheme, name, 2), broader(scheme, name)) == (name, None)


NUMBER_LIKE = st.one_of(
    st.text("0123456789./'; ,-+()=[]:\"ABTPQKIj１．", max_size=16),
    st.from_regex(r"\A[A-Z]{0,3} ?[0-9]{1,4}([./-][0-9]{1,4}){0,2}( ?\.?[A-Z][0-9]{1,3}){0,2}\Z"),
    st.text(max_size=8),
)


@settings(max_examples=400)
@given(NUMBER_LIKE, st.integers(1, 9))
def test_any_text_gives_a_consistent_tree(raw, depth):
    for scheme in SCHEMES:
        assert len(list(zip(lineage(scheme, raw), range(40), strict=False))) < 40
        if (number := first_number(scheme, raw)) is None:
            continue
        label = class_at(scheme, number, depth)
        assert first_number(scheme, number) == number
        assert first_number(scheme, label) == label
        assert class_at(scheme, label, depth) == label
        assert falls_under(scheme, number, label)
        assert label in lineage(scheme, number)


@pytest.mark.parametrize(
    ("values", "scheme"),
    [
        (["801/.957", "337; 338.947", "004", ""], "ddc"),
        (["TP391.1", "I247.5/123", "G250"], "clc"),
        (["QA76.73.P98", "E184", "PR6045"], "lcc"),
        (["TP155 .B4 1999", "E184 .S7 2001"], "lcc"),
        (["Sport", "A", "经济"], "none"),
        (["1", "2", "3"], "none"),
    ],
)
def test_guessing_the_scheme(values, scheme):
    assert guess_scheme(values) == scheme


def test_the_narrowest_sure_class_is_offered_when_the_fine_one_is_unsure():
    classes = ["621", "624", "610", "510"]
    assert sure_broader("ddc", classes, [0.5, 0.4, 0.05, 0.05], 0.8) == ("620", pytest.approx(0.9))
    assert sure_broader("ddc", classes, [0.3, 0.3, 0.3, 0.1], 0.8) == ("600", pytest.approx(0.9))
    assert sure_broader("ddc", classes, [0.9, 0.1, 0, 0], 0.8) is None
    assert sure_broader("ddc", classes, [0.5, 0, 0, 0.5], 0.8) is None
