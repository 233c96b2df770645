"""Trying several methods: how they fared, and adopting one."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.corpus.documents import Document
from engine.evaluation import wording
from engine.evaluation.contenders import Contender, composition
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.standings import Standings, Trial
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.training.dataset import is_example
from engine.training.method import Method
from engine.training.training import Trained
from gui.language import say, tr
from gui.models.table import Column, TableModel
from gui.pages.results.calls import Results
from gui.pages.results.choosing import ContenderList
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.job import Job
from gui.widgets.labels import ElidedLabel, Label
from gui.widgets.layouts import column, panel, row, splitter
from gui.widgets.table import TableView


class Contest(QWidget):
    """What comparing methods and comparing numbers of features have in common."""

    finished = Signal()

    def __init__(
        self, session: Session, job: Job, action: str, invitation: EmptyState, *columns: Column[Trial]
    ) -> None:
        super().__init__()
        self._session, self._job = session, job
        self.standings: Standings | None = None
        self.stale = False  # examples or text settings have changed since the standings were found
        self._documents: dict[int, Document] = {}  # as they were then
        self._trained: Evaluation | None = None
        self._reading: object = None
        self.contenders, self.start = ContenderList(), button(action, self._start, "play", "primary")
        self.table = TableView(TableModel([*columns, *_figures()]), action)
        self.chosen, self.verdict = ElidedLabel(size="strong"), Label(tone="muted", wrap=True)
        self.adopt = button(tr("Use this method"), self._adopt, "check")
        self.basis = Label("", "small", "muted", wrap=True)
        words = column(self.chosen, self.verdict, gap=0)
        self.choice_row = row(words, self.adopt, grow=words)
        card = Card("", self.choice_row)
        card.body.setContentsMargins(14, 8, 10, 8)
        self.outcome = column(self.table, card, self.basis, grow=self.table)
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation)
        self._stack.addWidget(panel(self.outcome))
        choices = Card("", self.contenders, self.start, grow=self.contenders)
        choices.body.setContentsMargins(12, 6, 10, 10)
        self.setLayout(column(splitter((choices, 26), (self._stack, 74))))
        self.contenders.changed.connect(self._enable)
        self.table.selection_changed.connect(self._enable)
        job.busy_changed.connect(self._enable)
        session.changed.connect(self._notice_changes)
        self.setFocusProxy(self.start)

    def offer(self, method: Method) -> None:
        """Fill the list for a model of this method."""
        raise NotImplementedError

    def run(self, chosen: list[Contender], validation: Validation) -> None:
        """Start the job, which ends in `show_standings`."""
        raise NotImplementedError

    def follow(self, results: Results) -> None:
        if self._reading != results.reading:
            self._reading = results.reading
            self._mark_stale()
        evaluation = results.trained.evaluation
        before, self._trained = self._trained, evaluation
        if before is None or before.method != evaluation.method:
            self.offer(evaluation.method)
        self._enable()

    def show_standings(self, standings: Standings) -> None:
        self.standings, self.stale, self._documents = standings, False, dict(self._session.documents)
        self.table.table.set_rows(standings.ranked)
        self.table.selectRow(0)
        self.basis.setText(f"{say(standings.basis)} {say(wording.NOISE)}")
        self.basis.set_tone("muted")
        self._stack.setCurrentIndex(1)
        self.finished.emit()

    def _notice_changes(self) -> None:
        now = self._session.documents
        pairs = ((self._documents.get(key), now.get(key)) for key in self._session.changed_keys)
        if self.standings and any(old != new and any(it and is_example(it) for it in (old, new)) for old, new in pairs):
            self._mark_stale()

    def _mark_stale(self) -> None:
        if self.standings:
            self.stale = True
            self.basis.setText(
                tr("The corpus has changed since this comparison, so exports leave it out. Run it again.")
            )
            self.basis.set_tone("warning")

    def _enable(self) -> None:
        trial, free = self.table.current(), not self._job.busy
        self.start.setEnabled(free and bool(self.contenders.ticked()))
        in_use = bool(trial and self._trained and trial.method == self._trained.method)
        self.adopt.setText(tr("In use") if in_use else tr("Use this method"))
        self.adopt.setEnabled(free and trial is not None and not in_use)
        if trial:
            self.chosen.setText(say(composition(trial.method)))
            self.verdict.setText(say(trial.explanation))

    def _validation(self) -> Validation:
        """As the model was tested; but a closed test would only find the method that memorises best."""
        validation = self._trained.validation if self._trained else CROSS
        return replace(validation, kind=Kind.CROSS) if validation.kind is Kind.CLOSED else validation

    def _start(self) -> None:
        self.run(self.contenders.ticked(), self._validation())

    def _adopt(self) -> None:
        if trial := self.table.current():
            text = tr("Getting ready to train")
            method, validation = trial.method, self._validation()
            self._job.start(
                text,
                lambda workspace, progress: workspace.training.train(method, validation, progress),
                done=self._announce,
            )

    def _announce(self, trained: Trained) -> None:
        self._session.notify(tr("The model now uses: {method}", method=composition(trained.evaluation.method)))
        self._session.trained.emit()


def _figures() -> list[Column[Trial]]:
    def share(title: str, of: Callable[[Trial], float]) -> Column[Trial]:
        return Column(title, lambda it: f"{of(it):.1%}", bar=of, width=15)

    def tone(trial: Trial) -> str:
        return "good" if trial.difference is None else "text" if trial.difference.within_noise else "muted"

    return [
        share(tr("Accuracy"), lambda it: it.metrics.accuracy),
        share(tr("Macro F1"), lambda it: it.metrics.macro_f1),
        Column(
            tr("Time"),
            lambda it: tr("{seconds:.2f} s", seconds=it.seconds),
            sort_key=lambda it: it.seconds,
            explanation=tr("How long it took to learn and to test."),
            numeric=True,
            width=7,
        ),
        Column(
            tr("Difference"),
            lambda it: say(it.verdict),
            sort_key=lambda it: -it.metrics.accuracy,
            tone=tone,
            tip=lambda it: say(it.explanation),
            explanation=say(wording.NOISE),
            width=13,
        ),
    ]
