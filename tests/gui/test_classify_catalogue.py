"""The Classify page for a cataloguer: whole numbers, the tree and the nearest records."""

import random

import pytest

from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord, Subject
from engine.schemes.taxonomy import FULL_DEPTH
from gui.models.table import BOLD_ROLE
from tests.gui.driving import ask, cells, dialog, press, shown_text
from tests.gui.test_classify_page import Key, back_to, dropped, hit, train

WORDS = {
    "621.3815": "circuit transistor amplifier diode voltage signal",
    "621.382": "circuit transistor amplifier diode voltage signal",  # so that only 621.38 can be sure
    "641.5": "flour butter oven recipe sauce onion",
    "780": "violin melody chord concert rhythm piano",
}
HEADINGS = {"621": ("Electronics",), "641": ("Cookery", "Baking"), "780": ("Music",)}


def title(number, seed):
    return " ".join(random.Random(f"{number}{seed}").choices(WORDS[number].split(), k=12)) + f" part{seed}"


def write_catalogue(folder, numbers=True, subjects=False):
    records = [
        NewRecord(
            f"{number}-{seed}",
            title(number, seed),
            title(number, seed),
            number if numbers else None,
            "{}",
            subjects=tuple(map(Subject, HEADINGS[number[:3]])) if subjects else (),
        )
        for number in WORDS
        for seed in range(16 if number == "621.3815" else 12)
    ]
    with Corpus.create(folder) as corpus:
        corpus.import_records("catalogue", records, {"scheme": "ddc", "depth": FULL_DEPTH} if numbers else {})
    return folder


def classified(window, tmp_path, *titles):
    train(window.session)
    ask(window.session, lambda workspace, _: workspace.training.set_promise(0.95))
    rows = "".join(f"new{position},{text}\n" for position, text in enumerate(titles))
    (tmp_path / "vendor.csv").write_text(f"id,title\n{rows}")
    page = dropped(window, tmp_path / "vendor.csv")
    press(dialog(page), "Classify")
    back_to(page)
    return page


def filed(page, id):
    return ask(page.session, lambda workspace, _: workspace.corpus.find(id))


@pytest.fixture
def catalogue(open_corpus, tmp_path):
    return open_corpus(write_catalogue(tmp_path / "catalogue"))


def test_the_sure_part_is_marked_and_the_arrow_keys_step_through_the_tree(catalogue, tmp_path):
    page = classified(catalogue, tmp_path, title("621.382", 99))
    offers, levels = page.detail.offers, page.detail.levels
    first = offers.table.index(0, 1)
    assert first.data().startswith("621.38") and first.data()[: first.data(BOLD_ROLE)] == "621.38"
    assert "Sure as far as 621.38" in shown_text(page)
    steps = [levels.tabText(position).split("\n") for position in range(levels.count())]
    assert [label for label, _ in steps[:5]] == ["600", "620", "621", "621.3", "621.38"]
    assert [figures.split(" · ")[1] for _, figures in steps[:3]] == ["40", "28", "28"]
    for key in [Key.Key_Left] * 9 + [Key.Key_Right] * 3:
        hit(page, key)
    assert cells(offers, 1)[0] == "621.3"
    hit(page, Key.Key_Return)
    assert filed(page, "new0").full_label == "621.3"


def test_a_key_takes_the_number_of_a_nearest_record(catalogue, tmp_path):
    page = classified(catalogue, tmp_path, title("621.382", 99))
    listed = dict(text.split() for text in cells(page.detail.reasons.similar))
    assert list(listed) == ["5", "6", "7", "8", "9"]
    key = next(key for key, number in listed.items() if number != cells(page.detail.offers, 1)[0])
    hit(page, Key(ord(key)))
    assert filed(page, "new0").full_label == listed[key]


def test_a_record_that_the_corpus_has_gets_its_number_first_at_any_depth(catalogue, tmp_path):
    ask(catalogue.session, lambda workspace, _: workspace.corpus.change_scheme({"depth": 3}))
    page = classified(catalogue, tmp_path, title("621.382", 3))
    assert cells(page.detail.offers, 1)[0] == "621.382"
    hit(page, Key.Key_A)
    assert filed(page, "new0").full_label == "621.382"
