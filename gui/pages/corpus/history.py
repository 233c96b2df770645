"""The history of decisions, where any one can be reverted."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from engine.corpus.documents import LabelState
from engine.corpus.names import free_name
from engine.export.tables import Table
from gui.choosers import documents_folder
from gui.language import say, tr
from gui.models.table import Column, TableModel
from gui.pages.corpus.calls import HistoryLine, export_history, history_lines
from gui.pages.corpus.wording import STATES
from gui.session import Session
from gui.slices import Slicer
from gui.widgets.dialogs import Dialog
from gui.widgets.empty_state import EmptyState
from gui.widgets.table import TableView


def _time(line: HistoryLine) -> str:
    return f"{line.time.astimezone():%Y-%m-%d %H:%M}"


def _filing(label: str | None, state: LabelState) -> str:
    name = tr("Unlabelled") if label is None else label
    if state in (LabelState.AUTOMATIC, LabelState.EXCLUDED):
        return tr("{label} ({state})", label=name, state=say(STATES[state]))
    return name


def _old(line: HistoryLine) -> str:
    return _filing(line.decision.old_label, line.decision.old_state) if line.decision else ""


def _new(line: HistoryLine) -> str:
    return _filing(line.decision.new_label, line.decision.new_state) if line.decision else ""


def _tone(line: HistoryLine) -> str | None:
    return "disabled" if line.undone else None


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session = session
        self.lines = TableModel[HistoryLine](
            [
                Column(tr("Time"), _time, sort_key=lambda it: it.change_id, tone=_tone, width=15),
                Column(tr("Step"), lambda it: say(it.description), tone=_tone),
                Column(tr("Document"), lambda it: it.decision.name if it.decision else "", tone=_tone, width=24),
                Column(tr("Old class"), _old, tone=_tone, width=13),
                Column(tr("New class"), _new, tone=_tone, width=13),
                Column(tr("Status"), lambda it: tr("Taken back") if it.undone else "", tone=_tone, width=10),
            ]
        )
        self.view = TableView(self.lines, tr("History"))
        self.view.setSortingEnabled(False)  # a history is in the order of time
        self._stack = QStackedWidget()
        self._stack.addWidget(self.view)
        self._stack.addWidget(
            EmptyState("history", tr("No decisions yet"), tr("Every change that you make will be listed here."))
        )
        text = tr("Revert any decision, however old. Later ones stay as they are.")
        super().__init__(parent, tr("History"), text, self._stack, grow=self._stack)
        self._revert = self.add_button(tr("Revert this decision"), lambda: self._take_back(whole=False), "undo")
        self._revert_whole = self.add_button(tr("Revert the whole step"), lambda: self._take_back(whole=True))
        self._export = self.add_button(tr("Export…"), self._choose_file, "export")
        self._slicer = Slicer(self)
        self.resize(parent.window().size() * 0.85)
        self.view.selection_changed.connect(self._enable)
        session.changed.connect(self._load)
        self._enable()
        self._load()

    def _load(self) -> None:
        self._session.run(lambda workspace, _: history_lines(workspace), done=self._show, topic="history")

    def _show(self, lines: list[HistoryLine]) -> None:
        self.lines.set_rows(lines)
        self._stack.setCurrentIndex(0 if lines else 1)
        self.view.selectRow(0)
        self.view.setFocus()
        self._enable()

    def _enable(self) -> None:
        line = self.view.current()
        self._revert.setEnabled(bool(line and line.decision and not line.undone))
        self._revert_whole.setEnabled(bool(line and not line.undone))
        self._export.setEnabled(bool(self.lines.rows))

    def _take_back(self, whole: bool) -> None:
        if line := self.view.current():
            keys = None if whole or line.decision is None else [line.decision.key]
            self._session.change(lambda workspace, progress: workspace.corpus.revert(line.change_id, keys, progress))

    def _choose_file(self) -> None:
        kinds = tr("Excel workbook (*.xlsx);;CSV file (*.csv)")
        proposed = documents_folder() / (tr("History") + ".xlsx")
        name, kind = QFileDialog.getSaveFileName(self, tr("Export the history"), str(proposed), kinds)
        if not name:
            return
        path = Path(name)
        if path.suffix.lower() not in (".xlsx", ".csv"):  # the user was not asked about replacing the completed name
            completed = path.name + (".csv" if "csv" in kind else ".xlsx")
            path = path.with_name(free_name(completed, lambda it: Path(name).with_name(it).exists()))
        self._slicer.run(self._write(path))

    def _write(self, path: Path) -> Iterator[None]:
        columns, rows, session = self.lines.columns, [], self._session
        for line in self.lines.rows:
            rows.append([*(column.text(line) for column in columns), line.decision.id if line.decision else ""])
            yield
        table = Table(tr("History"), [*(column.title for column in columns), tr("Id")], rows)
        session.run(
            lambda workspace, progress: export_history(workspace, path, table, progress),
            done=lambda _: session.notify(tr("Saved {name}", name=path.name)),
        )
