"""Exporting a batch: a spreadsheet of all rows, or MARC with what was confirmed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.workspace import suggestions
from gui.language import current_language, tr, translator_of
from gui.pages.classify.client import BatchClient
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.scheme_fields import choice_box


def choose_target(dialog: Dialog, session: Session, name: str, suffix: str, chosen: Callable[[str], None]) -> None:
    """Ask where to save. It starts beside the corpus, since a file inside it would become a document."""
    start = (session.folder or session.model_file or Path.home()).parent / (name + suffix)
    chooser = QFileDialog(dialog, dialog.windowTitle(), str(start), f"*{suffix}")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix)
    chooser.fileSelected.connect(chosen)
    chooser.open()


class ExportBatch(Dialog):
    def __init__(self, parent: QWidget, client: BatchClient) -> None:
        self._client = client
        self._marc_files: dict[Path, int] = {}
        self._forms: list[str | Path] = [".xlsx", ".csv"]
        self.form, self._about = choice_box(tr("Format")), Label(tone="muted", wrap=True)
        super().__init__(parent, tr("Export the suggestions"), "", self.form, self._about, accept=tr("Export…"))
        self.form.currentIndexChanged.connect(self._describe)
        self.form.addItems([tr("Excel workbook"), tr("CSV")])
        client.run(suggestions.marc_files, self._offer_marc, quiet=True)

    def _offer_marc(self, files: dict[Path, int]) -> None:
        self._marc_files = files
        self._forms += files
        self.form.addItems([tr("MARC: a copy of {name}", name=file.name) for file in files])

    def _describe(self) -> None:
        form = self._forms[self.form.currentIndex()]
        if isinstance(form, str):
            count = self._client.summary.total
            about = tr(
                "{n:# row|# rows}, each with its three likeliest classes and the class that you confirmed. "
                "Records keep their own ids and columns.",
                n=count,
            )
        elif count := self._marc_files[form]:
            about = tr(
                "Only the {n:# number|# numbers} that you confirmed will differ. A full number is never cut shorter.",
                n=count,
            )
        else:
            about = tr("Only confirmed numbers go into MARC, and this file has none yet. Accept some first.")
        self._about.setText(about)
        self.default_button.setEnabled(count > 0)

    def accept(self) -> None:
        form = self._forms[self.form.currentIndex()]
        name, suffix = tr("Suggestions"), str(form)
        if isinstance(form, Path):
            name, suffix = tr("{name} classified", name=form.stem), form.suffix or ".mrc"
        choose_target(self, self._client.session, name, suffix, self.export_to)

    def export_to(self, name: str) -> None:
        client, path, form = self._client, Path(name), self._forms[self.form.currentIndex()]
        session, captions, language = client.session, client.session.overview.captions, current_language()

        def announce_rows(rows: int) -> None:
            session.notify(tr("Wrote {n:# row|# rows} to {name}.", n=rows, name=path.name))

        def announce_marc(report: suggestions.MarcReport) -> None:
            session.notify(
                tr(
                    "Wrote {name}: {n:# number|# numbers} changed, and {kept:,} kept as the same or fuller.",
                    name=path.name,
                    n=report.changed,
                    kept=report.kept_fuller,
                )
            )

        if isinstance(form, Path):
            client.run(lambda batch, progress: suggestions.export_marc(batch, form, path, progress), announce_marc)
        else:
            client.run(
                lambda batch, progress: suggestions.export_table(
                    batch, path, captions, translator_of(language), progress
                ),
                announce_rows,
            )
        super().accept()
