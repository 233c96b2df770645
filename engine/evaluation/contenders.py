"""The methods that are offered for comparison, and what a method is called. It imports no mathematics."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from engine.classifiers.table import CLASSIFIERS, MEMBERS
from engine.features.selectors import DEFAULT_FEATURES, SELECTORS
from engine.messages import Message
from engine.training.method import Method
from engine.training.presets import PRESETS
from engine.voters.table import VOTERS

_USUAL_CLASSIFIERS = ("ridge", "multinomial-nb", "centroid", "knn")
_USUAL_SELECTORS = ("ig", "improved-ig")


@dataclass(frozen=True)
class Contender:
    title: Message
    method: Method


def composition(method: Method) -> Message:
    """All that a method consists of, in one line."""
    if not method.members:
        return Message("No classifier")
    titles = [MEMBERS[name].title for name in method.members]
    text = reduce(lambda first, second: Message("{first} + {second}", first=first, second=second), titles)
    details = [] if method.voter == "none" else [Message("voter: {voter}", voter=VOTERS[method.voter].title)]
    if method.select != "none":
        count, selector = method.features or DEFAULT_FEATURES, SELECTORS[method.select].title
        details.append(Message("{count:,} features by {selector}", count=count, selector=selector))
    elif method.features:
        details.append(Message("{count:,} features a class", count=method.features))
    if method.bagging:
        details.append(Message("{rounds:# round|# rounds} of bagging", rounds=method.bagging))
    if method.boosting:
        details.append(Message("{rounds:# round|# rounds} of boosting", rounds=method.boosting))
    return reduce(lambda first, second: Message("{first}; {second}", first=first, second=second), details, text)


def named(method: Method) -> Contender:
    presets = (preset.title for preset in PRESETS.values() if preset.method == method)
    return Contender(next(presets, composition(method)), method)


def current(method: Method) -> Contender:
    """The corpus's own method, under a name that fits in a list."""
    known = [named(preset.method) for preset in PRESETS.values()] + list(map(alone, CLASSIFIERS))
    return next((it for it in known if it.method == method), Contender(Message("My own choice"), method))


def alone(classifier: str) -> Contender:
    return Contender(CLASSIFIERS[classifier].title, Method((classifier,), "none"))


def with_voter(method: Method, voter: str) -> Contender:
    weights = method.weights if voter == method.voter else ()
    return Contender(
        Message("Voter: {voter}", voter=VOTERS[voter].title), replace(method, voter=voter, weights=weights)
    )


def with_selector(method: Method, selector: str) -> Contender:
    title = named(replace(method, features=None)).title if selector == "none" else SELECTORS[selector].title
    return Contender(title, replace(method, select=selector))


def usual(method: Method) -> list[Contender]:
    return distinct([current(method), named(Method()), *map(alone, _USUAL_CLASSIFIERS)])


def usual_selectors(method: Method) -> tuple[str, ...]:
    return ("none",) if replace(method, select="none").uses_features else _USUAL_SELECTORS


def distinct(contenders: Iterable[Contender]) -> list[Contender]:
    """Each method once, under its first title."""
    found: dict[Method, Contender] = {}
    for contender in contenders:
        found.setdefault(contender.method, contender)
    return list(found.values())
