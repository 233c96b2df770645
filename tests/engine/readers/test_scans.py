import socket

import pytest

from engine.progress import Progress
from engine.readers import images, limits, ocr
from engine.readers.formats import read_document
from engine.readers.reading import ReadOptions, Status
from tests.engine.readers import samples
from tests.engine.readers.samples import pdf_of, picture, saved

Image = pytest.importorskip("PIL.Image")
needs_ocr = pytest.mark.skipif(not ocr.ocr_available(), reason="needs the OCR extra")


@pytest.fixture
def shown(monkeypatch):
    """The pictures that reach recognition, which is slow and so is tried for real only twice."""
    pages = []
    monkeypatch.setattr(ocr, "ocr_available", lambda: True)
    monkeypatch.setattr(ocr, "recognise", lambda page: pages.append(page) or f"recognised page {len(pages)}")
    return pages


@needs_ocr
def test_a_page_scanned_upside_down_is_recognised_in_its_place_and_offline(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    ocr._engine.cache_clear()
    reading = read_document(pdf_of([["Preface"], picture(["Rare maps and charts"]).rotate(180), ["Index"]]), "a")
    assert (reading.text.split(), reading.ocr) == (["Preface", "Rare", "maps", "and", "charts", "Index"], True)


def test_without_the_extra_a_scan_says_how_to_add_it(monkeypatch):
    monkeypatch.setattr(ocr, "ocr_available", lambda: False)
    scan = picture(["maps"])
    scanned_word = samples.docx_of(f"<w:p>{samples.DOCX_PICTURE}</w:p>", {"word/media/photo.png": saved(scan, "PNG")})
    scanned_pdfs = [pdf_of([scan]), pdf_of([(scan, ["Scanned by the library"])]), pdf_of([["Cover"], scan, scan])]
    for data in (*(saved(scan, kind) for kind in ("PNG", "JPEG", "TIFF", "BMP", "GIF")), scanned_word, *scanned_pdfs):
        reading = read_document(data, "a")
        assert (reading.status, reading.text) == (Status.NEEDS_OCR, "")
        assert "Add text recognition" in str(reading.reason)
    assert read_document(pdf_of([["Text"], scan, ["More"]]), "a").text.split() == ["Text", "More"]


def test_recognition_can_be_put_off(shown):
    assert read_document(pdf_of([["Text"], picture(["a"])]), "a", ReadOptions(ocr=False)).status is Status.NEEDS_OCR
    assert not shown


def test_a_scan_with_its_own_text_is_not_recognised_again(shown):
    assert not read_document(pdf_of([(picture(["a"]), samples.ENGLISH * 2)]), "a").ocr
    assert not shown


def test_every_page_of_a_tiff_with_progress(shown):
    steps = []
    pages = [Image.new("L", (40, 40), shade) for shade in (10, 20, 30)]
    reading = read_document(
        saved(pages[0], "TIFF", save_all=True, append_images=pages[1:]), "a", progress=Progress(steps.append)
    )
    assert reading.text.count("recognised") == 3
    assert [page.getpixel((5, 5)) for page in shown] == [10, 20, 30]
    assert [(step.done, step.total) for step in steps] == [(0, 3), (1, 3), (2, 3)]


def test_pictures_are_shown_as_they_would_be_printed(shown):
    turned = Image.Exif()
    turned[0x0112] = 6
    read_document(saved(Image.new("RGB", (60, 20)), "JPEG", exif=turned), "a")
    read_document(saved(Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG"), "a")
    read_document(saved(Image.new("I;16", (9, 9), 100 * 256), "TIFF"), "a")
    assert (shown[0].size, shown[1].getpixel((0, 0)), shown[2].getpixel((0, 0))) == ((20, 60), 255, 100)


def test_too_many_pixels_and_half_a_picture(shown, monkeypatch):
    data = samples.png(["maps"])
    assert read_document(data[:200], "a").status is Status.DAMAGED
    monkeypatch.setattr(images, "MAX_PIXELS", 100)
    assert read_document(data, "a") == limits.TOO_MANY_PIXELS


def test_without_the_extra_the_missing_pages_are_named(monkeypatch):
    monkeypatch.setattr(ocr, "ocr_available", lambda: False)
    text, scan = ["Text"], picture(["maps"])
    reading = read_document(pdf_of([text, scan, text, text, scan, scan, text]), "a")
    assert reading.status is Status.OK
    assert str(reading.reason).startswith("Scanned pages 2, 5–6 are missing")
    assert str(read_document(pdf_of([text, scan]), "a").reason).startswith("Scanned page 2 is missing")
    assert read_document(pdf_of([[], scan]), "a").status is Status.NEEDS_OCR
    assert read_document(pdf_of([text]), "a").reason is None
