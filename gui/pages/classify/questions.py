"""What the page asks before it classifies or files."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QRadioButton, QWidget

from engine.filing.entries import Entry
from gui.language import tr
from gui.models.table import Column
from gui.pages.classify.batch import Batch, Standing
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

    def __init__(self, parent: QWidget, batch: Batch, numbers: list[int]) -> None:
        self._batch = batch
        entries = [entry for number in numbers if (entry := batch.entries.get(number))]
        entries.sort(key=lambda it: it.suggestions[0][1])  # the ones most worth a glance come first
        self.view = TickedTable(self._columns(), tr("Documents to file"), tr("Will be filed"), lambda it: it.number)
        self.view.table.set_rows(entries)
        self._summary = Label(wrap=True)
        self._passed_over = list(batch.standings.values()).count(Standing.SURE) - len(entries)
        text = tr(
            "Each is copied into its suggested class and marked as automatic, so it is not learned from until you "
            "confirm it. The originals stay where they are. Click a tick, or press Space, to leave one out."
        )
        if any(map(batch.is_loose, entries)):
            text += "\n" + tr("The corpus's own unlabelled documents are moved, not copied.")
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

    def _columns(self) -> list[Column[Entry]]:
        return [
            Column(tr("Document"), lambda it: it.name, tip=lambda it: it.id),
            Column(tr("Class"), lambda it: self._batch.session.class_title(it.suggestions[0][0])),
            Column(
                tr("Chance"),
                lambda it: percent(it.suggestions[0][1]),
                sort_key=lambda it: it.suggestions[0][1],
                numeric=True,
                width=5,
            ),
        ]

    def _labels(self) -> dict[int, str]:
        return {it.number: it.suggestions[0][0] for it in self.view.ticked()}

    def _sum_up(self) -> None:
        classes = Counter(self._labels().values())
        self.default_button.setEnabled(bool(classes))
        self.default_button.setText(tr("File {n:# document|# documents}", n=classes.total()))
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
        self._batch.decide(self._labels(), automatic=True)
