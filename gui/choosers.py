"""Asking for files and folders, starting where the user last chose some."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.corpus.location import unused_path
from gui import preferences
from gui.language import tr


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def choose_files(parent: QWidget, title: str) -> list[Path]:
    return _chosen(*QFileDialog.getOpenFileNames(parent, title, _start())[0])


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    return next(iter(_chosen(QFileDialog.getOpenFileName(parent, title, _start(), kinds)[0])), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    return next(iter(_chosen(QFileDialog.getExistingDirectory(parent, title, _start()))), None)


def choose_table_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    """A path that ends in .xlsx or .csv."""
    kinds = tr("Excel workbook (*.xlsx);;CSV file (*.csv)")
    chosen, kind = QFileDialog.getSaveFileName(parent, title, str(documents_folder() / f"{name}.xlsx"), kinds)
    path = Path(chosen)
    if chosen and path.suffix.lower() not in (".xlsx", ".csv"):  # nobody was asked about replacing the completed name
        return unused_path(path.parent, path.name + (".csv" if "csv" in kind else ".xlsx"))
    return path if chosen else None


def _start() -> str:
    """Left to itself, Qt starts in the folder that the program was run from."""
    return preferences.choice("chosen_in", "") or str(documents_folder())


def _chosen(*names: str) -> list[Path]:
    paths = [Path(name) for name in names if name]
    if paths:
        preferences.remember("chosen_in", str(paths[0].parent))
    return paths
