import csv
import random

import pymarc
import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton

from engine.corpus.documents import LabelState
from engine.training.method import Method
from gui.models.table import SECOND_LINE_ROLE
from gui.pages.classify.page import ClassifyPage
from tests.engine.readers.samples import pdf_of
from tests.gui.driving import cells, dialog, drop, press, settle, shown_text, text_on, wait_until
from tests.gui.errands import die

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier
NAME, CLASS, STATUS = 0, 1, 2


def train(session):
    session.run(lambda workspace, _: workspace.training.set_promise(0.8))
    session.run(lambda workspace, progress: workspace.training.train(progress=progress))
    settle(session)
    session.trained.emit()
    settle(session)


def hit(page, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget(), key, modifier)
    settle(page.session)


def back_to(page):
    """Without a window manager, nobody gives the focus back after a dialog."""
    settle(page.session)
    page.window().activateWindow()
    wait_until(page.window().isActiveWindow)


def dropped(window, *paths):
    drop(window, paths)
    settle(window.session)
    return window.show_page("classify")


@pytest.fixture
def trained(opened):
    train(opened.session)
    return opened


@pytest.fixture
def incoming(tmp_path):
    folder = tmp_path / "new"
    folder.mkdir()
    texts = {"a": text_on("Music", 50), "b": "", "c": text_on("Cooking", 50), "d": "comet"}
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text)
    return folder


def test_dropped_files_are_classified_explained_and_filed_by_keyboard(trained, incoming, corpus_folder):
    page = dropped(trained, incoming)
    assert cells(page.view, CLASS) == ["Music", "", "Cooking", "Astronomy"]
    assert cells(page.view, STATUS) == ["Sure", "No text", "Sure", "Not sure"]
    assert [bool(page.view.table.index(row, STATUS).data(SECOND_LINE_ROLE)) for row in (0, 3)] == [True, False]
    assert len(cells(page.detail.offers)) == 3
    assert page.detail.reasons.marked.text.extraSelections()
    assert set(cells(page.detail.reasons.similar)) <= {"Music", "Unlabelled"} and cells(page.detail.reasons.similar)
    assert "Ridge" in shown_text(page) and page.detail.reasons.verdict.text()
    assert not QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    hit(page, Key.Key_A)
    assert (corpus_folder / "Music/a.txt").read_text() == (incoming / "a.txt").read_text()
    second = page.listing.current().prediction.suggestions[1].label  # of c.txt: the empty file is passed over
    hit(page, Key.Key_2)
    assert (corpus_folder / second / "c.txt").exists()
    assert "too short" in shown_text(page)
    hit(page, Key.Key_F)
    QTest.keyClicks(dialog(page).focusWidget(), "Poetry\r")
    back_to(page)
    assert (corpus_folder / "Poetry/d.txt").exists()
    assert cells(page.view, STATUS) == ["Filed", "No text", "Filed", "Filed"]

    hit(page, Key.Key_U)
    hit(page, Key.Key_Z, CONTROL)
    assert cells(page.view, STATUS) == ["Filed", "No text", "Sure", "Not sure"]
    assert [page.client.rows.get(key).name for key in page.view.selected()] == ["c.txt"]
    assert not list(corpus_folder.glob("*/[cd].txt"))
    assert len(list(incoming.iterdir())) == 4


def test_all_sure_ones_are_previewed_and_filed_as_automatic(trained, incoming, corpus_folder):
    (incoming / "e.txt").write_text(text_on("Music", 3))
    page, session = dropped(trained, incoming), trained.session
    page.view.select_only(4)
    assert "Music/music-03.txt" in shown_text(page)
    press(page, "File all sure ones…")
    settle(session)
    assert sorted(cells(dialog(page).view, 1)) == ["a.txt", "c.txt"]
    assert not (corpus_folder / "Music/a.txt").exists()
    press(dialog(page), "File 2 documents")
    back_to(page)
    automatic = {
        row.match.document.id
        for row in map(page.client.rows.get, page.view.table.rows)
        if row.match and row.match.is_automatic
    }
    assert automatic == {"Music/a.txt", "Cooking/c.txt"}
    assert cells(page.view, STATUS) == ["Automatic", "No text", "Automatic", "Not sure", "In corpus"]
    hit(page, Key.Key_U)
    assert not list(corpus_folder.glob("*/[ac].txt"))


def test_a_drop_waits_for_the_first_model_and_follows_the_next(opened, incoming):
    page, session = dropped(opened, incoming / "a.txt"), opened.session
    assert "Train a model first" in shown_text(page)
    train(session)
    assert cells(page.view, CLASS) == ["Music"]
    session.run(lambda workspace, progress: workspace.corpus.rename_class("Music", "Sound", progress))
    settle(session)
    assert "out of date" in shown_text(page)
    hit(page, Key.Key_Return)
    assert "Make this class again?" in shown_text(dialog(page))
    dialog(page).reject()
    train(session)
    assert cells(page.view, CLASS) == ["Sound"]
    assert "out of date" not in shown_text(page)


def test_copied_text_is_classified_and_filed(trained, corpus_folder):
    page = trained.show_page("classify")
    settle(trained.session)
    QGuiApplication.clipboard().setText(text := "<b>Soup\n" + text_on("Cooking", 50))
    hit(page, Key.Key_V, CONTROL)
    hit(page, Key.Key_Return)
    assert (corpus_folder / "Cooking/_b_Soup.txt").read_text() == text


def test_a_spreadsheet_is_read_as_the_user_says_and_exported(trained, tmp_path):
    source = tmp_path / "vendor.csv"
    source.write_text(f"id,title\n001,{text_on('Music', 50)}\n002,{text_on('Cooking', 50)}\n")
    page = dropped(trained, source)
    press(dialog(page), "One document: classify it as a whole")
    press(dialog(page), "Classify")
    back_to(page)
    assert cells(page.view, NAME) == ["vendor.csv"]
    press(page, "Read as records")
    settle(page.session)
    hit(page, Key.Key_A)
    press(page, "Export…")
    dialog(page).export_to(str(tmp_path / "out.csv"))
    settle(page.session)
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    found = [(row["id"], row["Suggestion 1"], row["Confirmed class"]) for row in rows]
    assert found == [("001", "Music", "Music"), ("002", "Cooking", "")]

    press(page, "Export…")
    settle(page.session)
    dialog(page).form.setCurrentText("MARC: brief records")
    dialog(page).export_to(str(tmp_path / "brief.mrc"))
    settle(page.session)
    (record,) = pymarc.MARCReader((tmp_path / "brief.mrc").read_bytes())
    assert (record["001"].data, record["245"]["a"], record["084"]["a"]) == ("001", text_on("Music", 50), "Music")


def test_marc_goes_back_with_only_the_confirmed_classes(trained, tmp_path):
    records = [pymarc.Record(force_utf8=True) for _ in range(2)]
    for number, record in enumerate(records):
        title = pymarc.Field("245", ["0", "0"], [pymarc.Subfield("a", text_on("Music", 50 + number))])
        record.add_field(pymarc.Field("001", data=str(number)), title)
    (source := tmp_path / "batch.mrc").write_bytes(b"".join(record.as_marc() for record in records))
    page = dropped(trained, source)
    hit(page, Key.Key_A)
    press(page, "Export…")
    settle(page.session)
    dialog(page).form.setCurrentIndex(2)
    dialog(page).export_to(str(tmp_path / "out.mrc"))
    settle(page.session)
    first, second = pymarc.MARCReader((tmp_path / "out.mrc").read_bytes())
    assert first["084"]["a"] == "Music"
    assert second.as_marc() == records[1].as_marc()


def test_a_colleague_classifies_with_the_saved_model_alone(trained, incoming, tmp_path):
    page, session, model = trained.show_page("classify"), trained.session, tmp_path / "ours.cmodel"
    settle(session)
    press(page, "Save the model…")
    assert "no word that only one document has" in shown_text(dialog(page))
    dialog(page).save_to(str(model))
    back_to(page)
    dropped(trained, model)
    page = dropped(trained, incoming)
    assert session.folder is None
    assert page.detail.reasons.marked.text.extraSelections()
    hit(page, Key.Key_F)
    QTest.keyClicks(dialog(page).focusWidget(), "astro\r")
    back_to(page)
    assert (cells(page.view, CLASS)[0], cells(page.view, STATUS)[0]) == ("Astronomy", "Confirmed")
    hit(page, Key.Key_U)
    assert cells(page.view, STATUS)[0] == "Sure"


def test_a_colleagues_confirmations_outlast_closing_and_are_not_cleared_unasked(trained, incoming, tmp_path):
    session, model = trained.session, tmp_path / "ours.cmodel"
    session.run(lambda workspace, _: workspace.training.export(model))
    settle(session)
    dropped(trained, model)
    hit(dropped(trained, incoming), Key.Key_2)
    chosen = cells(trained.show_page("classify").view, CLASS)
    session.close()
    page = dropped(trained, model)
    assert cells(page.view, STATUS) == ["Confirmed", "No text", "Sure", "Not sure"]
    assert cells(page.view, CLASS) == chosen and chosen[0] != "Music"
    hit(page, Key.Key_Delete)
    assert "kept only in this list" in shown_text(dialog(page))
    dialog(page).reject()
    back_to(page)
    hit(page, Key.Key_Z, CONTROL)
    assert cells(page.view, STATUS) == ["Sure", "No text", "Sure", "Not sure"]


def test_a_method_that_needs_its_examples_is_saved_only_with_them(opened, tmp_path):
    session, model = opened.session, tmp_path / "ours.cmodel"
    session.run(lambda workspace, _: bool(workspace.training.train(Method(("knn",), "none"))))
    page = opened.show_page("classify")
    settle(session)
    press(page, "Save the model…")
    assert "cannot be saved without them" in shown_text(dialog(page))
    assert not dialog(page).default_button.isEnabled()
    press(dialog(page), "Include the examples")
    assert "opening words" in shown_text(dialog(page)) and dialog(page).default_button.isEnabled()
    dialog(page).save_to(str(model))
    settle(session)
    assert model.exists()


def test_a_batch_is_searched_and_sorted(trained, incoming):
    page = dropped(trained, incoming)
    page.view.sortByColumn(NAME, Qt.SortOrder.DescendingOrder)
    settle(page.session)
    assert cells(page.view) == ["d.txt", "c.txt", "b.txt", "a.txt"]
    hit(page, Key.Key_F, CONTROL)
    QTest.keyClicks(QApplication.focusWidget(), "number50\r")
    settle(page.session)
    assert cells(page.view, STATUS) == ["Sure", "Sure"] and cells(page.view) == ["c.txt", "a.txt"]
    assert page.view.hasFocus()


def test_keys_pressed_faster_than_the_answers_each_decide_one_row(trained, incoming):
    page = dropped(trained, incoming)
    QTest.keyClicks(page.view, "aaa")
    settle(page.session)
    assert cells(page.view, STATUS) == ["Filed", "No text", "Filed", "Filed"]


def test_an_unreadable_file_is_filed_by_hand(trained, incoming, corpus_folder):
    page = dropped(trained, incoming / "b.txt")
    hit(page, Key.Key_F)
    QTest.keyClicks(dialog(page).focusWidget(), "Music\r")
    back_to(page)
    assert (corpus_folder / "Music/b.txt").exists() and cells(page.view, STATUS) == ["Filed"]


def test_a_colleague_sees_the_trade_and_sets_the_promise(trained, incoming, tmp_path):
    session, model = trained.session, tmp_path / "ours.cmodel"
    session.run(lambda workspace, _: workspace.training.set_promise(0.99))
    session.run(lambda workspace, _: workspace.training.export(model))
    settle(session)
    dropped(trained, model)
    page = dropped(trained, incoming)
    assert "Sure" not in cells(page.view, STATUS)
    assert "Hardly any answer is sure enough to be right 99%" in shown_text(page)
    press(page, "Required accuracy…")
    choices = [choice.text() for choice in dialog(page).findChildren(QRadioButton)]
    assert [text[:3] for text in choices] == ["80%", "90%", "95%", "99%"]
    press(dialog(page), choices[0])
    press(dialog(page), "Apply")
    back_to(page)
    assert cells(page.view, STATUS) == ["Sure", "No text", "Sure", "Not sure"]
    session.close()
    assert cells(dropped(trained, model).view, STATUS)[0] == "Sure"


def test_the_page_says_when_sure_answers_are_overturned_too_often(trained, tmp_path):
    (folder := tmp_path / "new").mkdir()
    for seed in range(50, 56):
        (folder / f"{seed}.txt").write_text(text_on("Music", seed))
    page = dropped(trained, folder)
    for _ in range(5):
        hit(page, Key.Key_2)
    assert "You changed 5 of 6 sure answers, so they are not 80% right" in shown_text(page)


def test_a_broken_model_file_says_so(window, tmp_path):
    (model := tmp_path / "cut.cmodel").write_bytes(b"PK")
    assert "The model cannot be used" in shown_text(dropped(window, model))


def test_the_inbox_is_remembered_and_watched_from_other_pages(trained, open_corpus, corpus_folder, tmp_path):
    (inbox := tmp_path / "inbox").mkdir()
    trained.show_page("classify").inbox.watch(inbox)
    settle(trained.session)
    window = open_corpus(corpus_folder)
    page = window.pages.findChild(ClassifyPage)
    wait_until(lambda: page.inbox._watcher.directories())
    (inbox / "a.txt").write_text(text_on("Music", 50))
    wait_until(page.listing.current)
    assert not page.isVisible()
    assert cells(page.view, CLASS) == ["Music"]
    assert [path.name for path in inbox.iterdir()] == ["a.txt"]


def test_the_list_comes_back_after_the_worker_is_lost(trained, incoming, corpus_folder):
    page = dropped(trained, incoming)
    trained.session.run_standalone(lambda _: die(), failed=lambda error: None)
    settle(trained.session)
    assert cells(page.view, CLASS) == ["Music", "", "Cooking", "Astronomy"]
    hit(page, Key.Key_A)
    assert (corpus_folder / "Music/a.txt").exists()


def test_the_model_files_the_corpuss_own_unlabelled_documents(trained, corpus_folder):
    session, page = trained.session, trained.show_page("classify")
    settle(session)
    assert "1 unlabelled document that the model can classify" in shown_text(page)
    press(page, "Classify them")
    settle(session)
    assert cells(page.view, STATUS) == ["Sure"]
    assert "loose.txt" not in " ".join(cells(page.detail.reasons.similar, 1))
    press(page, "File all sure ones…")
    settle(session)
    assert "will be moved" in shown_text(dialog(page)) and "stay" not in shown_text(dialog(page))
    press(dialog(page), "File 1 document")
    back_to(page)
    filed = corpus_folder / "Music/loose.txt"
    assert list(corpus_folder.rglob("loose*")) == [filed] == [page.listing.current().path]
    assert page.listing.current().match.document.state is LabelState.AUTOMATIC

    hit(page, Key.Key_U)
    assert cells(page.view, STATUS) == ["Sure"] and (corpus_folder / "loose.txt").exists()
    hit(page, Key.Key_A)
    assert list(corpus_folder.rglob("loose*")) == [filed]
    assert page.listing.current().match.document.state is LabelState.CONFIRMED


def test_review_hands_the_rest_to_the_model(trained):
    review = trained.show_page("review")
    review.tabs.setCurrentIndex(1)
    settle(trained.session)
    press(review, "Classify the rest")
    settle(trained.session)
    assert trained.pages.current == "classify"
    assert cells(trained.show_page("classify").view) == ["loose.txt"]


def test_two_files_of_one_name_are_told_apart_by_their_folders(trained, incoming, tmp_path):
    (tmp_path / "a.txt").write_text(text_on("Cooking", 51))
    page, places = dropped(trained, incoming / "a.txt", tmp_path / "a.txt"), set()
    for row in range(2):
        page.view.select_only(row)
        places.add(page.detail.place.text())
    assert places == {str(incoming), str(tmp_path)}


class VanishingSource(QMimeData):
    """Names a file while it is dragged, and nothing once `gone` is set, as when its program has ended."""

    gone = False

    def formats(self):
        return ["text/uri-list"]

    def retrieveData(self, kind, preferred):
        return None if self.gone else [QUrl.fromLocalFile("/a.txt")]


@pytest.mark.parametrize("with_corpus", [False, True])
def test_a_drop_whose_source_has_gone_says_so(window, open_corpus, corpus_folder, monkeypatch, with_corpus):
    if with_corpus:
        open_corpus(corpus_folder).show_page("classify")
    data, take = VanishingSource(), type(window).dropEvent

    def lose_the_source(self, event):
        data.gone = True
        take(self, event)

    monkeypatch.setattr(type(window), "dropEvent", lose_the_source)
    drop(window, data)
    assert "check that it is still there" in shown_text(dialog(window))


@pytest.mark.parametrize(
    ("kind", "content"), [("text/uri-list", b"https://example.org/a.pdf"), ("FileGroupDescriptorW", b"\x01")]
)
def test_a_dropped_link_or_attachment_says_what_to_do(window, kind, content):
    data = QMimeData()
    data.setData(kind, content)
    drop(window, data)
    assert "save it to a folder first" in shown_text(dialog(window))


def test_strangers_are_grouped_and_made_into_a_class(trained, corpus_folder, tmp_path):
    (folder := tmp_path / "new").mkdir()
    topics = {"goal": "football keeper league referee penalty stadium", "tax": "budget invoice salary pension audit"}
    for (name, words), count in zip(topics.items(), (4, 3), strict=True):
        for seed in range(count):
            (folder / f"{name}{seed}.txt").write_text(" ".join(random.Random(seed).choices(words.split(), k=30)))
    (folder / "known.txt").write_text(text_on("Music", 50))
    page = dropped(trained, folder)
    assert cells(page.view, STATUS) == ["May fit none"] * 4 + ["Sure"] + ["May fit none"] * 3
    assert "This may fit none of your classes" in shown_text(page)
    press(page, "Group them…")
    settle(page.session)
    groups = dialog(page)
    assert [set(words.split(" · ")) for words in cells(groups.groups)] == [
        set(words.split()) for words in topics.values()
    ]
    press(groups, "Make a class of 4 documents…")
    QTest.keyClicks(dialog(page).focusWidget(), "Sport\r")
    back_to(page)
    assert sorted(path.name for path in (corpus_folder / "Sport").iterdir()) == [f"goal{seed}.txt" for seed in range(4)]


def test_a_pdf_is_shown_as_pages_beside_its_marked_text(trained, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf_of([["violin melody chord concert piano choir"], ["sonata drum tempo"]]))
    reasons = dropped(trained, tmp_path / "a.pdf").detail.reasons
    wait_until(reasons.document.pages.isVisible)
    assert reasons.document.pages.position.text() == "Page 1 of 2"
    assert reasons.marked.text.extraSelections()
