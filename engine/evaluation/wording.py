"""The figures in sentences, for the window and the report."""

from engine.evaluation.confidence import Sureness
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.metrics import NO_CLASS, ClassMetrics, Metrics
from engine.evaluation.validation import Kind
from engine.messages import Message

FEW_DOCUMENTS = 10

PRECISION = Message("Of the documents that were given a class, the share that belongs there.")
RECALL = Message("Of the documents that belong in a class, the share that was found.")
F1 = Message("Precision and recall in one figure, which is high only when both are.")
MACRO_F1 = Message("The classes’ average F1. A small class counts as much as a large one.")
MATRIX = Message("Each row is the class that documents belong in, and each column the class that they were given.")
NO_CONFUSION = Message("No document was given another class than its own.")
NOISE = Message("“Within noise” means that chance alone could explain the gap to the most accurate method.")


def accuracy(metrics: Metrics) -> Message:
    right = sum(it.correct for it in metrics.classes.values())
    return Message("{right:,} of {count:,} documents got their own class.", right=right, count=metrics.document_count)


def precision(it: ClassMetrics) -> Message:
    if not it.predicted:
        return Message("No document was given this class.")
    return Message(
        "Of the {given:# document|# documents} given this class, {right:# belongs|# belong} in it.",
        given=it.predicted,
        right=it.correct,
    )


def recall(it: ClassMetrics) -> Message:
    if not it.support:
        return Message("None of the tested documents belongs in this class.")
    return Message(
        "Of the {own:# document that belongs|# documents that belong} in it, {right:# was|# were} found.",
        own=it.support,
        right=it.correct,
    )


def f1(it: ClassMetrics) -> Message:
    return Message(
        "Weighs the {right:,} found against the {missed:,} missed and the {extra:,} wrongly included.",
        right=it.correct,
        missed=it.support - it.correct,
        extra=it.predicted - it.correct,
    )


def sureness(it: Sureness) -> Message:
    if not it.share:
        return Message(
            "It cannot yet promise to be {promise:.0%} right, so it asks you every time.", promise=it.promise
        )
    return Message(
        "The share of documents that it can file without asking you, and still be {promise:.0%} right.",
        promise=it.promise,
    )


def basis(evaluation: Evaluation) -> list[Message]:
    """How the figures were obtained."""
    told = [evaluation.validation.description]
    if evaluation.validation.kind is not Kind.TEST_FOLDER:
        return [*told, Message("An answer counts as right when it is the class that the document is filed under.")]
    if evaluation.copies:
        count = evaluation.copies
        told.append(
            Message("{n:# is a copy of an example|# are copies of examples}, which flatters the model.", n=count)
        )
    if unread := int((evaluation.answers.final == NO_CLASS).sum()):
        told.append(Message("{n:# could not be read and counts|# could not be read and count} as wrong.", n=unread))
    return told
