"""An entry's state and a model's, in words."""

from pathlib import Path

from engine.corpus.documents import LabelState
from engine.filing.entries import Entry, Likeness, ModelFacts
from engine.records.formats import record_kind
from gui.language import say, tr
from gui.pages.classify.batch import Batch
from gui.pages.corpus.wording import STATUSES
from gui.pages.review.wording import percent
from gui.widgets.figures import long_time


def is_table(path: Path) -> bool:
    """By its name, a spreadsheet or a CSV file."""
    return record_kind(b"", path.name) == "table"


def short_state(batch: Batch, entry: Entry) -> tuple[str, str, str]:
    """A word or two, an icon and a tone."""
    if not entry.suggestions:
        return say(STATUSES[entry.status]), "error", "danger"
    if document := batch.document(entry):
        likeness = batch.matches[entry.number].likeness
        if likeness is not Likeness.SAME_TEXT and document.state is LabelState.AUTOMATIC:
            return tr("Automatic"), "sparkle", "muted"
        if likeness is Likeness.FILED:
            return tr("Filed"), "check", "muted"
        return tr("In corpus"), "check" if batch.chosen(entry) else "copy", "muted"
    if batch.chosen(entry):
        return tr("Confirmed"), "check", "muted"
    return (tr("Sure"), "check-circle", "good") if entry.sure else (tr("Not sure"), "help", "warning")


def long_state(batch: Batch, entry: Entry) -> tuple[str, str]:
    """A sentence or two, and a tone."""
    if not entry.suggestions:
        return say(entry.reason) if entry.reason else "", "danger"
    if document := batch.document(entry):
        where = document.id if document.source is None else f"{document.source}: {document.id}"
        facts = {"where": where, "label": batch.session.class_title(document.label)}
        likeness = batch.matches[entry.number].likeness
        if likeness is Likeness.SAME_TEXT:
            return tr(
                "The same text is already in the corpus, under {label} ({where}). Choosing a class adds this as well.",
                **facts,
            ), "accent"
        if document.state is LabelState.AUTOMATIC:
            return tr(
                "Filed automatically under {label}. It is not learned from until you confirm it.", **facts
            ), "accent"
        if likeness is Likeness.FILED:
            return tr("Filed under {label} ({where}).", **facts), "good"
        return tr(
            "This is already in the corpus, under {label} ({where}), so the model may have learned from it. "
            "Choosing another class moves that copy.",
            **facts,
        ), "accent"
    if chosen := batch.chosen(entry):
        return tr("You chose {label}. The export will say so.", label=chosen), "good"
    return _sureness(batch.facts, entry), "good" if entry.sure else "warning"


def _sureness(facts: ModelFacts | None, entry: Entry) -> str:
    if entry.reason is None:
        promise = percent(facts.promise if facts else None)
        return tr("Sure. In testing, at least {promise} of the answers called sure were right.", promise=promise)
    if facts and facts.threshold > 1:
        return tr(
            "Not sure. This model has not shown that it can be right {promise} of the time; more examples will help.",
            promise=percent(facts.promise),
        )
    if facts and entry.suggestions[0][1] < facts.threshold:
        least = percent(facts.threshold)
        return tr("Not sure. {reason} A sure answer needs {least}.", reason=entry.reason, least=least)
    return tr("Not sure. {reason}", reason=entry.reason)


def model_summary(facts: ModelFacts) -> str:
    return tr(
        "Trained on {time}, from {examples:# example|# examples} in {classes:# class|# classes}",
        time=long_time(facts.trained),
        classes=len(facts.classes),
        examples=facts.example_count,
    )


def why_outdated(batch: Batch) -> str:
    """Empty if there is nothing to warn of. What was just filed here is no cause for alarm."""
    facts = batch.facts
    if facts is None:
        return ""
    if gone := [label for label in facts.classes if batch.session.folder and label not in batch.session.classes]:
        return tr("The model is out of date: it still suggests “{label}”, which is no longer a class.", label=gone[0])
    if facts.changed_settings:
        return tr("The model is out of date: the text settings have changed since it was trained.")
    if facts.changed_examples > len(batch.confirmed_here):
        return tr(
            "The model is out of date: {count:# example has|# examples have} changed since it was trained.",
            count=facts.changed_examples,
        )
    return ""
