"""Commands for catalogue records: import and scheme."""

import gc
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli.output import Commands, add_command, print_json, print_table, printable, terminal_progress
from engine.errors import InvalidInput
from engine.messages import Message
from engine.schemes.numbers import SCHEMES

if TYPE_CHECKING:
    from engine.records.records import Imported

_SKIPPED_SHOWN = 50


def add_commands(commands: Commands) -> None:
    importing = add_command(commands, "import", "import catalogue records, making CORPUS if it is new", _import)
    importing.add_argument("file", metavar="FILE", type=Path, help="a table, or a MARC, RIS or BibTeX file")
    importing.add_argument("--label-field", metavar="F", help='the column or tag with the class; "" for none')
    importing.add_argument("--id-field", metavar="F", help='the column or tag with the id; "" for none')
    importing.add_argument("--text-field", metavar="F", action="append", help="one to learn from; repeatable")
    importing.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    importing.add_argument("--source", metavar="NAME", help="the earlier import to update, or a name for a new one")
    scheme = add_command(commands, "scheme", "show or change the scheme, depth, roll-up and captions", _scheme)
    for parser in (importing, scheme):
        parser.add_argument("--scheme", choices=SCHEMES, type=str.lower, help="the scheme of the class numbers")
        parser.add_argument("--depth", metavar="N", type=int, help="the depth to train at; 2 gives Dewey's divisions")
    scheme.add_argument("--roll-up", metavar="N", type=int, help="classes with fewer examples join their parent")
    scheme.add_argument("--captions", metavar="FILE", type=Path, help="load captions from a table or a SKOS file")
    scheme.add_argument("--language", default="en", help="of the captions, where there is a choice (default: en)")


def _import(options: Namespace) -> None:
    gc.disable()  # an import makes a million objects and no garbage; looking for some costs a quarter of its time
    try:
        imported = _imported(options)
    finally:
        gc.enable()
    (_print_import_json if options.json else _print_import)(imported)


def _imported(options: Namespace) -> "Imported":
    from engine.corpus.corpus import Corpus
    from engine.records.choice import Choice
    from engine.records.plan import RecordFile, plan_import
    from engine.records.records import Records

    texts = tuple(options.text_field) if options.text_field else None
    choice = Choice(
        options.id_field, texts, options.label_field, options.scheme, options.depth, options.sheet, options.source
    )
    with terminal_progress() as progress:
        file = RecordFile.read(options.file, choice.sheet, progress)
        # A new corpus is made only for a file that can be imported.
        plan = None if Path(options.corpus).exists() else plan_import(file.source, choice, None, progress)
        if plan and plan.obstacle:
            raise InvalidInput(plan.obstacle)
        with Corpus.create(options.corpus) as corpus:
            corpus.scan(progress=progress)
            records = Records(corpus)
            return records.carry_out(file, plan or records.plan(file, choice, progress), progress)


def _print_import_json(imported: "Imported") -> None:
    print_json(
        {
            "imported": imported.records,
            "unlabelled": imported.unlabelled,
            "skipped": [{"position": it.position, "id": it.id, "reason": str(it.reason)} for it in imported.skipped],
            "changed": len(imported.change.keys),
            "classes": imported.classes,
            "notes": [str(note) for note in imported.notes],
            **vars(imported.choice),
        }
    )


def _print_import(imported: "Imported") -> None:
    choice, skipped = imported.choice, imported.skipped
    print(
        Message(
            "Imported {records:# record|# records} in {classes:# class|# classes}: "
            "{changed:,} new or changed, {unlabelled:,} unlabelled, {skipped:,} left out.",
            records=imported.records,
            classes=imported.classes,
            changed=len(imported.change.keys),
            unlabelled=imported.unlabelled,
            skipped=len(skipped),
        )
    )
    texts = ", ".join(choice.text_fields or ())
    print_table(
        ["source", "id", "text", "class", "scheme", "depth"],
        [[choice.source, choice.id_field, texts, choice.label_field, choice.scheme, choice.depth]],
    )
    for note in imported.notes:
        print(printable(str(note)))
    if skipped:
        print_table(
            ["position", "id", "left out"], ([it.position, it.id, it.reason] for it in skipped[:_SKIPPED_SHOWN])
        )
    if len(skipped) > _SKIPPED_SHOWN:
        print(Message("--json lists the other {count:,}.", count=len(skipped) - _SKIPPED_SHOWN))


def _scheme(options: Namespace) -> None:
    from engine.corpus.corpus import Corpus
    from engine.records.records import Records
    from engine.schemes.captions import read_captions

    with terminal_progress() as progress, Corpus.open(options.corpus) as corpus:
        corpus.scan(progress=progress)
        records = Records(corpus)
        given = {name: value for name in vars(records.scheme()) if (value := getattr(options, name)) is not None}
        settings = replace(records.scheme(), **given)
        captions = options.captions and read_captions(options.captions, settings.scheme, options.language[:2], progress)
        if given or captions:
            records.set_scheme(settings, captions, options.captions)
        now = records.preview_scheme(language=options.language)
    if options.json:
        print_json({**vars(now.settings), "classes": now.classes, "captions": now.captions})
    else:
        rows = ([label, size, now.captions.get(label)] for label, size in now.classes.items())
        print_table(["class", "documents", "caption"], rows)
        print(Message("Scheme {scheme}, depth {depth}, roll-up {roll_up}.", **vars(now.settings)))
