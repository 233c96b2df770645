import math

import pytest

from engine.features.words import OPENING_WORDS
from engine.training.method import Method

TEXT = "the violin and piano concert had a sonata, a choir and one telescope"


def marked(explanation, label):
    return {TEXT[mark.start : mark.end] for mark in explanation.evidence.marks if mark.label == label}


@pytest.mark.parametrize(
    "method",
    [
        Method(),
        Method(("multinomial-nb",), "none"),
        Method(("knn", "centroid", "bernoulli-nb"), "precision"),
        Method(("ridge", "centroid", "tfidf-nb"), "majority"),
    ],
)
def test_words_are_marked_for_the_class_that_they_speak_for(workspace, method):
    workspace.training.train(method)
    (row,) = workspace.batch.rows([workspace.batch.paste(TEXT)])
    explanation = workspace.batch.explain(row.key)
    assert explanation.evidence.sides == tuple(suggestion.label for suggestion in row.prediction.suggestions[:2])
    assert len(marked(explanation, "Music") & {"violin", "piano", "concert", "sonata", "choir"}) >= 3
    assert "telescope" not in marked(explanation, "Music")
    assert marked(explanation, explanation.evidence.sides[1]) <= {"telescope"}  # and no word that says nothing
    assert [member.member for member in explanation.evidence.member_answers] == list(method.members)
    assert (explanation.verdict is None) == (len(method.members) == 1)


def test_a_marks_strength_is_the_change_in_log_odds_without_the_word(workspace):
    batch = workspace.batch
    whole = "so " * OPENING_WORDS + TEXT  # cutting a word from the opening would also move the others up
    evidence = batch.explain(batch.paste(whole)).evidence

    def lead(text):
        first, second, *_ = batch.rows([batch.paste(text)])[0].prediction.suggestions
        assert (first.label, second.label) == evidence.sides
        return math.log(first.probability / second.probability)

    marks = [mark for mark in evidence.marks if mark.label == "Music"]
    lost = [lead(whole) - lead(whole[: mark.start] + whole[mark.end :]) for mark in marks]
    assert len(lost) > 3
    assert all(
        math.isclose(mark.strength, own / max(lost), abs_tol=0.01) for mark, own in zip(marks, lost, strict=True)
    )


@pytest.mark.parametrize("text", ["?!", "zzzz", "图书馆"])
def test_a_text_without_known_words_can_be_explained(workspace, text):
    (row,) = workspace.batch.rows([workspace.batch.paste(text)])
    assert not row.prediction.sure
    assert workspace.batch.explain(row.key).evidence.text == text
    assert workspace.batch.similar(row.key) == []
