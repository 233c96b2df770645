"""The model's accuracy, what each promise would leave to it, and how its sure answers have fared."""

from PySide6.QtWidgets import QRadioButton, QWidget

from engine.filing.rows import ModelSummary, TrackRecord
from gui.language import tr
from gui.pages.classify.client import BatchClient
from gui.pages.classify.wording import describe_training
from gui.pages.review.wording import percent
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label


def describe_track_record(record: TrackRecord, promise: float) -> str:
    counts = {"overturned": record.overturned, "answers": record.answers}
    if not record.threshold:
        return tr("In use, {overturned:,} of {answers:# sure answer|# sure answers} had to be changed.", **counts)
    if record.threshold > 1:
        return tr(
            "You changed {overturned:,} of {answers:,} sure answers, so they are not {promise} right as required. "
            "No answer counts as sure for now. Training again with these documents should help.",
            promise=percent(promise),
            **counts,
        )
    return tr(
        "You changed {overturned:,} of {answers:,} sure answers, so they are not {promise} right as required. "
        "Only likelier answers now count as sure. Training again with these documents should help.",
        promise=percent(promise),
        **counts,
    )


def describe_trade(model: ModelSummary) -> str:
    """Return what lower promises would give, if the present one leaves the model next to nothing."""
    useful = {promise: share for promise, shares in model.trade.items() if (share := sum(shares)) >= 0.05}
    lower = [(promise, share) for promise, share in useful.items() if promise < model.promise]
    if model.promise in useful or not lower:
        return ""
    promise, share = max(lower)
    return tr(
        "Hardly any answer is sure enough to be right {present} of the time. At {promise}, {share} of them would be.",
        present=percent(model.promise),
        promise=percent(promise),
        share=percent(share),
    )


class PromiseDialog(Dialog):
    def __init__(self, parent: QWidget, client: BatchClient, model: ModelSummary) -> None:
        self._client, self._choices = client, dict[float, QRadioButton]()
        for promise, (share, partly) in sorted(model.trade.items()):
            shares = {"promise": percent(promise), "share": f"{share:.0%}", "partly": f"{partly:.0%}"}
            text = tr("{promise} right: {share} of the answers are sure", **shares)
            if partly:
                text = tr("{promise} right: {share} of the answers are sure, and another {partly} in part", **shares)
            self._choices[promise] = QRadioButton(text)
        self._choices[model.promise].setChecked(True)
        lines = [describe_training(model)]
        if model.accuracy is not None:
            lines.append(tr("In testing, its first suggestion was right for {share}.", share=percent(model.accuracy)))
        if client.summary.track_record.answers:
            lines.append(describe_track_record(client.summary.track_record, model.promise))
        super().__init__(
            parent,
            tr("The model’s accuracy"),
            "\n".join(lines),
            Label(tr("Required accuracy of sure answers"), "strong"),
            *self._choices.values(),
            Label(tr("The more you require, the more is left for you to check."), tone="muted", wrap=True),
            accept=tr("Apply"),
        )
        self.accepted.connect(self._set)
        self._choices[model.promise].setFocus()

    def _set(self) -> None:
        self._client.set_promise(next(promise for promise, choice in self._choices.items() if choice.isChecked()))
