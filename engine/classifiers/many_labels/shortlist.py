"""The few labels that a text may have, each with the evidence for it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from engine.arrays import (
    Flags,
    Floats,
    Integers,
    column_counts,
    largest_in_rows,
    one_hot,
    per_entry,
    picked,
    unit_length,
    widened,
    with_values,
    without_rows,
)
from engine.classifiers.many_labels.local_ridge import local_ridge
from engine.classifiers.many_labels.profiles import Profiles
from engine.features.neighbour_index import NeighbourIndex, search_features
from engine.features.vectorizer import Vectorizer
from engine.progress import Progress
from engine.scores import TopK

NEIGHBOURS, CANDIDATES = 128, 48
_LEADERS = 12  # of the candidates, whose usual companions gain
NAMED = 0.6  # a text names a label if it has this much of the name


@dataclass(frozen=True, eq=False)
class Encoded:
    """Texts in the forms that the evidence is worked out from. No example's labels play a part in them."""

    vectors: csr_array
    name_matches: tuple[csr_array, ...]  # texts × labels, for the title and the whole text; none for class numbers
    embeddings: Floats | None

    def __len__(self) -> int:
        return int(self.vectors.shape[0])

    def take(self, rows: Integers | slice) -> "Encoded":
        embeddings = None if self.embeddings is None else self.embeddings[rows]
        return Encoded(self.vectors[rows], tuple(matches[rows] for matches in self.name_matches), embeddings)


@dataclass(frozen=True, eq=False)
class Shortlist:
    labels: Integers  # texts × CANDIDATES, padded with NO_LABEL
    evidence: Floats  # texts × CANDIDATES × inputs of the reranker
    neighbours: TopK

    @classmethod
    def joined(cls, parts: list["Shortlist"]) -> "Shortlist":
        labels, evidence = (
            np.concatenate([part.labels for part in parts]),
            np.concatenate([part.evidence for part in parts]),
        )
        return Shortlist(labels, evidence, TopK.joined([part.neighbours for part in parts]))

    def take(self, rows: Integers) -> "Shortlist":
        return Shortlist(self.labels[rows], self.evidence[rows], self.neighbours.take(rows))


@dataclass(frozen=True, eq=False)
class Shortlister:
    index: NeighbourIndex
    targets: csr_array  # examples × labels
    profiles: Profiles
    ancestors: Integers  # labels × the top levels of their tree, as numbers of nodes; no column without a tree
    # For each kind of name match and each label, how often a text that names it has it. 0 if it may not be matched.
    name_precision: Floats
    label_embeddings: Floats | None
    share: float = 1.0  # of the corpus that the examples are, so that a label is as frequent in a fold as in the whole
    neighbour_count: int = NEIGHBOURS

    @classmethod
    def fit(
        cls,
        examples: Encoded,
        index: NeighbourIndex,
        targets: csr_array,
        vectorizer: Vectorizer,
        ancestors: Integers,
        listed: Flags,
        progress: Progress,
    ) -> Self:
        """Rows without targets are ignored. A label without examples is suggested by its name only if `listed`."""
        is_example, sizes = np.diff(targets.indptr) > 0, column_counts(targets)
        named = [without_rows(matches > NAMED, ~is_example) for matches in examples.name_matches]
        precision = [(column_counts(found.multiply(targets)) + 0.3) / (column_counts(found) + 1.5) for found in named]
        embeddings = examples.embeddings
        if embeddings is not None:
            mean = embeddings.mean(axis=0, where=is_example[:, None])
            embeddings = unit_length(targets.T @ embeddings - np.outer(targets.sum(axis=0), mean))
        return cls(
            index,
            targets,
            Profiles.fit(examples.vectors, targets, vectorizer, progress),
            ancestors,
            (np.reshape(precision, (len(named), len(sizes))) * (listed | (sizes > 0))).astype(np.float32),
            embeddings,
        )

    def updated(
        self, dropped: Flags, vectors: csr_array, targets: csr_array, vectorizer: Vectorizer, ancestors: Integers
    ) -> Self:
        """Drop some examples, and add others. Their `targets` may have more labels."""
        label_count, embeddings = targets.shape[1], self.label_embeddings
        added = label_count - self.targets.shape[1]
        return replace(
            self,
            index=replace(self.index.hiding(dropped), added=vectors),
            targets=vstack([widened(without_rows(self.targets, dropped), label_count), targets], format="csr"),
            profiles=self.profiles.updated(vectors, targets, vectorizer),
            ancestors=ancestors,
            name_precision=np.pad(self.name_precision, [(0, 0), (0, added)]),
            label_embeddings=None if embeddings is None else np.pad(embeddings, [(0, added), (0, 0)]),
        )

    def compacted(self) -> Self:
        return replace(self, index=self.index.compacted(np.diff(self.targets.indptr) > 0))

    def shortlist(self, texts: Encoded) -> Shortlist:
        vectors, profiles = texts.vectors, self.profiles
        neighbours, weights = local_ridge(self.index, vectors, self.index.nearest(vectors, self.neighbour_count))
        cosines = neighbours.values
        ridge, wide, close, closest = (
            TopK(neighbours.labels, values).sparse(self.targets.shape[0])
            for values in (weights, _shares(cosines), _shares(cosines**3), cosines**4)
        )
        # Each source of labels, and how far it decides the shortlist.
        sources = [
            (ridge @ self.targets, 1.0),
            (close @ self.targets, 0.5),
            (wide @ self.targets, 0.0),
            (closest @ self.targets, 0.0),
            (largest_in_rows(search_features(vectors) @ profiles.centroids, 2 * CANDIDATES), 0.3),
            (largest_in_rows(profiles.word_votes(vectors), 2 * CANDIDATES), 0.3),
        ]
        rough = sum(_of_the_best(scores) * weight for scores, weight in sources if weight)
        for matches, precision in zip(texts.name_matches, self.name_precision, strict=True):
            rough += with_values(matches, matches.data**3 * precision[matches.indices])
        candidates = TopK.of_sparse(largest_in_rows(rough, CANDIDATES), CANDIDATES)
        labels = candidates.labels.clip(0)

        scores = [candidates.values, *(picked(scores, labels) for scores, _ in sources)]
        leaders = TopK(candidates.labels, candidates.values**2).first(_LEADERS).sparse(self.targets.shape[1])
        scores.append(picked(leaders @ profiles.companions, labels))
        scores += [picked(matches, labels) for matches in texts.name_matches]
        if profiles.pair_associations is not None:
            scores += [*profiles.associated(vectors, labels), picked(close @ self._shared_targets, labels)]
        plain = [self._log_frequencies[labels], *(precision[labels] for precision in self.name_precision)]
        if self.ancestors.size:
            nodes = self.ancestors[labels].reshape(len(texts), -1)
            for votes in (ridge, close):
                scores += np.unstack(picked(votes @ self._node_targets, nodes).reshape(*labels.shape, -1), axis=2)
            plain += np.unstack(self._node_log_frequencies[nodes].reshape(*labels.shape, -1), axis=2)
        topics = profiles.topics(vectors)
        likeness = [_dots(rows, profiles.label_topics[labels]) for rows in (topics, unit_length(topics))]
        if texts.embeddings is not None and self.label_embeddings is not None:
            likeness.append(_dots(texts.embeddings, self.label_embeddings[labels]))
        of_text = cosines[:, 0], cosines[:, 9], weights.sum(axis=1), np.log1p(np.diff(vectors.indptr))
        roots = [np.sign(values) * np.sqrt(np.abs(values)) for values in scores]
        columns = [
            *roots,
            *(values / (values.max(axis=1, keepdims=True).clip(0) + 1e-2) for values in roots),
            *likeness,
            *(values - values.max(axis=1, keepdims=True) for values in likeness),
            *plain,
            *(values[:, None] for values in of_text),
            np.log1p(np.arange(CANDIDATES)),
        ]
        return Shortlist(candidates.labels, np.stack(np.broadcast_arrays(*columns), axis=2, dtype="f4"), neighbours)

    @cached_property
    def _log_frequencies(self) -> Floats:
        return np.log1p(column_counts(self.targets) / self.share)

    @cached_property
    def _shared_targets(self) -> csr_array:
        """An example's labels share one vote."""
        return with_values(self.targets, self.targets.data / per_entry(self.targets, np.diff(self.targets.indptr)))

    @cached_property
    def _node_targets(self) -> csr_array:
        """Examples × nodes: 1 where one of an example's labels lies under the node."""
        under = self.targets @ sum(one_hot(nodes, self.ancestors.max() + 1) for nodes in self.ancestors.T)
        return with_values(under, np.minimum(under.data, 1))

    @cached_property
    def _node_log_frequencies(self) -> Floats:
        return np.log1p(column_counts(self._node_targets) / self.share)


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / (weights.sum(axis=1, keepdims=True) + np.float32(1e-9))
    return shares


def _of_the_best(scores: csr_array) -> csr_array:
    """Return the positive scores as shares of their row's best."""
    best = scores.max(axis=1).toarray().clip(1e-9)  # first, since it may put the entries in another order
    return with_values(scores, scores.data.clip(0) / per_entry(scores, best))


def _dots(rows: Floats, candidates: Floats) -> Floats:
    products: Floats = (candidates @ rows[:, :, None])[:, :, 0]
    return products
