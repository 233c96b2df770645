"""A drive that is classified in place, and what is said before files move."""

import csv
import getpass

import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog, QSpinBox

from gui.pages.corpus.counted_tree import UNLABELLED, Node
from gui.pages.corpus.listing import drag_data
from tests.engine.corpus.folders import tree, write
from tests.gui.driving import cells, dialog, press, settle, shown_text, text_on, wait_until
from tests.gui.test_corpus_page import answer, choose, counts, drop_on_class, listed


@pytest.fixture
def drive(tmp_path):
    years, subjects = ("2019", "2020"), ("Cooking", "Music")
    files = {f"{year}/{name}/{year}{name[0]}.txt": text_on(name, int(year)) for year in years for name in subjects}
    return write(tmp_path / "drive", files)


def test_a_drive_by_year_is_classified_without_moving_a_file(window, session, drive, tmp_path, monkeypatch):
    before = tree(drive)
    window.opener.open(drive)
    settle(session)
    question = dialog(window)
    assert question.folders.topLevelItem(0).child(1).text(0) == "2020"
    assert cells(question.classes) == ["Cooking", "Music"]
    assert question.in_place.isChecked() and not question.by_folders.isEnabled()
    question.meaning.setCurrentIndex(0)
    assert cells(question.classes) == ["2019", "2020"] and question.by_folders.isEnabled()
    question.meaning.setCurrentIndex(1)
    press(question, "Use this folder")
    settle(session)
    assert session.overview.undo is None and "files stay in place" in shown_text(window)

    browser = window.show_page("corpus").browser
    choose(browser, "2019C.txt")
    drop_on_class(browser, "Music", drag_data(browser.list.selected()))
    assert counts(browser)["Music"] == "3" and not browser.list.isColumnHidden(3)
    browser.tree.choose(Node("Music"))
    browser.filters.tabs.setCurrentIndex(1)
    settle(session)
    browser.filters.folders.choose(Node("2019"))
    assert listed(browser, 3) == ["2019/Cooking", "2019/Music"] and "Class: Music" in shown_text(browser)

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "classes"), "CSV (*.csv)"))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    for choice in ("A spreadsheet", "An arranged copy"):
        window.menus.by_name["export_classes"].trigger()
        press(dialog(window), choice)
        press(dialog(window), "Export…")
        settle(session)
    with (tmp_path / "classes.csv").open(encoding="utf-8-sig", newline="") as file:
        assert ("2019/Cooking", "Music") in [(row["Folder"], row["Class"]) for row in csv.DictReader(file)]
    assert (tmp_path / "drive by class/Music/2019C.txt").exists() and tree(drive) == before

    press(window, "History")
    settle(session)
    assert cells(dialog(window).view, 5) == [getpass.getuser()]


def test_moving_many_files_is_said_first_and_in_place_is_a_way_out(opened, corpus_folder):
    before, session, browser = tree(corpus_folder), opened.session, opened.show_page("corpus").browser
    settle(session)
    browser.list.selectAll()
    settle(session)
    opened.menus.by_name["unlabel"].trigger()
    settle(session)
    assert "37 files will leave their folders" in shown_text(dialog(opened))
    press(dialog(opened), "Cancel")
    opened.menus.by_name["in_place"].trigger()
    settle(session)
    dialog(opened).findChild(QSpinBox).setValue(0)
    press(dialog(opened), "Leave files in place")
    settle(session)
    assert browser.tree.count(UNLABELLED) == 38 and tree(corpus_folder) == before


def test_a_slash_offers_a_subclass_and_an_empty_class_is_removed(opened, corpus_folder):
    browser = opened.show_page("corpus").browser
    opened.menus.by_name["add_class"].trigger()
    answer(opened, "Music/Jazz")
    press(dialog(opened), "Make a subclass")
    settle(opened.session)
    assert (corpus_folder / "Music/Jazz").is_dir() and browser.tree.currentItem().parent().text(0) == "Music"
    opened.menus.by_name["remove_class"].trigger()
    settle(opened.session)
    assert not (corpus_folder / "Music/Jazz").exists()


def test_the_list_gives_first_lines_and_can_show_date_type_and_size(open_corpus, tmp_path):
    write(tmp_path, {"381ceb3528.txt": "\n Minutes of the board\nPresent: all", "small.md": "small"})
    browser = open_corpus(tmp_path).show_page("corpus").browser
    assert listed(browser, 5) == ["TXT", "MD"] and browser.list.isColumnHidden(6)
    browser.list.column_menu().actions()[-1].toggle()
    browser.list.sortByColumn(6, browser.list.horizontalHeader().sortIndicatorOrder())
    listed(browser, 6)
    assert listed(browser, 6) == [
        "5 bytes",
        f"{(tmp_path / '381ceb3528.txt').stat().st_size} bytes",
    ] and not browser.list.isColumnHidden(6)
    assert [browser.session.first_line(browser.session.documents.get(key)) for key in browser.list.table.rows] == [
        "",
        "Minutes of the board",
    ]


def test_a_scan_is_shown_as_a_page_and_can_be_filed_unread(open_corpus, corpus_folder):
    Image.new("RGB", (300, 400), "white").save(corpus_folder / "blank.png")
    browser = open_corpus(corpus_folder).show_page("corpus").browser
    choose(browser, "blank.png")
    wait_until(browser.preview.view.pages.isVisible, seconds=20)
    drop_on_class(browser, "Music", drag_data(browser.list.selected()))
    assert (corpus_folder / "Music/blank.png").exists()
