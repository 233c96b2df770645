import math

import pytest

from engine.features.words import OPENING_WORDS
from engine.training.members import voter_of
from engine.training.method import Method

TEXT = "the violin and piano concert had a sonata, a choir and one telescope"


def marked(explanation, label):
    return {TEXT[it.start : it.end] for it in explanation.evidence.marks if it.label == label}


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
    tray = workspace.filing.tray
    (entry,) = tray.paste(TEXT)
    explanation = tray.explain(entry.number)
    assert explanation.evidence.sides == tuple(label for label, _ in entry.suggestions[:2])
    assert len(marked(explanation, "Music") & {"violin", "piano", "concert", "sonata", "choir"}) >= 3
    assert "telescope" not in marked(explanation, "Music")
    assert marked(explanation, explanation.evidence.sides[1]) <= {"telescope"}  # and no word that says nothing
    assert [it.member for it in explanation.evidence.opinions] == list(method.members)
    assert (explanation.verdict is None) == (len(method.members) == 1)


def test_a_marks_strength_is_the_change_in_log_odds_without_the_word(workspace):
    tray, model = workspace.filing.tray, workspace.training.model()
    whole = "so " * OPENING_WORDS + TEXT  # cutting a word from the opening would also move the others up
    (entry,) = tray.paste(whole)
    evidence = tray.explain(entry.number).evidence
    first, second = map(model.ensemble.classes.index, evidence.sides)

    def lead(text):
        opinions = model.ensemble.member_scores(model.counts(tray.counted(tray.paste(text)[0].number)))
        (votes,) = voter_of(model.ensemble.method).vote(model.ensemble.voter, opinions)
        return math.log(votes[first] / votes[second])

    marks = [it for it in evidence.marks if it.label == "Music"]
    lost = [lead(whole) - lead(whole[: it.start] + whole[it.end :]) for it in marks]
    assert len(lost) > 3
    assert all(math.isclose(it.strength, own / max(lost), abs_tol=0.01) for it, own in zip(marks, lost, strict=True))


@pytest.mark.parametrize("text", ["?!", "zzzz", "图书馆"])
def test_a_text_without_known_words_can_be_explained(workspace, text):
    (entry,) = workspace.filing.tray.paste(text)
    assert not entry.sure
    assert workspace.filing.tray.explain(entry.number).evidence.text == text
    assert workspace.filing.similar(entry.number) == []
