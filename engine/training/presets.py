"""Methods that are ready to use: the recommended one, and the set-ups of three published studies."""

from dataclasses import dataclass

from engine.messages import Message
from engine.training.method import RECOMMENDED, Method


@dataclass(frozen=True)
class Preset:
    title: Message
    help: Message  # one plain sentence
    method: Method


_CLASSIC = ("bernoulli-nb", "multinomial-nb", "centroid")  # MVC, MMC and S_VSM in the study

PRESETS = {
    "recommended": Preset(
        Message("Recommended"),
        Message("Blends quick and accurate classifiers; the best choice for most collections."),
        RECOMMENDED,
    ),
    "majority-vote": Preset(
        Message("Majority vote (Voter_1)"),
        Message("A published set-up: three classic classifiers vote, and the most votes win."),
        Method(_CLASSIC, "majority"),
    ),
    "weighted-vote": Preset(
        Message("Weighted vote (Voter_2)"),
        Message("A published set-up: averages three classic classifiers with the weights 50, 30 and 20."),
        Method(_CLASSIC, "weighted", weights=(50.0, 30.0, 20.0)),
    ),
    "precision-vote": Preset(
        Message("Vote by precision (PC_Voter)"),
        Message("A published set-up: of three classic classifiers, believes the most precise on the class it names."),
        Method(_CLASSIC, "precision"),
    ),
    "recall-vote": Preset(
        Message("Vote by recall (RC_Voter)"),
        Message(
            "A published set-up: of three classic classifiers, believes the one with the best recall on its class."
        ),
        Method(_CLASSIC, "recall"),
    ),
    "reliability-vote": Preset(
        Message("Vote by F1 (F1C_Voter)"),
        Message("A published set-up: of three classic classifiers, believes the one with the best F1 on its class."),
        Method(_CLASSIC, "f1"),
    ),
    "class-specific": Preset(
        Message("Each class’s own words"),
        Message("A published set-up: naive Bayes in which each class keeps its own 1,000 most telling words."),
        Method(("ef-mnb",), "none", features=1000),
    ),
    "improved-gain": Preset(
        Message("Neighbours on chosen words"),
        Message("A published set-up: nearest neighbours on 1,000 words chosen by improved information gain."),
        Method(("knn",), "none", "improved-ig", 1000),
    ),
}
