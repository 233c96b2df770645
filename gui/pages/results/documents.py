"""From a figure to the documents behind it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.workspace.results import Evaluation
from gui.desktop import open_in_program, show_in_folder
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.table import TableView


def show_documents(parent: QWidget, session: Session, evaluation: Evaluation, keys: list[int], title: str) -> None:
    if not evaluation.paths:
        if keys:
            session.show_documents(keys, title)
        return
    # A test folder's files are not in the corpus.
    columns: list[Column[str]] = [Column(tr("File"), lambda path: Path(path).name, tip=str)]
    view = TableView(TableModel(columns, [evaluation.paths[key] for key in keys]), title)

    def open_file() -> None:
        if (path := view.current()) and not open_in_program(Path(path)):
            show_in_folder(Path(path))

    view.activated.connect(open_file)
    view.selectRow(0)
    dialog = Dialog(parent, title, tr("These files are in the test folder."), view, grow=view)
    dialog.add_button(tr("Open in its own program"), open_file, "open")
    dialog.open()
