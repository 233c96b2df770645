"""Drop documents, see their classes and why, and file them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QStackedWidget

from engine.messages import Message
from gui import preferences
from gui.actions import Commands, pop_up
from gui.choosers import choose_files, choose_folder
from gui.desktop import dropped_paths, open_in_program, show_in_folder
from gui.icons import icon
from gui.language import say, tr
from gui.pages.base import Page
from gui.pages.classify.batch import Batch, Standing
from gui.pages.classify.detail import Detail
from gui.pages.classify.inbox import InboxLine
from gui.pages.classify.listing import Listing
from gui.pages.classify.questions import SureDialog, ask_about_tables, ask_for_text
from gui.pages.classify.sharing import ExportAnswers, SaveModel
from gui.pages.classify.wording import is_table, model_summary, why_outdated
from gui.pages.review.keys import BINDINGS, Keys
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import Handler, button, tool_button
from gui.widgets.card import Card
from gui.widgets.class_picker import pick_class
from gui.widgets.dialogs import confirm, tell
from gui.widgets.empty_state import EmptyState
from gui.widgets.header import PageHeader
from gui.widgets.layouts import splitter
from gui.widgets.scans import ScanProgress

_SHARED_KEYS = [
    BINDINGS[name] for name in ("highlighted", "accept", "choose", "find", "skip", "undo", "similar", "scroll")
]


class ClassifyPage(Page):
    KEYS = (
        *((it.title, "  ".join(it.caps)) for it in _SHARED_KEYS),
        (Message("Classify the copied text or files"), "Ctrl+V"),
        (Message("Take off the list"), "Del"),
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.batch = batch = Batch(self, session)
        self.listing, self.detail, self.inbox = Listing(batch), Detail(batch), InboxLine(self, batch)
        self.view = self.listing.view
        self._build_header()
        self._build_stack()
        self.outdated = Banner(button(tr("Go to Train"), self._go_to_train))
        self.scans = ScanProgress(batch.recognise)
        batch.recognising.connect(self.scans.show_step)
        batch.listed.connect(self._look_for_scans)
        for part in (self.header, self.outdated, self._stack, self.scans, self.inbox):
            self.body.addWidget(part, int(part is self._stack))
        self._keys = Keys(self, self._key, self.view, self.detail.marked.text)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        delete = QShortcut(QKeySequence(Qt.Key.Key_Delete), self.view, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(partial(self._do, "remove"))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._pop_up)
        self.view.selection_changed.connect(self._show_selection)
        self.view.doubleClicked.connect(self._open)
        self.detail.open.clicked.connect(self._open)
        self.detail.pressed.connect(self._do)
        self.detail.picked.connect(self._give)
        for signal in (batch.listed, batch.moved, batch.model_changed):
            signal.connect(self._arrange)
        self._arrange()

    def take_files(self, paths: list[Path]) -> None:
        tables = [path for path in paths if is_table(path)]
        if others := [path for path in paths if not is_table(path)]:
            self.batch.add(others)
        if tables:
            ask_about_tables(self, tables, partial(self.batch.add, tables))

    def refresh(self) -> None:
        self._show_selection()

    def commands(self) -> Commands:
        entry, commands = self.view.current(), dict[str, Handler]()
        if entry and entry.suggestions:
            commands |= {"move": partial(self._do, "find"), "confirm": partial(self._do, "accept")}
        if entry and entry.file:
            commands |= {"open_document": self._open, "reveal": lambda: show_in_folder(self.batch.path(entry))}
        return commands

    # What the page shows

    def _build_header(self) -> None:
        self._add = button(tr("Choose files…"), self._choose_files, "document-add")
        self._export = button(tr("Export…"), lambda: ExportAnswers(self, self.batch).open(), "export")
        self._file_sure = button(tr("File all sure ones…"), self._preview_sure, "check-circle")
        self._save = button(tr("Save the model…"), self._save_model, "model")
        self._more, menu = tool_button("more", tr("More")), QMenu(self)
        choices: list[tuple[str, str, Handler]] = [
            ("folder", tr("Choose a folder…"), self._choose_folder),
            ("paste", tr("Paste or type a text…"), self._ask_for_text),
            ("close", tr("Clear the list"), lambda: self.batch.remove(list(self.batch.entries))),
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
        self.header = PageHeader(tr("Classify"), "", self._add, self._export, self._file_sure, self._save, self._more)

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
        self._unlabelled = Banner(button(tr("Classify them"), self._take_unlabelled, role="link"))
        self._invitation = Card("", self._unlabelled, invitation, grow=invitation)
        self._panes = splitter((self.listing, 43), (self.detail, 57))
        preferences.keep_sizes(self._panes, "classify")
        self._stack = QStackedWidget()
        for part in (self._no_model, self._invitation, self._panes):
            self._stack.addWidget(part)

    def _arrange(self) -> None:
        batch, in_corpus = self.batch, self.session.folder is not None
        facts, listed = batch.facts, bool(batch.facts and batch.entries)
        shown = self._panes if listed else self._invitation if facts else self._no_model
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            self.setFocusProxy(self.view if listed else None)  # type: ignore[arg-type]
            if self.isVisible():
                self.setFocus()
        self._add.setVisible(listed)
        self._export.setVisible(listed)
        self._more.setVisible(facts is not None)
        self._save.setVisible(in_corpus and shown is self._invitation)
        self._watch.setVisible(in_corpus)
        if shown is self._invitation:
            count = 0 if self.session.read_only else len(self.session.unlabelled_files())
            offer = tr("The corpus has {n:# unlabelled file|# unlabelled files} that the model can sort.", n=count)
            self._unlabelled.say(offer if count else "")
        self._file_sure.setVisible(in_corpus and listed)
        self._file_sure.setEnabled(Standing.SURE in batch.standings.values())
        self.header.subtitle.setText(model_summary(facts) if facts else "")
        self.outdated.say(warning := why_outdated(batch), "warning")
        if facts and facts.changed_examples and not warning:
            news = tr("Train again to learn from the {n:# document|# documents} filed since.", n=facts.changed_examples)
            self.header.subtitle.setText(news)
        self._train.setVisible(in_corpus and batch.loaded)
        if not batch.loaded:
            self._no_model.say(tr("Loading the model…"))
        elif batch.problem:
            self._no_model.say(tr("The model cannot be used"), say(batch.problem.message))
        elif batch.waiting:
            self._no_model.say(
                tr("Train a model first"), tr("What you dropped will be classified as soon as there is one.")
            )
        else:
            self._no_model.say(
                tr("Train a model first"), tr("Classmark learns your classes from the corpus. It takes one click.")
            )

    def _look_for_scans(self) -> None:
        if self.batch.has_waiting_scans():
            self.scans.start()

    def _show_selection(self) -> None:
        if self.isVisible():  # an explanation that nobody sees would hold up the page that is shown
            spans = self.view.selected_spans()
            self.detail.show_entry(self.view.current(), max(sum(last - first + 1 for first, last in spans), 1))
            self.commands_changed.emit()

    def _pop_up(self, at: QPoint) -> None:
        pop_up(self, "confirm move - open_document reveal", self.commands(), self.view.viewport().mapToGlobal(at))

    # Getting documents

    def _choose_files(self) -> None:
        if paths := choose_files(self, tr("Classify files")):
            self.take_files(paths)

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("Classify a folder")):
            self.batch.add([folder])

    def _take_unlabelled(self) -> None:
        self.take_files(self.session.unlabelled_files())

    def _ask_for_text(self) -> None:
        ask_for_text(self, self.batch.paste)

    def _paste(self) -> None:
        copied = QGuiApplication.clipboard().mimeData()
        if copied and (paths := dropped_paths(copied)):
            self.take_files(paths)
        elif copied and copied.text().strip():
            self.batch.paste(copied.text())
        else:
            self._ask_for_text()

    # Deciding

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters decide wherever the focus is on the page; Enter and Space belong to a button that has it."""
        if not (event.text().isalnum() and self._keys.take(event)):
            super().keyPressEvent(event)

    def _key(self, name: str, event: QKeyEvent) -> None:
        if name == "choose":
            self.detail.choose(event.key() - Qt.Key.Key_1)
        elif name == "scroll":
            self.detail.marked.text.turn_page(event)
        else:
            self._do("accept" if name == "highlighted" else name)

    def _do(self, name: str) -> None:
        selected = self.view.selected() or list(filter(None, [self.view.current()]))
        readable = [it for it in selected if it.suggestions]
        if name == "undo":
            self.batch.undo()
        elif name == "skip":
            self.listing.advance()
        elif name == "similar" and self.detail.similar.isVisible():
            self.detail.similar.read()
        elif name == "remove":
            self.batch.remove([it.number for it in selected])
        elif name == "find" and readable:
            numbers, known = [it.number for it in readable], self.batch.facts.classes if self.batch.facts else ()
            title = tr("Choose a class for {n:# document|# documents}", n=len(numbers))
            offered = () if self.session.folder else known
            pick_class(self, self.session, title, lambda it: self._decide(dict.fromkeys(numbers, it)), also=offered)
        elif name == "accept" and readable:
            self._offer({it.number: it.suggestions[0][0] for it in readable})

    def _give(self, label: str) -> None:
        if entry := self.detail.entry:
            self._offer({entry.number: label})

    def _offer(self, labels: dict[int, str]) -> None:
        """Decide, after a question if the model's word would be taken for more than the user can have meant."""
        decide = partial(self._decide, labels)
        if gone := next(filter(self.batch.is_gone, set(labels.values())), None):
            text = tr("“{label}” was renamed, merged or removed after the model was trained.", label=gone)
            confirm(self, tr("Make this class again?"), text, tr("Make it again"), decide)
        elif len(labels) > 1:
            text = tr("Each gets its first suggestion and counts as confirmed by you, as if you had checked it.")
            confirm(self, tr("Accept {n:,} suggestions?", n=len(labels)), text, tr("Accept them"), decide)
        else:
            decide()

    def _decide(self, labels: dict[int, str]) -> None:
        self.batch.decide(labels)
        self.listing.advance()

    def _preview_sure(self) -> None:
        self.session.run(
            lambda workspace, progress: workspace.filing.sure_ones(progress), done=self._show_sure, topic="sure-ones"
        )

    def _show_sure(self, numbers: list[int]) -> None:
        if numbers:
            SureDialog(self, self.batch, numbers).open()
        else:
            text = tr("The sure ones are in the corpus already, or their classes are gone. Train again.")
            tell(self, tr("Nothing to file"), text)

    # Going elsewhere

    def _open(self) -> None:
        if (entry := self.view.current()) and entry.file and not open_in_program(path := self.batch.path(entry)):
            show_in_folder(path)

    def _go_to_train(self) -> None:
        self.session.show_page("train")

    def _save_model(self) -> None:
        if self.batch.facts:
            SaveModel(self, self.session, self.batch.facts).open()
