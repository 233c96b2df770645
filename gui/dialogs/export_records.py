"""Taking corrections back to the library system, as a spreadsheet or as MARC."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from engine.workspace.corrections import Corrections, Exportable, MarcReport
from gui.language import current_language, tr, translator_of
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.scheme_fields import choice_box


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        form, only_changed = choice_box(tr("Format")), QCheckBox(tr("Only the records that change"))
        about = Label(tone="muted", wrap=True)
        title, counting = tr("Export corrections"), tr("Counting corrections…")
        super().__init__(parent, title, counting, form, only_changed, about, accept=tr("Export…"))
        self._session, self.form, self.only_changed, self._about = session, form, only_changed, about
        self._choices: list[tuple[str, str | None]] = [(".xlsx", None), (".csv", None)]  # suffix, and MARC source
        form.addItems([tr("Excel workbook"), tr("CSV")])
        form.currentIndexChanged.connect(self._explain)
        self.default_button.setEnabled(False)
        self._explain()
        session.closed.connect(self.close)
        session.run(lambda workspace, _: Corrections(workspace).exportable(), done=self._show)

    def _show(self, found: Exportable) -> None:
        for source, suffix in found.marc_sources.items():
            self._choices.append((suffix, source))
            self.form.addItem(tr("MARC: a corrected copy of {name}", name=source))
        if found.corrections:
            self.text.setText(tr("{n:# document has|# documents have} been corrected.", n=found.corrections))
        else:
            self.text.setText(tr("Nothing has been corrected yet. Change a class on the Corpus or Review page first."))
        self.default_button.setEnabled(bool(found.corrections))
        self._explain()

    def _explain(self) -> None:
        is_marc = self._choices[self.form.currentIndex()][1] is not None
        self.only_changed.setVisible(is_marc)
        self._about.setText(
            tr("Only what you confirmed differs. A full number is never cut shorter.")
            if is_marc
            else tr("One row for each correction, with the record's own id and columns.")
        )
        self.resize(self.width(), self.heightForWidth(self.width()))  # Qt does not make room for wrapped text

    def accept(self) -> None:
        suffix, source = self._choices[self.form.currentIndex()]
        stem = tr("{name} corrected", name=Path(source).stem) if source else tr("Corrections")
        start = (self._session.folder or Path.home()).parent / (stem + suffix)  # inside, it would become a document
        chooser = QFileDialog(self, self.windowTitle(), str(start), f"*{suffix}")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(suffix)
        chooser.fileSelected.connect(self.export_to)
        chooser.open()

    def export_to(self, name: str) -> None:
        session, path, source = self._session, Path(name), self._choices[self.form.currentIndex()][1]

        def announce(count: int) -> None:
            session.notify(tr("Wrote {n:# correction|# corrections} to {name}.", n=count, name=path.name))

        def announce_marc(report: MarcReport) -> None:
            if not report.kept_fuller:
                return announce(report.changed)
            return session.notify(
                tr(
                    "Wrote {n:# correction|# corrections} to {name}. {kept:# record keeps its|# records keep their} "
                    "fuller number.",
                    n=report.changed,
                    name=path.name,
                    kept=report.kept_fuller,
                )
            )

        if source is None:
            language = current_language()
            session.run(
                lambda workspace, progress: Corrections(workspace).export_table(
                    path, language, translator_of(language), progress
                ),
                done=announce,
            )
        else:
            only_changed = self.only_changed.isChecked()
            session.run(
                lambda workspace, progress: Corrections(workspace).export_marc(source, path, only_changed, progress),
                done=announce_marc,
            )
        super().accept()


def export_records(session: Session, parent: QWidget) -> None:
    ExportDialog(parent, session).open()
