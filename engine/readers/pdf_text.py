"""A PDF page's text, whatever fonts the computer has.

PDFium drops a run of text that has no width. A character placed alone has none when neither the file nor the computer
has its font, as with many Chinese PDFs on a computer without Chinese fonts.
"""

import ctypes
import re

import pypdfium2
import pypdfium2.raw as pdfium

_EAST_ASIAN = re.compile("[\u3040-\u9fff\uac00-\ud7a3]")
_SAMPLE = 8  # objects; looking at all of them would double the time of a page of drawings


def text_of(page: pypdfium2.PdfPage) -> str:
    characters = page.get_textpage()
    text: str = characters.get_text_range()
    if not _may_have_dropped(page, characters, text):
        return text
    dropped = [run for run in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT]) if not _size(run)[0]]
    for run in dropped:
        pdfium.FPDFTextObj_SetTextRenderMode(run, pdfium.FPDF_TEXTRENDERMODE_STROKE)  # a stroke has a width
        run.transform(pypdfium2.PdfMatrix())  # has it measured again
    return str(page.get_textpage().get_text_range()) if dropped else text


def _may_have_dropped(page: pypdfium2.PdfPage, characters: pypdfium2.PdfTextPage, text: str) -> bool:
    if not text.strip():
        return True
    first = None if text.isascii() else _EAST_ASIAN.search(text)
    if first and _lacks_glyphs(pdfium.FPDFText_GetTextObject(characters, first.start())):
        return True
    count = pdfium.FPDFPage_CountObjects(page)
    sample = (pdfium.FPDFPage_GetObject(page, at) for at in range(0, count, count // _SAMPLE + 1))
    return count > len(text) and 2 * sum(map(_lacks_glyphs, sample)) > _SAMPLE  # a space has no glyph either


def _lacks_glyphs(run: object) -> bool:
    return pdfium.FPDFPageObj_GetType(run) == pdfium.FPDF_PAGEOBJ_TEXT and not _size(run)[1]


def _size(run: object) -> tuple[float, float]:
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPageObj_GetBounds(run, left, bottom, right, top)
    return right.value - left.value, top.value - bottom.value
