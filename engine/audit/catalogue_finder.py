"""Finds wrong class numbers in a catalogue, by the whole numbers of each record's nearest neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest

import numpy as np

from engine.arrays import Integers, blocks, row_sums
from engine.audit.catalogue_ranking import Votes, count_votes, rank_catalogue
from engine.audit.contrast import EXAMPLES_A_SIDE, leanings
from engine.audit.label_tree import BRANCH_DEPTH, LabelTree
from engine.audit.ranking import NO_TWIN, nearest_keys
from engine.contents.contents import Contents
from engine.contents.similarity import Neighbour, Similarity, neighbours_of
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.features.neighbour_index import NeighbourIndex, postings_for_all
from engine.features.vectorizer import Vectorizer
from engine.messages import Message
from engine.parallel import each
from engine.progress import Progress
from engine.scores import NO_LABEL, TopK
from engine.training.dataset import Dataset
from engine.training.evidence import RANKED, SIMILAR, Evidence, WordMark, marks_for
from engine.training.prediction import Suggestion

_NEIGHBOURS, _KEPT_NEIGHBOURS = 64, 12
_IDLE_WEIGHT = 0.01  # of the vote goes to nobody, so that distant neighbours prove little
_RECORDS_AT_ONCE = 1000
_FEWEST_WORDS = 4  # a shorter text, such as "Annual report", does not identify a work
_TITLE_LETTERS = 16
_NEIGHBOUR_WEIGHT = 3  # among the examples from which the marked words are taken
_FEWEST_EXAMPLES = 10  # from which the marked words are taken
_COMPARING = Message("Comparing each document with the others")


class CatalogueFinder:
    def __init__(
        self, dataset: Dataset, corpus: Corpus, contents: Contents, similarity: Similarity, progress: Progress
    ) -> None:
        self._corpus, self._contents, self._similarity = corpus, contents, similarity
        self._documents = documents = dataset.documents
        self._tree = tree = LabelTree([_whole_labels(document) for document in documents], corpus.taxonomy)
        confirmed = np.array([document.state is LabelState.CONFIRMED for document in documents])
        groups = np.arange(len(dataset)) if dataset.groups is None else dataset.groups
        votes, self._neighbours = _ask_neighbours(dataset, groups, tree, progress)
        ranking = rank_catalogue(tree, votes, _works(dataset, groups[dataset.rows]), confirmed)
        self.ranking = replace(ranking, neighbours=self._neighbours)
        self._members = tree.under.T.tocsr()  # nodes × records

    def evidence(self, document: Document, place: int | None, sides: Sequence[str], progress: Progress) -> Evidence:
        if place is None:
            similar = tuple(self._similarity.nearest(document.key, _KEPT_NEIGHBOURS, progress))
        else:
            twin = self.ranking.twins[place]
            editions = [] if twin == NO_TWIN else [(self._documents[twin].key, 1.0)]
            similar = neighbours_of(self._corpus, editions + nearest_keys(self._neighbours, place, self._documents))
        votes: dict[str, float] = defaultdict(float)
        for neighbour in similar:
            for label in _whole_labels(self._corpus.document(neighbour.key)):
                votes[label] += neighbour.similarity**2
        total, best = sum(votes.values()), nlargest(RANKED, votes, key=votes.__getitem__)
        ranked = tuple(Suggestion(label, votes[label] / total) for label in best)
        text, marks = self._contents.reading(document.key, progress).text, tuple[WordMark, ...]()
        if len(sides) == 2:
            words = self._telling_words(document, place, (sides[0], sides[1]), similar, progress)
            marks = marks_for(text, words, (sides[0], sides[1]), self._contents.text_settings)
        return Evidence(document.key, text, ranked, tuple(sides), marks, similar[:SIMILAR])

    def _telling_words(
        self,
        document: Document,
        place: int | None,
        sides: tuple[str, str],
        near: Sequence[Neighbour],
        progress: Progress,
    ) -> dict[str, float]:
        """Weigh the words of each side against the other. One that is as common in the whole catalogue is left out."""
        taxonomy, contents, groups = self._tree.taxonomy, self._contents, []
        for label, rival in (sides, sides[::-1]):
            branch = taxonomy.at_depth(label, BRANCH_DEPTH)
            alike = [self._corpus.document(neighbour.key) for neighbour in near]
            alike = [other for other in alike if taxonomy.is_within(other.full_label or "", branch)]
            groups.append(alike * _NEIGHBOUR_WEIGHT + self._examples(label, rival, place))
        anyone = list(filter(None, (self._corpus.get(other.key) for other in self._documents[:EXAMPLES_A_SIDE])))
        special = [leanings(document, group, anyone, contents, progress) for group in groups]
        words = leanings(document, groups[0], groups[1], contents, progress)
        return {word: leaning for word, leaning in words.items() if special[leaning < 0].get(word, 0) > 0}

    def _examples(self, label: str, rival: str, without: int | None) -> list[Document]:
        """Return some records under `label`, or under the nearest class above it that has enough."""
        taxonomy, places = self._tree.taxonomy, np.zeros(0, np.int32)
        rivals = self._members_of("" if taxonomy.is_within(label, rival) else rival)
        for name in reversed(taxonomy.path(label)):
            if len(places) < _FEWEST_EXAMPLES:
                members = self._members_of(name)
                places = members[~np.isin(members, rivals) & (members != without)][:EXAMPLES_A_SIDE]
        return list(filter(None, (self._corpus.get(self._documents[place].key) for place in places.tolist())))

    def _members_of(self, name: str) -> Integers:
        node = self._tree.nodes.get(name)
        members: Integers = self._members[[] if node is None else [node]].indices
        return members


def _ask_neighbours(
    dataset: Dataset, groups: Integers, tree: LabelTree, progress: Progress
) -> tuple[list[Votes], TopK]:
    """Return the votes on each block of documents, and each document's nearest ones. The index is not kept."""
    indexing, searching = (part.during(_COMPARING) for part in progress.split(1, 5))
    vectors = Vectorizer.fit(dataset.counts).transform(dataset.counts, indexing)
    index = NeighbourIndex.of(vectors, length=postings_for_all(len(dataset)))
    total, voters = len(dataset.documents), dataset.representatives.astype(np.int32)  # copies have one vote
    count = int(np.clip(len(dataset) ** 0.5, _KEPT_NEIGHBOURS, _NEIGHBOURS))  # a small catalogue has few alike

    def vote(part: slice) -> tuple[Votes, TopK]:
        searching.advance(part.start / total)
        rows = dataset.rows[part]
        near = index.nearest(vectors[rows], count)
        vouches = (near.labels != NO_LABEL) & (groups[near.labels] != groups[rows, None])
        near = TopK(np.where(vouches, voters[near.labels], NO_LABEL), near.values * vouches)
        weights = near.values**2 / (np.square(near.values).sum(axis=1, keepdims=True) + _IDLE_WEIGHT)
        votes = count_votes(tree, np.arange(part.start, part.stop), TopK(near.labels, weights).sparse(total))
        return votes, near.sorted().first(_KEPT_NEIGHBOURS)

    votes, nearest = zip(*each(vote, blocks(total, _RECORDS_AT_ONCE)), strict=True)
    return list(votes), TopK.joined(list(nearest))


def _works(dataset: Dataset, groups: Integers) -> Integers:
    """Return for each document the place of the first of its work: a near-copy whose title begins alike.

    The title matters because the volumes of a series often share one blurb.
    """
    works, firsts = np.arange(len(groups)), dict[tuple[object, ...], int]()
    is_telling = row_sums(dataset.counts.matrix)[dataset.rows] >= _FEWEST_WORDS
    for place in np.flatnonzero(is_telling & (np.bincount(groups)[groups] > 1)).tolist():
        document = dataset.documents[place]
        title = "".join(filter(str.isalnum, document.name.casefold()))[:_TITLE_LETTERS] if document.source else ""
        works[place] = firsts.setdefault((groups[place], title), place)
    return works


def _whole_labels(document: Document) -> tuple[str, ...]:
    """A file's class is its folder at the chosen depth. A record is judged by its whole numbers at any depth."""
    if document.source is None:
        return (document.label,) if document.label else ()
    return document.full_labels
