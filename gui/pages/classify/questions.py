"""What the page asks before it classifies or files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QRadioButton, QWidget

from engine.filing.rows import Row, RowState
from gui.language import tr
from gui.models.table import Column
from gui.pages.classify.client import BatchClient
from gui.pages.review.wording import percent
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.ticked_table import TickedTable


def ask_for_text(parent: QWidget, entered: Callable[[str], object]) -> None:
    field = QPlainTextEdit(tabChangesFocus=True, placeholderText=tr("A title and an abstract, or a whole article"))
    field.setAccessibleName(tr("Text to classify"))
    dialog = Dialog(parent, tr("Paste or type a text"), "", field, accept=tr("Classify"), grow=field)
    dialog.default_button.setEnabled(False)
    field.textChanged.connect(lambda: dialog.default_button.setEnabled(not field.document().isEmpty()))
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(dialog.default_button.click)
    dialog.accepted.connect(lambda: entered(field.toPlainText()))
    dialog.resize(parent.window().size() * 0.5)
    dialog.open()
    field.setFocus()


def ask_about_tables(parent: QWidget, tables: list[Path], answered: Callable[[bool], object]) -> None:
    """`answered` is told whether they are lists of records."""
    records = QRadioButton(tr("A list of records: classify each row"))
    records.setChecked(True)
    whole = QRadioButton(tr("One document: classify it as a whole"))
    title = tr("What is “{name}”?", name=tables[0].name)
    if len(tables) > 1:
        title = tr("What are these {n:,} spreadsheets?", n=len(tables))
    dialog = Dialog(parent, title, "", records, whole, accept=tr("Classify"))
    dialog.accepted.connect(lambda: answered(records.isChecked()))
    dialog.open()


class SureDialog(Dialog):
    """The preview of filing all the sure ones."""

    def __init__(self, parent: QWidget, client: BatchClient, rows: list[Row]) -> None:
        self._client = client
        self.view = TickedTable(self._columns(), tr("Documents to file"), tr("Will be filed"), lambda row: row.key)
        self.view.table.set_rows(sorted(rows, key=_probability))  # those most worth a glance come first
        self._summary = Label(wrap=True)
        self._passed_over = client.summary.counts.get(RowState.SURE, 0) - len(rows)
        own = [row for row in rows if row.is_unlabelled_document]
        moved = sum(not row.is_record for row in own)
        lines = []
        if copied := len(rows) - len(own):
            lines.append(tr("{n:# document is|# documents are} copied into the corpus. The originals stay.", n=copied))
        if moved and not client.session.overview.in_place:
            lines.append(tr("{n:# unlabelled document|# unlabelled documents} of the corpus will be moved.", n=moved))
        lines.append(
            tr(
                "Each is marked as automatic, so it is not learned from until you confirm it. "
                "Click a tick, or press Space, to leave one out."
            )
        )
        text = "\n".join(lines)
        super().__init__(
            parent,
            tr("File all sure ones"),
            text,
            self.view,
            self._summary,
            accept=tr("File all sure ones"),
            grow=self.view,
        )
        self.view.toggled.connect(self._sum_up)
        self.accepted.connect(self._file)
        self.resize(parent.window().size() * 0.68)
        self.view.selectRow(0)
        self.view.setFocus()
        self._sum_up()

    def _columns(self) -> list[Column[Row]]:
        return [
            Column(tr("Document"), lambda row: row.name, tip=lambda row: row.id),
            Column(tr("Begins"), lambda row: row.opening),
            Column(tr("Class"), lambda row: self._client.session.class_title(row.label), width=24),
            Column(tr("Chance"), lambda row: percent(_probability(row)), sort_key=_probability, numeric=True, width=5),
        ]

    def _sum_up(self) -> None:
        rows = self.view.ticked()
        classes = {row.label for row in rows}
        self.default_button.setEnabled(bool(rows))
        self.default_button.setText(tr("File {n:# document|# documents}", n=len(rows)))
        lines = [tr("Into {n:# class|# classes}. One Undo takes it all back.", n=len(classes))]
        if self._passed_over > 0:
            lines.append(
                tr(
                    "Not listed: {n:# sure one|# sure ones} with the same text as another, or whose class is gone.",
                    n=self._passed_over,
                )
            )
        self._summary.setText("\n".join(lines))

    def _file(self) -> None:
        keys = [row.key for row in self.view.ticked()]
        self._client.decide(keys, lambda batch, progress: batch.file_automatically(keys, progress))


def _probability(row: Row) -> float:
    return row.prediction.suggestions[0].probability
