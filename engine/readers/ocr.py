"""Recognising Chinese and English in a picture of a page, with the optional rapidocr."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import sqrt
from typing import TYPE_CHECKING, Any

from engine import extras
from engine.errors import MissingExtra
from engine.messages import Message
from engine.readers.reading import Reading, Status, refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

RECOGNISING = Message("Recognising scanned pages")

_NOT_INSTALLED = Message("This is a scan. To read it, choose “Add text recognition (OCR)” in the Help menu.")
_NOT_ASKED = Message("This is a scan, and its text is still to be recognised. If that was stopped, try it again.")

_LEGIBLE, _SURE = 0.5, 0.9  # scores of a line
_MOST_PIXELS = 3_000_000  # A4 at 175 dpi
_LONGEST_SIDE = 6000
_SHORTEST_SIDE = 736  # rapidocr enlarges anything narrower, which for a strip would take gigabytes


def ocr_available() -> bool:
    return extras.is_installed("ocr")


def not_recognised() -> Reading:
    return refusal(Status.NEEDS_OCR, _NOT_ASKED if ocr_available() else _NOT_INSTALLED)


def pages_left_out(pages: Sequence[int]) -> Message:
    """Name the scanned pages (counted from 0) that a document's text lacks, as in "2, 5–9"."""
    runs = [[page + 1 for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    return Message(
        "Scanned {count:page|pages} {pages} {count:is|are} missing from this text. "
        "To read scans, choose “Add text recognition (OCR)” in the Help menu.",
        count=len(pages),
        pages=", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs),
    )


def largest_scale(width: float, height: float) -> float:
    """By how much a page of this size may be multiplied before recognising it."""
    return min(sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))


def recognise(page: "Picture") -> str:
    from PIL import Image

    sheet = Image.new("RGB", (max(page.width, _SHORTEST_SIDE), max(page.height, _SHORTEST_SIDE)), "white")
    sheet.paste(page)
    lines = _lines(sheet)
    if sum(score for _, score in lines) < _SURE * len(lines):  # upside down, perhaps; sideways it reads by itself
        lines = max(
            lines,
            _lines(sheet.rotate(180)),
            key=lambda found: sum(len(text) for text, score in found if score >= _SURE),
        )
    return "\n".join(text for text, score in lines if score >= _LEGIBLE)


def _lines(sheet: "Picture") -> list[tuple[str, float]]:
    # rapidocr's own turning of lines is off: it turns some upright Chinese ones over, and so loses them.
    found = _engine()(sheet, use_cls=False, text_score=0)
    return list(zip(found.txts, found.scores, strict=True)) if getattr(found, "txts", None) else []


@cache
def _engine() -> Any:
    from pathlib import Path

    try:
        import cv2
        import onnxruntime
        import rapidocr

        cv2.setNumThreads(0)  # pages are read in several processes already, and its thread pool fails under Wine
        onnxruntime.disable_telemetry_events()  # older Windows builds ignore the variable that `engine` sets
        # rapidocr downloads any model that it is not given, so it is given the three that come with it.
        folder = Path(rapidocr.__file__).parent / "models"
        models = {
            f"{step}.model_path": str(max(folder.glob(f"*_{step.lower()}*.onnx"))) for step in ("Det", "Cls", "Rec")
        }
        settings = {"Global.log_level": "critical", "Global.max_side_len": _LONGEST_SIDE}
        return rapidocr.RapidOCR(params=models | settings)
    except (ImportError, OSError, ValueError) as error:
        raise MissingExtra(
            Message(
                "This is a scan, and text recognition (OCR) could not start ({cause}). Install the OCR extra again.",
                cause=str(error),
            )
        ) from error
