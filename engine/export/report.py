"""The findings as one HTML page that needs no other file and no network. Users' text always stays text."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

import resources
from engine.charts.results import feature_chart, member_chart
from engine.charts.svg import svg
from engine.evaluation import wording
from engine.evaluation.confusions import LEGIBLE_CLASSES, commonest, most_confused, shading
from engine.evaluation.contenders import composition
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.metrics import Metrics
from engine.evaluation.standings import Standings
from engine.evaluation.validation import Kind
from engine.export.tables import Cell, Translate
from engine.messages import Message
from engine.training.method import Method
from engine.training.training import Trained

if TYPE_CHECKING:
    from engine.export.findings import Findings

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_LISTED_CONFUSIONS = 15
_FIGURES = (Message("Accuracy"), Message("Macro F1"), Message("Seconds"), Message("Difference"))


def report(findings: "Findings", language: str = "en", translate: Translate = str) -> str:
    return "\n".join(_Report(findings, translate).page(language))


class _Report:
    def __init__(self, findings: "Findings", translate: Translate) -> None:
        self._findings, self._translate, self._title = findings, translate, findings.class_title

    def page(self, language: str) -> Iterator[str]:
        findings = self._findings
        title = Message("Results for {corpus}", corpus=findings.corpus_name)
        yield f'<!doctype html><html lang="{escape(language.replace("_", "-"))}"><head><meta charset="utf-8">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        yield '<meta name="viewport" content="width=device-width">' + self._tag("title", title)
        yield f"<style>{(resources.FOLDER / 'report.css').read_text(encoding='utf-8')}</style></head><body>"
        yield self._tag("h1", title)
        if findings.trained:
            yield from self._overall(findings.trained)
            yield from self._evaluation(findings.trained.evaluation)
        if findings.standings:
            yield from self._standings(findings.standings)
        if findings.curve:
            yield from self._curve(findings.curve)
        if findings.words:
            yield self._tag("h2", Message("Telling words"))
            rows = ([self._title(label), ", ".join(words)] for label, words in findings.words.items())
            yield from self._table([Message("Class"), Message("Telling words")], rows)
        yield "</body></html>"

    def _overall(self, trained: Trained) -> Iterator[str]:
        evaluation, metrics = trained.evaluation, trained.evaluation.metrics
        time, method = f"{trained.time:%Y-%m-%d %H:%M}", composition(evaluation.method)
        yield self._tag("p", Message("Trained {time}. Method: {method}.", time=time, method=method))
        if trained.outdated:
            yield self._tag("p", Message("The corpus has changed since the model was trained."), "warning")
        yield '<div class="figures">'
        for title, share, about in (
            (Message("Accuracy"), metrics.accuracy, wording.accuracy(metrics)),
            (Message("Macro F1"), metrics.macro_f1, wording.MACRO_F1),
            (Message("Decides alone"), trained.sureness.share, wording.sureness(trained.sureness)),
        ):
            yield f"<div>{self._tag('span', title)}<b>{share:.1%}</b>{self._tag('p', about)}</div>"
        basis = " ".join(map(self._say, wording.basis(evaluation)))
        yield "</div>" + self._tag("p", basis, "warning" if evaluation.validation.kind is Kind.CLOSED else "")

    def _evaluation(self, evaluation: Evaluation) -> Iterator[str]:
        yield self._tag("h2", Message("Classes"))
        about = Message(
            "Precision: {precision} Recall: {recall} F1: {f1}",
            precision=wording.PRECISION,
            recall=wording.RECALL,
            f1=wording.F1,
        )
        yield self._tag("p", about)
        classes = evaluation.metrics.classes
        yield from self._table(
            [Message("Class"), Message("Precision"), Message("Recall"), "F1", Message("Documents")],
            ([self._title(label), it.precision, it.recall, it.f1, it.support] for label, it in classes.items()),
        )
        yield self._tag("h2", Message("Confusions"))
        yield from self._matrix(evaluation)
        if mistakes := commonest(evaluation.confusion)[:_LISTED_CONFUSIONS]:
            yield from self._table(
                [Message("Belongs in"), Message("Was given"), Message("Documents")],
                ([self._title(it.own), self._title(it.given), it.count] for it in mistakes),
            )
        if len(evaluation.member_metrics) > 1:
            heading = Message("The classifiers, class by class")
            yield from self._members(heading, evaluation.method, evaluation.metrics, evaluation.member_metrics)

    def _matrix(self, evaluation: Evaluation) -> Iterator[str]:
        cells, labels, shades = evaluation.confusion, list(evaluation.metrics.classes), shading(evaluation.confusion)
        if all(own == given for own, given in cells):
            yield self._tag("p", wording.NO_CONFUSION)
            if len(labels) > LEGIBLE_CLASSES:
                return
        yield self._tag("p", wording.MATRIX)
        if len(labels) > LEGIBLE_CLASSES:
            labels = sorted(most_confused(cells))
            yield self._tag("p", Message("Only the {count} most confused classes are shown.", count=len(labels)))
        heads = "".join(f"<th>{self._tag('span', self._title(label))}</th>" for label in labels)
        yield f'<table class="matrix"><thead><tr><th></th>{heads}</tr></thead>'
        for own in labels:
            yield "<tr>" + self._tag("th", self._title(own))
            for given in labels:
                kind, shade = "right" if own == given else "wrong", shades.get((own, given), 0)
                yield f'<td class="{kind}" style="--share:{shade:.0%}">{cells.get((own, given), "")}</td>'
            yield "</tr>"
        yield "</table>"

    def _members(self, heading: Message, method: Method, metrics: Metrics, members: dict[str, Metrics]) -> list[str]:
        chart = member_chart(method, metrics, members, self._title, self._say)
        return [self._tag("h2", heading), svg(chart, self._say(heading))]

    def _standings(self, standings: Standings) -> Iterator[str]:
        yield self._tag("h2", Message("Methods compared"))
        yield from self._trials(standings, with_features=False)
        if voted := next((it for it in standings.ranked if len(it.member_metrics) > 1), None):
            heading = Message("{method}, class by class", method=voted.title)
            yield from self._members(heading, voted.method, voted.metrics, voted.member_metrics)

    def _curve(self, curve: Standings) -> Iterator[str]:
        heading = Message("Accuracy against the number of features")
        yield self._tag("h2", heading) + svg(feature_chart(curve, self._say), self._say(heading), 340)
        yield from self._trials(curve, with_features=True)

    def _trials(self, standings: Standings, with_features: bool) -> Iterator[str]:
        yield self._tag("p", f"{self._say(standings.basis)} {self._say(wording.NOISE)}")
        yield self._tag("p", Message("Most accurate: {method}.", method=composition(standings.best.method)))
        rows: list[list[Cell]] = [
            [
                *(it.title, *[it.method.features] * with_features),
                *(it.metrics.accuracy, it.metrics.macro_f1, f"{it.seconds:.2f}", it.verdict),
            ]
            for it in standings.ranked
        ]
        yield from self._table([Message("Method"), *[Message("Features")] * with_features, *_FIGURES], rows)

    def _table(self, header: Sequence[str | Message], rows: Iterable[Sequence[Cell]]) -> Iterator[str]:
        yield f"<table><thead><tr>{''.join(self._tag('th', title) for title in header)}</tr></thead>"
        yield from (f"<tr>{''.join(map(self._cell, row))}</tr>" for row in rows)
        yield "</table>"

    def _cell(self, cell: Cell) -> str:
        """Every float is a share."""
        if isinstance(cell, float):
            return f'<td class="number"><span class="bar" style="--share:{cell:.1%}"></span>{cell:.1%}</td>'
        return self._tag("td", f"{cell:,}", "number") if isinstance(cell, int) else self._tag("td", cell or "")

    def _tag(self, name: str, text: str | Message, style: str = "") -> str:
        opening = f'{name} class="{style}"' if style else name
        return f"<{opening}>{escape(self._say(text) if isinstance(text, Message) else text)}</{name}>"

    def _say(self, message: Message) -> str:
        return message.render(self._translate)
