from PIL import Image

from gui.widgets.document_view import DocumentView, PageView
from gui.widgets.text_view import TextView
from tests.engine.readers.samples import pdf_of
from tests.gui.driving import ask, dialog, wait_until


def test_pages_turn_and_enlarge_and_give_way_to_a_mail(open_corpus, corpus_folder, tmp_path, qtbot):
    (corpus_folder / "Music" / "book.pdf").write_bytes(pdf_of([["Text"], Image.new("L", (60, 80), 0)]))
    (tmp_path / "a.eml").write_text("From: <b>Ann</b>\nDate: Tue, 3 Mar 2020 12:00:00 +0000\n\nText")
    session = open_corpus(corpus_folder).session
    view = DocumentView(session, TextView())
    qtbot.addWidget(view)
    view.show()
    pages = view.pages

    view.show_document(ask(session, lambda workspace, _: workspace.corpus.find("Music/book.pdf").key))
    wait_until(lambda: pages.isVisible() and pages.position.text() == "Page 1 of 2")
    assert not pages.previous.isEnabled()
    pages.next.click()
    wait_until(lambda: pages.sheet.image.pixelColor(300, 400).black() == 255)
    pages.enlarge.click()
    large = dialog(view).findChild(PageView)
    wait_until(lambda: large.position.text() == "Page 2 of 2")
    dialog(view).reject()

    view.show_file(tmp_path / "a.eml")
    wait_until(lambda: view.sender_line.isVisible() and not pages.isVisible())
    assert view.sender_line.text().startswith("From <b>Ann</b>  ·  ")
