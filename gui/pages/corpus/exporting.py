"""Taking the classes out of Classmark: as a spreadsheet, or as a copy of the files in a folder for each class."""

from pathlib import Path

from PySide6.QtWidgets import QRadioButton, QWidget

from engine.corpus.location import unused_path
from gui.choosers import choose_folder, choose_table_to_save
from gui.language import current_language, tr, translator_of
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.layouts import column


class ExportClassesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, self._parent = session, parent
        self.table = QRadioButton(tr("A spreadsheet"))
        self.copy = QRadioButton(tr("An arranged copy"))
        about_table = Label(
            tr("A row for each document, with its folder, class and subjects."), tone="muted", wrap=True
        )
        about_copy = Label(
            tr("A new folder with a subfolder for each class, and a copy of every file. The originals stay."),
            tone="muted",
            wrap=True,
        )
        for about in (about_table, about_copy):
            about.setContentsMargins(24, 0, 0, 8)
        choices = column(self.table, about_table, self.copy, about_copy, gap=2)
        super().__init__(parent, tr("Export the classes"), "", choices, accept=tr("Export…"))
        self.table.setChecked(True)
        self.copy.setEnabled(session.overview.has_files)
        self.accepted.connect(lambda: self._export_copy() if self.copy.isChecked() else self._export_table())

    def _export_table(self) -> None:
        session, language = self._session, current_language()
        if path := choose_table_to_save(self._parent, tr("Export the classes"), tr("Classes")):
            session.run(
                lambda workspace, progress: workspace.tables.export(
                    workspace.tables.classes(), path, translator_of(language), progress
                ),
                done=lambda _: session.notify(tr("Saved {name}", name=path.name)),
            )

    def _export_copy(self) -> None:
        session = self._session
        if place := choose_folder(self._parent, tr("Where should the copy go?")):
            target = unused_path(place, tr("{name} by class", name=(session.folder or Path()).name))
            session.run(
                lambda workspace, progress: workspace.tables.export_arranged_copy(target, progress),
                done=lambda count: session.notify(
                    tr("Copied {count:# file|# files} to “{name}”.", count=count, name=target.name)
                ),
            )
