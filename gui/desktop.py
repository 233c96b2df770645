"""Handing a file over to the rest of the desktop."""

import sys
from pathlib import Path

from PySide6.QtCore import QMimeData, QProcess, QUrl
from PySide6.QtGui import QDesktopServices

_DOCUMENTS = (
    "txt text md markdown log tex csv tsv json jsonl xml htm html xhtml mht mhtml eml msg pdf djvu caj epub mobi rtf "
    "doc docx wps odt ppt pptx odp xls xlsx ods png jpg jpeg tif tiff bmp gif webp zip ris bib mrc"
)


def open_in_program(path: Path) -> bool:
    """Only known kinds of document: the desktop would run a program that lay in a corpus."""
    return path.suffix[1:].lower() in _DOCUMENTS.split() and QDesktopServices.openUrl(QUrl.fromLocalFile(path))


def open_folder(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))


def show_in_folder(path: Path) -> None:
    """Windows and macOS can also select the file."""
    if sys.platform == "win32":
        QProcess.startDetached("explorer", ["/select,", str(path)])
    elif sys.platform == "darwin":
        QProcess.startDetached("open", ["-R", str(path)])
    else:
        open_folder(path.parent)


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
