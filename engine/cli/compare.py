"""`compare`: several methods on the same splits."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from engine.classifiers.table import CLASSIFIERS
from engine.cli.learning import add_validation_options, opened, validation_of
from engine.cli.output import Commands, add_command, print_json, print_table, printable
from engine.cli.overwriting import add_overwrite_option, replacing
from engine.errors import InvalidInput, NewerFormat, UnusableModel
from engine.evaluation import contenders
from engine.evaluation.contenders import Contender
from engine.features.selectors import SELECTORS
from engine.messages import Message
from engine.training.method import Method
from engine.training.presets import PRESETS
from engine.voters.table import VOTERS

if TYPE_CHECKING:
    from engine.evaluation.standings import Standings, Trial

_REPORTS = (".html", ".htm")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "compare", "Test several methods on the same documents.", _compare)
    group = parser.add_argument_group("methods, each repeatable (without any, the corpus's own and a few quick ones)")
    group.add_argument("--preset", action="append", default=[], choices=list(PRESETS), help="a ready-made method")
    group.add_argument("--classifier", action="append", default=[], choices=list(CLASSIFIERS), help="one on its own")
    voters = [name for name in VOTERS if name != "none"]
    about = "over the named classifiers if there are several, or else over the corpus's own"
    group.add_argument("--voter", action="append", default=[], choices=voters, help=about)
    group = parser.add_argument_group("accuracy against the number of features (any of these asks for it)")
    group.add_argument("--curve", action="store_true", help="with the usual selectors and numbers")
    group.add_argument("--select", action="append", default=[], choices=list(SELECTORS), help="repeatable")
    group.add_argument("--features", action="append", default=[], type=int, metavar="K", help="repeatable")
    add_validation_options(parser)
    about = "also write a report (.html) or the tables (.xlsx, .csv); repeatable"
    parser.add_argument("-o", "--output", action="append", default=[], type=Path, metavar="FILE", help=about)
    add_overwrite_option(parser)
    parser.add_argument("--adopt", action="store_true", help="train the corpus's model by the most accurate method")


def _compare(options: Namespace) -> None:
    for path in options.output:  # before the long work, not after it
        if path.suffix.lower() not in (*_REPORTS, ".xlsx", ".csv"):
            raise InvalidInput(Message("The name {name} must end in .html, .xlsx or .csv.", name=path.name))
    if options.adopt and options.closed:
        raise InvalidInput(Message("A closed test favours methods that memorise. Leave out --closed to adopt one."))
    validation, wants_curve = validation_of(options), options.curve or options.select or options.features
    with opened(options.corpus, "engine.export.findings") as (workspace, progress):
        from engine.export.findings import export_findings

        chosen = _chosen(options, workspace.training.method())
        if wants_curve:
            lines = _lines(options, chosen or [contenders.named(workspace.training.method())])
            found = workspace.comparison.curve(lines, options.features, validation, progress)
        else:
            chosen = chosen or contenders.usual(workspace.training.method())
            found = workspace.comparison.compare(chosen, validation, progress)
        (_print_json if options.json else _print)(found)
        standings, curve = (None, found) if wants_curve else (found, None)
        if options.adopt:
            workspace.training.train(found.best.method, validation, progress)
            if not options.json:
                print(f"Trained the model by {contenders.composition(found.best.method)}.")
        for path in options.output:
            trained = None
            if path.suffix.lower() in _REPORTS:
                with suppress(UnusableModel, NewerFormat):  # the comparison does not depend on it
                    trained = workspace.training.trained(progress)
            with replacing(workspace.corpus, path, options.overwrite):
                export_findings(workspace, path, trained=trained, standings=standings, curve=curve, progress=progress)


def _chosen(options: Namespace, current: Method) -> list[Contender]:
    voted = Method(tuple(dict.fromkeys(options.classifier))) if len(set(options.classifier)) > 1 else current
    return [
        *(contenders.named(PRESETS[name].method) for name in options.preset),
        *map(contenders.alone, options.classifier),
        *(contenders.with_voter(voted, name) for name in options.voter),
    ]


def _lines(options: Namespace, methods: list[Contender]) -> list[Contender]:
    lines = []
    for it in methods:
        for selector in options.select or contenders.usual_selectors(it.method):
            line = contenders.with_selector(it.method, selector)
            if len(methods) > 1 and selector != "none":
                line = Contender(Message("{first}; {second}", first=it.title, second=line.title), line.method)
            lines.append(line)
    return lines


def _print(standings: "Standings") -> None:
    rows = [
        (it.title, it.method.features, it.metrics.accuracy, it.metrics.macro_f1, f"{it.seconds:.2f}", it.verdict)
        for it in standings.ranked
    ]
    print_table(("Method", "Features", "Accuracy", "Macro F1", "Seconds", "Difference"), rows)
    print("\n" + printable(str(standings.basis)))


def _print_json(standings: "Standings") -> None:
    print_json({"test": standings.validation.kind, "methods": list(map(_as_json, standings.ranked))})


def _as_json(trial: "Trial") -> dict[str, object]:
    gap = trial.difference
    return {
        "name": str(trial.title),
        "method": asdict(trial.method),
        **asdict(trial.metrics),
        "seconds": trial.seconds,
        "members": {name: asdict(metrics) for name, metrics in trial.member_metrics.items()},
        "difference": gap and asdict(gap) | {"within_noise": gap.within_noise},
    }
