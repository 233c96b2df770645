"""Drop documents, see their classes and why, and file them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QStackedWidget

from engine.filing.rows import RowState, is_table
from gui import preferences
from gui.actions import Commands, pop_up
from gui.choosers import choose_files, choose_folder
from gui.desktop import dropped_paths, open_in_program, show_in_folder
from gui.icons import icon
from gui.language import say, tr
from gui.pages.base import Page
from gui.pages.classify.client import BatchClient
from gui.pages.classify.deciding import Decisions
from gui.pages.classify.detail import Detail
from gui.pages.classify.exporting import ExportBatch
from gui.pages.classify.inbox import InboxLine
from gui.pages.classify.keys import SHEET, ClassifyKeys
from gui.pages.classify.listing import Listing
from gui.pages.classify.promise import PromiseDialog, describe_track_record, describe_trade
from gui.pages.classify.questions import ask_about_tables, ask_for_text
from gui.pages.classify.saving import SaveModel
from gui.pages.classify.wording import describe_model, why_outdated
from gui.pages.review.wording import percent
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import Handler, button, tool_button
from gui.widgets.card import Card
from gui.widgets.empty_state import EmptyState
from gui.widgets.header import PageHeader
from gui.widgets.layouts import splitter
from gui.widgets.scans import ScanProgress


class ClassifyPage(Page):
    KEYS = SHEET

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.client = client = BatchClient(self, session)
        self.listing, self.detail, self.inbox = Listing(client), Detail(client), InboxLine(self, client)
        self.view, self.decisions = self.listing.view, Decisions(self, client, self.listing, self.detail)
        self._build_header()
        self._build_stack()
        self.outdated = Banner(button(tr("Go to Train"), self._go_to_train))
        self.advice = Banner(button(tr("Required accuracy…"), self._show_promise))
        self.scans = ScanProgress(client.recognise)
        client.recognising.connect(self.scans.show_step)
        client.listed.connect(self._look_for_scans)
        for part in (self.header, self.outdated, self.advice, self._stack, self.scans, self.inbox):
            self.body.addWidget(part, int(part is self._stack))
        self._keys = ClassifyKeys(self, self.listing, self.detail, self.decisions)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        delete = QShortcut(QKeySequence(Qt.Key.Key_Delete), self.view, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(partial(self._keys.perform, "remove"))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._pop_up)
        self.listing.current_changed.connect(self._show_selection)
        self.view.doubleClicked.connect(self._open)
        self.detail.open.clicked.connect(self._open)
        self.listing.grouping_requested.connect(self.decisions.show_strangers)
        for signal in (client.changed, client.model_changed):
            signal.connect(self._arrange)
        client.model_changed.connect(self._show_selection)
        self._arrange()

    def take_files(self, paths: list[Path]) -> None:
        tables = [path for path in paths if is_table(path)]
        if others := [path for path in paths if not is_table(path)]:
            self.client.add(others)
        if tables:
            ask_about_tables(self, tables, partial(self.client.add, tables))

    def take_unlabelled(self) -> None:
        self.client.add_unlabelled()

    def refresh(self) -> None:
        self._show_selection()

    def commands(self) -> Commands:
        current, commands = self.listing.current(), dict[str, Handler]()
        if self.client.summary.total:
            commands |= {"find": self.listing.search.setFocus, "undo": self.client.undo}
        if current and current.can_decide:
            commands["move"] = self.decisions.find
        if current and current.is_readable:
            commands["confirm"] = self.decisions.accept
        if current and current.path:
            commands |= {"open_document": self._open, "reveal": partial(show_in_folder, current.path)}
        return commands

    # What the page shows

    def _build_header(self) -> None:
        self._add = button(tr("Choose files…"), self._choose_files, "document-add")
        self._export = button(tr("Export…"), lambda: ExportBatch(self, self.client).open(), "export")
        self._file_sure = button(tr("File all sure ones…"), self.decisions.preview_sure, "check-circle")
        self._save = button(tr("Save the model…"), self._save_model, "model")
        self._promise = button("", self._show_promise, role="link")
        self._promise.setToolTip(tr("The model’s accuracy"))
        self._more, menu = tool_button("more", tr("More")), QMenu(self)
        choices: list[tuple[str, str, Handler]] = [
            ("folder", tr("Choose a folder…"), self._choose_folder),
            ("paste", tr("Paste or type a text…"), self._ask_for_text),
            ("close", tr("Clear the list"), partial(self.decisions.remove, None)),
        ]
        if self.session.folder:
            choices[2:2] = [
                ("inbox", tr("Watch a folder…"), self.inbox.choose),
                ("model", tr("Save the model…"), self._save_model),
            ]
        for icon_name, text, handler in choices:
            menu.addAction(icon(icon_name), text).triggered.connect(lambda _=False, run=handler: run())
        self._more.setMenu(menu)
        self._more.setPopupMode(self._more.ToolButtonPopupMode.InstantPopup)
        self.header = PageHeader(
            tr("Classify"), "", self._promise, self._add, self._export, self._file_sure, self._save, self._more
        )

    def _build_stack(self) -> None:
        self._train = button(tr("Go to Train"), self._go_to_train, "train", "primary")
        self._no_model = EmptyState("model", "", "", self._train)
        self._watch = button(tr("Watch a folder…"), self.inbox.choose, "inbox")
        invitation = EmptyState(
            "classify",
            tr("Drop files, folders or catalogue records here"),
            tr("Each gets its three likeliest classes, with the reasons. Your originals are only read."),
            button(tr("Choose files…"), self._choose_files, "document-add", "primary"),
            button(tr("Paste text…"), self._ask_for_text, "paste"),
            self._watch,
        )
        self._unlabelled = Banner(button(tr("Classify them"), self.take_unlabelled, role="link"))
        self._invitation = Card("", self._unlabelled, invitation, grow=invitation)
        self._panes = splitter((self.listing, 40), (self.detail, 60))
        preferences.keep_sizes(self._panes, "classify")
        self._stack = QStackedWidget()
        for part in (self._no_model, self._invitation, self._panes):
            self._stack.addWidget(part)

    def _arrange(self) -> None:
        client, in_corpus = self.client, self.session.folder is not None
        model, listed = client.model, bool(client.model and client.summary.total)
        ready = bool(model and client.summary.revision)
        shown = self._panes if listed else self._invitation if ready else self._no_model
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            self.setFocusProxy(self.view if listed else None)  # type: ignore[arg-type]
            if self.isVisible():
                self.setFocus()
        self._add.setVisible(listed)
        self._export.setVisible(listed)
        self._more.setVisible(ready)
        self._save.setVisible(in_corpus and shown is self._invitation)
        self._watch.setVisible(in_corpus)
        if model and shown is self._invitation:
            count = model.unlabelled_count if self.session.overview.can_relabel_files else 0
            offer = tr(
                "The corpus has {n:# unlabelled document|# unlabelled documents} that the model can classify.", n=count
            )
            self._unlabelled.say(offer if count else "")
        self._file_sure.setVisible(in_corpus and listed and bool(model and model.classes))
        self._file_sure.setEnabled(RowState.SURE in client.summary.counts)
        self.header.subtitle.setText(describe_model(model) if model else "")
        self.outdated.say(why_outdated(model) if model else "", "warning")
        self._promise.setVisible(ready and bool(model and model.classes))
        advice = ""
        if model:
            self._promise.setText(tr("Required accuracy: {promise}", promise=percent(model.promise)))
            record = client.summary.track_record
            advice = describe_track_record(record, model.promise) if record.threshold else describe_trade(model)
        self.advice.say(advice, "warning" if client.summary.track_record.threshold else "accent")
        self._train.setVisible(in_corpus and client.loaded and not model)
        if model or not client.loaded:
            self._no_model.say(tr("Loading the model…"))
        elif client.problem:
            self._no_model.say(tr("The model cannot be used"), say(client.problem.message))
        elif client.waiting:
            self._no_model.say(
                tr("Train a model first"), tr("What you dropped will be classified as soon as there is one.")
            )
        else:
            self._no_model.say(
                tr("Train a model first"), tr("Classmark learns your classes from the corpus. It takes one click.")
            )

    def _look_for_scans(self) -> None:
        if self.client.summary.has_waiting_scans:
            self.scans.start()

    def _show_selection(self) -> None:
        if self.isVisible():  # an explanation that nobody sees would hold up the page that is shown
            spans = self.view.selected_spans()
            self.detail.show_row(self.listing.current(), max(sum(last - first + 1 for first, last in spans), 1))
            self.commands_changed.emit()

    def _pop_up(self, at: QPoint) -> None:
        pop_up(self, "confirm move - open_document reveal", self.commands(), self.view.viewport().mapToGlobal(at))

    # Getting documents

    def _choose_files(self) -> None:
        if paths := choose_files(self, tr("Classify files")):
            self.take_files(paths)

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("Classify a folder")):
            self.client.add([folder])

    def _ask_for_text(self) -> None:
        ask_for_text(self, self.client.paste)

    def _paste(self) -> None:
        copied = QGuiApplication.clipboard().mimeData()
        if copied and (paths := dropped_paths(copied)):
            self.take_files(paths)
        elif copied and copied.text().strip():
            self.client.paste(copied.text())
        else:
            self._ask_for_text()

    # Deciding

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters decide wherever the focus is on the page, and so does Enter unless a button has taken it."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not ((event.text().isalnum() or is_enter) and self._keys.take(event)):
            super().keyPressEvent(event)

    # Going elsewhere

    def _open(self) -> None:
        if (current := self.listing.current()) and (path := current.path) and not open_in_program(path):
            show_in_folder(path)

    def _go_to_train(self) -> None:
        self.session.show_page("train")

    def _show_promise(self) -> None:
        if self.client.model:
            PromiseDialog(self, self.client, self.client.model).open()

    def _save_model(self) -> None:
        if self.client.model:
            SaveModel(self, self.session, self.client.model).open()
