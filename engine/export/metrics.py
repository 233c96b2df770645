"""An evaluation and a comparison as tables."""

from collections.abc import Mapping, Sequence

from engine.evaluation.confusions import commonest
from engine.evaluation.contenders import composition
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.metrics import ClassMetrics, Metrics
from engine.evaluation.standings import Standings, by_member
from engine.export.tables import Cell, Table
from engine.messages import Message
from engine.training.method import Method

_RATES: tuple[str | Message, ...] = (Message("Precision"), Message("Recall"), "F1", Message("Documents"))
_OVERALL = (Message("Accuracy"), Message("Macro F1"))


def metric_tables(evaluation: Evaluation, captions: Mapping[str, str]) -> list[Table]:
    metrics, method = evaluation.metrics, evaluation.method
    by_class = Table(
        Message("Classes"),
        [Message("Class"), Message("Caption"), *_RATES],
        [[label, captions.get(label), *_rates(it)] for label, it in metrics.classes.items()],
    )
    overall = Table(
        Message("Overall"),
        [*_OVERALL, Message("Documents"), Message("Test"), Message("Method")],
        [[*_overall(metrics), metrics.document_count, evaluation.validation.description, composition(method)]],
    )
    confusions = Table(
        Message("Confusions"),
        [Message("Belongs in"), Message("Was given"), Message("Documents")],
        [[it.own, it.given, it.count] for it in commonest(evaluation.confusion)],
    )
    members = Table(
        Message("Classifiers"),
        [Message("Classifier"), Message("Class"), *_RATES],
        _member_rows(method, metrics, evaluation.member_metrics),
    )
    return [by_class, overall, confusions, members]


def word_table(words: Mapping[str, Sequence[str]]) -> Table:
    rows = [[label, ", ".join(found)] for label, found in words.items()]
    return Table(Message("Telling words"), [Message("Class"), Message("Telling words")], rows)


def comparison_tables(standings: Standings) -> list[Table]:
    rows = [
        [it.title, *row] for it in standings.ranked for row in _member_rows(it.method, it.metrics, it.member_metrics)
    ]
    by_class = Table(
        Message("Methods by class"), [Message("Method"), Message("Classifier"), Message("Class"), *_RATES], rows
    )
    return [standings_table(Message("Methods"), standings), by_class]


def standings_table(title: Message, standings: Standings) -> Table:
    figures = [Message("Features"), *_OVERALL, Message("Seconds"), Message("Difference"), Message("p-value")]
    rows: list[list[Cell]] = [
        [
            *(it.title, it.method.features, *_overall(it.metrics), round(it.seconds, 2), it.verdict),
            *(round(it.difference.p_value, 4) if it.difference else None, composition(it.method), standings.basis),
        ]
        for it in standings.ranked
    ]
    return Table(title, [Message("Method"), *figures, Message("Consists of"), Message("Test")], rows)


def _member_rows(method: Method, metrics: Metrics, members: dict[str, Metrics]) -> list[list[Cell]]:
    measured = by_member(method, metrics, members)
    return [[title, label, *_rates(it)] for title, found in measured for label, it in found.classes.items()]


def _rates(it: ClassMetrics) -> list[Cell]:
    return [round(it.precision, 4), round(it.recall, 4), round(it.f1, 4), it.support]


def _overall(metrics: Metrics) -> list[Cell]:
    return [round(metrics.accuracy, 4), round(metrics.macro_f1, 4)]
