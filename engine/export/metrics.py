"""An evaluation as tables."""

from collections.abc import Mapping

from engine.evaluation.evaluation import Evaluation
from engine.export.tables import Table
from engine.messages import Message


def metric_tables(evaluation: Evaluation, captions: Mapping[str, str]) -> list[Table]:
    metrics = evaluation.metrics
    by_class = Table(
        Message("Classes"),
        [Message("Class"), Message("Caption"), Message("Precision"), Message("Recall"), "F1", Message("Documents")],
        [
            [label, captions.get(label), round(it.precision, 4), round(it.recall, 4), round(it.f1, 4), it.support]
            for label, it in metrics.classes.items()
        ],
    )
    overall = Table(
        Message("Overall"),
        [Message("Accuracy"), Message("Macro F1"), Message("Documents"), Message("Test")],
        [
            [
                round(metrics.accuracy, 4),
                round(metrics.macro_f1, 4),
                metrics.document_count,
                evaluation.validation.description,
            ]
        ],
    )
    return [by_class, overall]
