"""Methods that are ready to use: the recommended one, and the set-ups of three published studies."""

from dataclasses import dataclass

from engine.messages import Message
from engine.training.method import RECOMMENDED, Method


@dataclass(frozen=True)
class Preset:
    title: Message
    help: Message  # one plain sentence
    method: Method


PRESETS = {
    "recommended": Preset(
        Message("Recommended"),
        Message("Blends quick and accurate classifiers; the best choice for most collections."),
        RECOMMENDED,
    ),
    "reliability-vote": Preset(
        Message("Vote by reliability"),
        Message("A published set-up: of three classic classifiers, believes the most reliable on the class it names."),
        Method(("bernoulli-nb", "multinomial-nb", "centroid"), "f1"),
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
