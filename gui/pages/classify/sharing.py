"""What leaves the page as a file: the answers, a MARC file with confirmed numbers, and the model."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.export.marc import MarcReport
from engine.filing.entries import ModelFacts
from engine.filing.tray import table_words
from engine.training.method import MODEL_SUFFIX
from gui.language import tr
from gui.pages.classify.batch import Batch
from gui.session import Session
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.scheme_fields import choice_box


def _choose_target(dialog: Dialog, session: Session, name: str, suffix: str, chosen: Callable[[str], None]) -> None:
    """It starts beside the corpus: inside, the file would become a document."""
    start = (session.folder or session.model_file or Path.home()).parent / (name + suffix)
    chooser = QFileDialog(dialog, dialog.windowTitle(), str(start), f"*{suffix}")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix)
    chooser.fileSelected.connect(chosen)
    chooser.open()


class ExportAnswers(Dialog):
    def __init__(self, parent: QWidget, batch: Batch) -> None:
        self._batch, self._confirmed = batch, batch.confirmed()
        self.form, self._about = choice_box(tr("Format")), Label(tone="muted", wrap=True)
        super().__init__(parent, tr("Export the suggestions"), "", self.form, self._about, accept=tr("Export…"))
        marc = dict.fromkeys(it.file for it in batch.entries.values() if it.is_marc and not it.in_archive)
        self._forms: list[str | Path] = [".xlsx", ".csv", *map(Path, marc)]
        self.form.addItems([tr("Excel workbook"), tr("CSV")])
        self.form.addItems([tr("MARC: a copy of {name}", name=Path(file).name) for file in marc])
        self.form.currentIndexChanged.connect(self._explain)
        self._explain()

    def _explain(self) -> None:
        form, entries = self._forms[self.form.currentIndex()], self._batch.entries
        if isinstance(form, str):
            count = len(entries)
            about = tr(
                "{n:# row|# rows}, each with its three likeliest classes and the class that you confirmed. "
                "Records keep their own ids and columns.",
                n=count,
            )
        elif count := sum(entries[number].file == str(form) for number in self._confirmed if number in entries):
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
        _choose_target(self, self._batch.session, name, suffix, self.export_to)

    def export_to(self, name: str) -> None:
        batch, path, form = self._batch, Path(name), self._forms[self.form.currentIndex()]
        session = batch.session

        def announce(rows: int) -> None:
            session.notify(tr("Wrote {n:# row|# rows} to {name}.", n=rows, name=path.name))

        def announce_marc(report: MarcReport) -> None:
            session.notify(
                tr(
                    "Wrote {name}: {n:# number|# numbers} changed, and {kept:,} kept as the same or fuller.",
                    name=path.name,
                    n=report.changed,
                    kept=report.kept_fuller,
                )
            )

        confirmed, captions = self._confirmed, session.overview.captions
        if isinstance(form, Path):
            batch.ask(lambda tray, progress: tray.export_marc(form, path, confirmed, progress), done=announce_marc)
        else:
            templates = {it.template for it in table_words()}
            templates |= {it.reason.template for it in batch.entries.values() if it.reason}
            words = {template: QCoreApplication.translate("classmark", template) for template in templates}
            batch.ask(lambda tray, progress: tray.export(path, confirmed, captions, words, progress), done=announce)
        super().accept()


class SaveModel(Dialog):
    def __init__(self, parent: QWidget, session: Session, facts: ModelFacts) -> None:
        self._session = session
        text = tr("A colleague can open this one file in Classmark and classify with it, without your corpus.")
        holds = [
            tr("The names of your classes, your own dictionary and your stop words."),
            tr(
                "{n:# word|# words} from your documents in alphabetical order, names and numbers among them.",
                n=facts.word_count,
            ),
            tr(
                "For each example, its class and its words with their weights. "
                "The order of its opening words can be worked out from these."
            )
            if facts.keeps_examples
            else tr("How strongly each word belongs to each class, but no list of any one example's words."),
        ]
        lacks = tr(
            "It holds no files, no file names and no copy of any text as it was written. "
            "If the documents are confidential, treat the model as confidential too."
        )
        points = [Label(f"•  {it}", wrap=True) for it in holds]
        items = Label(tr("What the file contains"), "strong"), *points, Label(lacks, tone="muted", wrap=True)
        super().__init__(parent, tr("Save the model for a colleague"), text, *items, accept=tr("Save…"))

    def accept(self) -> None:
        folder = self._session.folder
        _choose_target(self, self._session, folder.name if folder else "", MODEL_SUFFIX, self.save_to)

    def save_to(self, name: str) -> None:
        session, path = self._session, Path(name)
        session.run(
            lambda workspace, progress: workspace.training.export(path, progress),
            done=lambda _: session.notify(tr("Saved the model as {name}.", name=path.name)),
        )
        super().accept()
