"""The formats, and the one call that reads any of them."""

from importlib.util import find_spec

from engine.progress import SILENT, Progress
from engine.readers.reading import DEFAULT_OPTIONS, EMPTY, Reading, ReadOptions, Status
from engine.readers.text import decode_with_name

READER_VERSION = 1


def ocr_available() -> bool:
    return bool(find_spec("rapidocr") and find_spec("onnxruntime"))


def read_document(
    data: bytes, name: str, options: ReadOptions = DEFAULT_OPTIONS, progress: Progress = SILENT
) -> Reading:
    text, encoding = decode_with_name(data, options.encoding)
    return Reading(Status.OK, text, encoding=encoding) if text.strip() else EMPTY
