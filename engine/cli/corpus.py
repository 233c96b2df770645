"""Commands that change labels, and that show, undo or restore changes."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from engine.cli.output import Commands, add_command, print_json, print_table, printable, terminal_progress
from engine.errors import NotFound
from engine.messages import Message
from engine.progress import Progress

if TYPE_CHECKING:
    from engine.corpus.corpus import Corpus
    from engine.corpus.documents import Change, Document


def add_commands(commands: Commands) -> None:
    relabel = add_command(commands, "relabel", "give a document another class, which moves its file", _relabel)
    relabel.add_argument("id", metavar="ID", help="the path within the corpus, or a record's id")
    relabel.add_argument("label", metavar="LABEL", help="the class, which is made if it is new")
    relabel.add_argument("--source", help="the imported file that the record came from, if several have its id")
    undo = add_command(commands, "undo", "take back the last change", _undo)
    undo.add_argument("--change", type=int, metavar="N", help="take back this earlier change instead")
    add_command(commands, "redo", "make an undone change again", _redo)
    history = add_command(commands, "history", "list the changes, newest first", _history)
    history.add_argument("--decisions", action="store_true", help="a line for each document in each change")
    restore = add_command(commands, "restore", "replace a damaged catalogue by its backup", _restore)
    restore.add_argument("--afresh", action="store_true", help="start with an empty catalogue instead")


def _relabel(options: Namespace) -> None:
    def relabel(corpus: "Corpus", progress: Progress) -> "Change":
        document = corpus.find(options.id, options.source) or corpus.find(
            PurePath(options.id).as_posix(), options.source
        )
        if document is None:
            raise NotFound(
                Message(
                    "The corpus has no document “{id}”. Give its path within the corpus, or a record's id.",
                    id=options.id,
                )
            )
        return corpus.relabel({document.key: options.label}, progress)

    _change(options, relabel)


def _undo(options: Namespace) -> None:
    if options.change is None:
        _change(options, lambda corpus, progress: corpus.undo(progress))
    else:
        _change(options, lambda corpus, progress: corpus.revert(options.change, progress=progress))


def _redo(options: Namespace) -> None:
    _change(options, lambda corpus, progress: corpus.redo(progress))


def _change(options: Namespace, make: Callable[["Corpus", Progress], "Change"]) -> None:
    from engine.corpus.corpus import Corpus

    with Corpus.open(options.corpus) as corpus, terminal_progress() as progress:
        corpus.scan(progress=progress)
        before = {document.key: document for document in corpus.documents()}
        change = make(corpus, progress)
        after = {document.key: document for document in corpus.documents()}
    if options.json:
        documents = [{"old": _facts(before.get(key)), "new": _facts(after.get(key))} for key in change.keys]
        print_json(_summary(change) | {"documents": documents})
    else:
        print(
            printable(
                f"{'Undone' if change.undone else 'Done'}: {change.description}"
                if change.id
                else str(change.description)
            )
        )


def _facts(document: "Document | None") -> dict[str, object] | None:
    return None if document is None else {"id": document.id, "label": document.label, "state": document.state}


def _summary(change: "Change") -> dict[str, object]:
    return {
        "change": change.id,
        "time": change.time.isoformat(timespec="seconds"),
        "description": str(change.description),
        "undone": change.undone,
    }


def _history(options: Namespace) -> None:
    from engine.corpus.corpus import Corpus

    with Corpus.open(options.corpus) as corpus:
        if options.decisions:
            lines: list[dict[str, object]] = [
                {
                    "change": it.change_id,
                    "time": it.time.isoformat(timespec="seconds"),
                    "id": it.id,
                    "old_label": it.old_label,
                    "new_label": it.new_label,
                    "state": it.new_state,
                    "undone": it.undone,
                }
                for it in corpus.decisions()
            ]
        else:
            lines = [_summary(change) for change in corpus.history()]
    if options.json:
        for line in lines:
            print_json(line)
    elif lines:
        header = [name.replace("_", " ").capitalize() for name in lines[0]]
        print_table(header, ([*(line | {"undone": "yes" if line["undone"] else ""}).values()] for line in lines))
    else:
        print("Nothing has been changed yet.")


def _restore(options: Namespace) -> None:
    from engine.corpus.store import restore_backup, start_afresh

    aside = (start_afresh if options.afresh else restore_backup)(Path(options.corpus))
    if options.json:
        print_json({"set_aside": str(aside)})
    else:
        print(printable(f"Done. The old catalogue is in {aside}"))
