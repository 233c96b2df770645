"""The changes that the Corpus page offers, each with the question that it asks first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.corpus.documents import Change, LabelState
from gui.actions import Commands
from gui.choosers import choose_files
from gui.desktop import open_in_program, show_in_folder
from gui.language import tr
from gui.session import Call, Session
from gui.widgets.class_picker import pick_class
from gui.widgets.dialogs import ask_text, confirm

_MOST_EXAMINED = 200


class Edits:
    def __init__(self, parent: QWidget, session: Session, show_class: Callable[[str], object]) -> None:
        self._parent, self._session, self._show_class = parent, session, show_class

    def for_documents(self, keys: list[int]) -> Commands:
        """While the documents of a large selection are unknown, everything is offered that might apply."""
        session, commands = self._session, dict[str, Callable[[], object]]()
        documents = [document for key in keys[:_MOST_EXAMINED] if (document := session.documents.get(key))]
        if not documents:
            return {}
        unknown = len(documents) < len(keys)
        states = set(LabelState) if unknown else {document.state for document in documents}
        labelled = unknown or any(document.label is not None for document in documents)
        if session.overview.can_relabel_files or all(document.source for document in documents):
            commands["move"] = partial(self._ask_class, keys)
            if labelled:
                commands["unlabel"] = partial(self.move, keys, None)
        if labelled and states - {LabelState.CONFIRMED}:
            commands["confirm"] = partial(self._confirm, keys)
        if states - {LabelState.EXCLUDED}:
            commands["exclude"] = partial(session.change, lambda workspace, _: workspace.corpus.exclude(keys))
        if LabelState.EXCLUDED in states:
            commands["include"] = partial(session.change, lambda workspace, _: workspace.corpus.include(keys))
        if len(keys) == 1 and (path := session.path(documents[0])):
            commands["open_document"] = partial(self._open, path)
            commands["reveal"] = partial(show_in_folder, path)
        return commands

    def for_class(self, label: str | None) -> Commands:
        if self._session.read_only:
            return {}
        commands: dict[str, Callable[[], object]] = {"add_class": self._add_class}
        if label is None or label in self._session.classes:
            commands["add_files"] = partial(self._choose_files, label)
        if label is not None and label in self._session.classes:
            commands["rename_class"] = partial(self._rename, label)
            if len(self._session.classes) > 1:
                commands["merge_class"] = partial(self._ask_merge, label)
        return commands

    def move(self, keys: list[int], label: str | None) -> None:
        self._session.change(lambda workspace, progress: workspace.corpus.relabel(dict.fromkeys(keys, label), progress))

    def add(self, paths: list[Path], label: str | None) -> None:
        self._session.change(lambda workspace, progress: workspace.corpus.add_paths(paths, label, progress))

    def _confirm(self, keys: list[int]) -> None:
        self._session.change(
            lambda workspace, _: workspace.corpus.confirm(key for key in keys if workspace.corpus.document(key).label)
        )

    def _open(self, path: Path) -> None:
        if not open_in_program(path):
            self._session.notify(tr("“{name}” was not opened. Use “Show in folder” instead.", name=path.name))

    def _ask_class(self, keys: list[int]) -> None:
        title = tr("Move {count:# document|# documents} to…", count=len(keys))
        pick_class(self._parent, self._session, title, partial(self.move, keys))

    def _choose_files(self, label: str | None) -> None:
        title = tr("Add files to “{name}”", name=self._session.class_title(label))
        if paths := choose_files(self._parent, title):
            self.add(paths, label)

    def _add_class(self) -> None:
        ask_text(
            self._parent,
            tr("New class"),
            tr("Add"),
            lambda name: self._change_to(name, lambda workspace, _: workspace.corpus.add_class(name)),
        )

    def _rename(self, old: str) -> None:
        def rename(new: str) -> None:
            if new != old and new in self._session.classes:
                self._merge(old, new)
            else:
                self._change_to(new, lambda workspace, progress: workspace.corpus.rename_class(old, new, progress))

        ask_text(self._parent, tr("Rename “{name}”", name=old), tr("Rename"), rename, old)

    def _ask_merge(self, source: str) -> None:
        title = tr("Merge “{name}” into…", name=source)
        pick_class(self._parent, self._session, title, partial(self._merge, source), allow_new=False, without=[source])

    def _merge(self, source: str, target: str) -> None:
        text = tr(
            "{count:# document|# documents} will move from “{source}” to “{target}”, and the class “{source}” will go. "
            "You can undo this.",
            count=self._session.classes.get(source, 0),
            source=source,
            target=target,
        )
        merge = partial(
            self._change_to,
            target,
            lambda workspace, progress: workspace.corpus.merge_classes([source], target, progress),
        )
        confirm(self._parent, tr("Merge two classes"), text, tr("Merge"), merge)

    def _change_to(self, label: str, call: Call[Change]) -> None:
        """Make a change, and then show the class `label`."""
        self._session.change(call, done=lambda _: self._show_class(label))
