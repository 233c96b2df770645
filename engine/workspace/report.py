"""What the HTML report says. `engine.export.report` turns its blocks into a page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.charts.results import Say, feature_chart, member_chart
from engine.comparison.results import ComparisonResult, MethodResult
from engine.evaluation.confusions import LEGIBLE_CLASSES, commonest, most_confused
from engine.evaluation.validation import Kind
from engine.export.report import Block, Figures, Matrix, Picture, Text
from engine.export.tables import Cell, Table
from engine.messages import Message
from engine.training import wording
from engine.training.evaluation import Evaluation
from engine.training.training import ModelStatus

_LISTED_CONFUSIONS = 15


@dataclass(frozen=True)
class Report:
    captions: Mapping[str, str]
    say: Say

    def blocks(
        self,
        status: ModelStatus | None,
        comparisons: Mapping[str, ComparisonResult],
        words: Mapping[str, Sequence[str]],
    ) -> Iterator[Block]:
        if status:
            yield from self._overall(status)
            yield from self._classes(status.evaluation)
            yield from self._confusions(status.evaluation)
            yield from self._members(Message("The classifiers, class by class"), status.evaluation)
        if compared := comparisons.get("methods"):
            yield Text(Message("Methods compared"), "h2")
            yield from self._comparison(compared, with_features=False)
            if voted := next((result for result in compared.ranked if len(result.member_metrics) > 1), None):
                yield from self._members(Message("{method}, class by class", method=voted.title), voted)
        if curve := comparisons.get("curve"):
            yield Text(heading := Message("Accuracy against the number of features"), "h2")
            yield Picture(heading, feature_chart(curve.points, self.say), 340)
            yield from self._comparison(curve, with_features=True)
        if words:
            yield Text(heading := Message("Telling words"), "h2")
            rows = [[self._title(label), ", ".join(found)] for label, found in words.items()]
            yield Table("", [Message("Class"), heading], rows)

    def _title(self, label: str) -> str:
        return f"{label} {self.captions[label]}" if label in self.captions else label

    def _overall(self, status: ModelStatus) -> Iterator[Block]:
        evaluation, metrics = status.evaluation, status.evaluation.metrics
        time, method = f"{status.time:%Y-%m-%d %H:%M}", wording.composition(evaluation.method)
        yield Text(Message("Trained {time}. Method: {method}.", time=time, method=method))
        if status.outdated:
            yield Text(Message("The corpus has changed since the model was trained."), style="warning")
        yield Figures(
            [
                (Message("Accuracy"), f"{metrics.accuracy:.1%}", wording.accuracy(metrics)),
                (Message("Macro F1"), f"{metrics.macro_f1:.1%}", wording.MACRO_F1),
                (Message("Decides alone"), f"{status.sureness.share:.1%}", wording.sureness(status.sureness)),
            ]
        )
        basis = " ".join(map(self.say, wording.basis(evaluation)))
        yield Text(basis, style="warning" if evaluation.validation.kind is Kind.CLOSED else "")

    def _classes(self, evaluation: Evaluation) -> Iterator[Block]:
        yield Text(Message("Classes"), "h2")
        terms = {"precision": wording.PRECISION, "recall": wording.RECALL, "f1": wording.F1}
        yield Text(Message("Precision: {precision} Recall: {recall} F1: {f1}", **terms))
        rows: list[list[Cell]] = [
            [self._title(label), scores.precision, scores.recall, scores.f1, scores.support]
            for label, scores in evaluation.metrics.classes.items()
        ]
        yield Table("", [Message("Class"), Message("Precision"), Message("Recall"), "F1", Message("Documents")], rows)

    def _confusions(self, evaluation: Evaluation) -> Iterator[Block]:
        yield Text(Message("Confusions"), "h2")
        cells, labels = evaluation.confusion, list(evaluation.metrics.classes)
        if not (mistakes := commonest(cells)[:_LISTED_CONFUSIONS]):
            yield Text(wording.NO_CONFUSION)
            if len(labels) > LEGIBLE_CLASSES:
                return
        yield Text(wording.MATRIX)
        if len(labels) > LEGIBLE_CLASSES:
            labels = sorted(most_confused(cells))
            yield Text(Message("Only the {count} most confused classes are shown.", count=len(labels)))
        yield Matrix(labels, cells, self._title)
        rows: list[list[Cell]] = [[self._title(pair.own), self._title(pair.given), pair.count] for pair in mistakes]
        yield Table("", [Message("Belongs in"), Message("Was given"), Message("Documents")], rows)

    def _members(self, heading: Message, tested: Evaluation | MethodResult) -> Iterator[Block]:
        if len(tested.member_metrics) > 1:
            chart = member_chart(tested.method, tested.metrics, tested.member_metrics, self._title, self.say)
            yield from (Text(heading, "h2"), Picture(heading, chart))

    def _comparison(self, comparison: ComparisonResult, with_features: bool) -> Iterator[Block]:
        yield Text(f"{self.say(comparison.basis)} {self.say(wording.NOISE)}")
        yield Text(Message("Most accurate: {method}.", method=wording.composition(comparison.best.method)))
        rows: list[list[Cell]] = [
            [
                *(result.title, *[result.method.features] * with_features),
                *(result.metrics.accuracy, result.metrics.macro_f1, f"{result.seconds:.2f}", result.verdict),
            ]
            for result in comparison.ranked
        ]
        figures = (Message("Accuracy"), Message("Macro F1"), Message("Seconds"), Message("Difference"))
        yield Table("", [Message("Method"), *[Message("Features")] * with_features, *figures], rows)
