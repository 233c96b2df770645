"""A row's state and a model's, in words."""

from typing import NamedTuple

from engine.filing.rows import Match, MatchKind, ModelSummary, Row
from gui.language import say, tr
from gui.pages.corpus.wording import STATUSES
from gui.pages.review.wording import percent
from gui.session import Session
from gui.widgets.figures import long_time


class ShortState(NamedTuple):
    text: str
    icon: str
    tone: str


def short_state(row: Row) -> ShortState:
    if match := row.match:
        if match.is_automatic:
            return ShortState(tr("Automatic"), "sparkle", "muted")
        if match.kind is MatchKind.FILED:
            return ShortState(tr("Filed"), "check", "muted")
        return ShortState(tr("In corpus"), "check" if row.choice else "copy", "muted")
    if row.choice:
        return ShortState(tr("Confirmed"), "check", "muted")
    if not row.is_readable:
        return ShortState(say(STATUSES[row.prediction.status]), "error", "danger")
    if row.prediction.sure:
        return ShortState(tr("Sure"), "check-circle", "good")
    if row.prediction.stranger:
        return ShortState(tr("May fit none"), "warning", "warning")
    if row.prediction.broader:
        return ShortState(tr("Sure in part"), "check", "accent")
    return ShortState(tr("Not sure") if row.prediction.suggestions else tr("To check"), "help", "warning")


def long_state(session: Session, model: ModelSummary, row: Row) -> tuple[str, str]:
    """Return a sentence or two on a row, and their tone."""
    prediction = row.prediction
    if row.match:
        return _describe_match(session, row.match)
    if row.choice:
        chosen = "; ".join(filter(None, (row.choice.label, *row.choice.subjects)))
        return tr("You chose {label}. The export will say so.", label=chosen or "–"), "good"
    if not row.is_readable:
        return say(prediction.reason) if prediction.reason else "", "danger"
    if not prediction.suggestions:
        if model.classes:
            return tr("No example is at all like this one. Press F to choose its class yourself."), "warning"
        return tr("Tick the headings that fit, and accept."), "accent"
    if prediction.stranger:
        return tr("This may fit none of your classes. The nearest are below; F makes a new one."), "warning"
    promise = percent(model.promise)
    if prediction.broader:
        label = session.class_title(prediction.broader.label)
        return tr("Sure as far as {label}. Check the rest.", label=label), "accent"
    if prediction.sure:
        return tr(
            "Sure. In testing, at least {promise} of the answers called sure were right.", promise=promise
        ), "good"
    # Both figures are rounded, and "72%, needs 72%" would make no sense.
    probability, least = prediction.suggestions[0].probability, percent(model.threshold)
    if prediction.levels[1:] and prediction.levels[0].probability < model.promise:
        text = tr("Not sure, even of the main class.")
    elif model.threshold > 1:
        text = tr("Not sure. This model has not shown that it can be right {promise} of the time.", promise=promise)
    elif probability >= model.threshold:
        text = tr("Not sure. {reason}", reason=prediction.reason)
    elif percent(probability) == least:
        text = tr("Not sure. It falls just short of what a sure answer needs.")
    else:
        text = tr("Not sure. {reason} A sure answer needs {least}.", reason=prediction.reason, least=least)
    return text, "warning"


def _describe_match(session: Session, match: Match) -> tuple[str, str]:
    document = match.document
    where = document.id if document.source is None else f"{document.source}: {document.id}"
    facts = {"where": where, "label": session.class_title(document.full_label)}
    if document.label is None and document.subjects:
        return tr("This is in the corpus ({where}).", where=where), "good"
    if match.kind is MatchKind.SAME_TEXT:
        text = tr(
            "The same text is already in the corpus, under {label} ({where}). Choosing a class adds this as well.",
            **facts,
        )
    elif match.is_automatic:
        text = tr("Filed automatically under {label}. It is not learned from until you confirm it.", **facts)
    elif match.kind is MatchKind.FILED:
        return tr("Filed under {label} ({where}).", **facts), "good"
    else:
        text = tr(
            "This is already in the corpus, under {label} ({where}), so the model may have learned from it. "
            "Choosing another class moves that copy.",
            **facts,
        )
    return text, "accent"


def describe_model(model: ModelSummary) -> str:
    if 0 < model.changed_examples <= model.filed_examples:
        return tr("Train again to learn from the {n:# document|# documents} filed since.", n=model.changed_examples)
    if model.accuracy is None:
        return describe_training(model)
    return "  ·  ".join((tr("{share} right in testing", share=percent(model.accuracy)), describe_training(model)))


def describe_training(model: ModelSummary) -> str:
    if not model.classes:
        return tr(
            "Trained on {time}, from {examples:# example|# examples} with {headings:# heading|# headings}",
            time=long_time(model.trained),
            headings=model.heading_count,
            examples=model.example_count,
        )
    return tr(
        "Trained on {time}, from {examples:# example|# examples} in {classes:# class|# classes}",
        time=long_time(model.trained),
        classes=len(model.classes),
        examples=model.example_count,
    )


def why_outdated(model: ModelSummary) -> str:
    """Return a warning, or an empty string. What was just filed on this page is no cause for one."""
    if gone := min(model.lost_classes, default=None):
        return tr("The model is out of date: it still suggests “{label}”, which is no longer a class.", label=gone)
    if model.changed_settings:
        return tr("The model is out of date: the text settings have changed since it was trained.")
    if model.changed_examples > model.filed_examples:
        return tr(
            "The model is out of date: {count:# example has|# examples have} changed since it was trained.",
            count=model.changed_examples,
        )
    return ""
