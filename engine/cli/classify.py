"""`classify`."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli.output import Commands, add_command, print_json, print_table, terminal_progress

if TYPE_CHECKING:
    from engine.training.prediction import Prediction, Suggestion


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "classify", "Suggest classes for files or records.", _classify, corpus=False)
    parser.add_argument("model", metavar="MODEL_OR_CORPUS", help="a model file, or a corpus with a trained model")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a document, record file, ZIP archive or folder")
    parser.add_argument("--tables-as", choices=["records", "documents"], help="how to read spreadsheets and CSV files")
    parser.add_argument("--top", type=_count, default=3, metavar="N", help="the most classes, and subjects, to give")
    parser.add_argument("--promise", type=float, metavar="SHARE", help="how right sure answers must be (0.95)")


def _classify(options: Namespace) -> None:
    from engine.corpus.store import store_folder
    from engine.filing.batch_file import raised_threshold
    from engine.filing.track_record import with_threshold
    from engine.training.model_file import load_model
    from engine.training.training import checked_promise, model_of_corpus

    source = Path(options.model)
    model = model_of_corpus(source) if source.is_dir() else load_model(options.model)
    if options.promise is not None:
        model = replace(model, promise=checked_promise(options.promise))
    threshold = raised_threshold(store_folder(source.resolve()), model.promise) if source.is_dir() else 0
    as_records = options.tables_as and options.tables_as == "records"
    with terminal_progress() as progress:
        predictions = model.predict(model.read(options.paths, progress, as_records=as_records), progress, options.top)
    predictions = [with_threshold(prediction, threshold) for prediction in predictions]
    if options.json:
        for prediction in predictions:
            print_json(_as_json(prediction))
        return
    columns: dict[str, list[object]] = {"Document": [prediction.id for prediction in predictions]}
    columns["Suggestions"] = [_listed(prediction.suggestions) for prediction in predictions]
    if any(prediction.subjects for prediction in predictions):
        columns["Subjects"] = [_listed(prediction.subjects, "; ") for prediction in predictions]
    columns["Note"] = [_note(prediction) for prediction in predictions]
    print_table(tuple(columns), list(zip(*columns.values(), strict=True)))


def _as_json(prediction: "Prediction") -> dict[str, object]:
    return {
        "id": prediction.id,
        "status": prediction.status,
        "sure": prediction.sure,
        "suggestions": [_entry(suggestion) for suggestion in prediction.suggestions],
        "subjects": [_entry(subject) for subject in prediction.subjects],
        "stranger": prediction.stranger,
        "broader": prediction.broader and _entry(prediction.broader),
        "reason": prediction.reason and str(prediction.reason),
    }


def _entry(suggestion: "Suggestion") -> dict[str, object]:
    return {"label": suggestion.label, "probability": suggestion.probability}


def _note(prediction: "Prediction") -> str:
    if prediction.broader:
        return f"Sure as far as {prediction.broader.label}."
    return "Sure." if prediction.sure else str(prediction.reason or "")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("it must be a whole number from 1 up")
    return int(text)


def _listed(suggestions: "Iterable[Suggestion]", separator: str = ", ") -> str:
    return separator.join(f"{suggestion.label} {suggestion.probability:.0%}" for suggestion in suggestions)
