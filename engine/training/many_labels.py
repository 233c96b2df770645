"""Fitting the neighbour ranker, and testing it on examples that are held out."""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Flags, Integers, Parameters, blocks, one_hot, picked, without_rows
from engine.classifiers.many_labels.meanings import Meanings
from engine.classifiers.many_labels.names import NAMED, Names, name_precision
from engine.classifiers.many_labels.profiles import Profiles
from engine.classifiers.many_labels.reranker import fit_reranker
from engine.classifiers.many_labels.shortlist import (
    CANDIDATES,
    NEIGHBOURS,
    Encoded,
    Shortlist,
    Shortlister,
    label_embeddings,
)
from engine.classifiers.many_labels.side import SideExamples
from engine.evaluation.tree import ClassHierarchy
from engine.features.neighbours import QUERY_FEATURES
from engine.features.text_index import TextIndex
from engine.messages import Message
from engine.parallel import each, release_memory
from engine.progress import SILENT, Progress
from engine.scores import NO_LABEL, Answers
from engine.training.dataset import Dataset
from engine.training.memory import refuse_if_too_large
from engine.training.ranker import TREE_LEVELS, NeighbourRanker, QueryEncoder, Reranking, in_blocks

TESTED = 6000  # examples: enough for the reranker, and for figures within about a point
_FEWEST_TESTED = 2000  # in between, a third of the examples are tested, which takes two folds
_FEWEST_INFORMED = 20  # tested records with side evidence. Fewer could not show what it is worth.
_FOLDS = 6  # at most one part in so many is held out at a time, so the figures are only a little low
# Among few and short texts, a search of half the breadth finds as much. It is whole from so many entries of vectors.
_BROAD_FROM, _LEAST_BREADTH, _FEWEST_CANDIDATES = 2_500_000, 0.5, 2 / 3
_LEARNING = Message("Learning from the examples")
_TESTING = Message("Testing on documents that were set aside")


@dataclass(frozen=True, eq=False)
class Tested:
    """Out-of-sample answers, and the sorted rows that they are for."""

    answers: Answers
    rows: Integers


def fit_ranker(
    dataset: Dataset,
    seed: int = 0,
    progress: Progress = SILENT,
    fold_count: int | None = None,
    texts: TextIndex | None = None,
) -> tuple[NeighbourRanker, Tested, Tested | None]:
    """Return the ranker, its test on texts alone, and that on the records with side evidence among them.

    Only a sample is tested, if there are many. `texts` is an index that has the dataset's documents. The ranker keeps
    all of it, so it must hold only examples.
    """
    encoding, testing, fitting = progress.split(1 if texts else 2, 6, 2)
    folds = _Folds(dataset, texts, encoding)
    count = int(np.clip(len(dataset.heads) // 3, _FEWEST_TESTED, TESTED))
    alone, informed = folds.held_out(count, seed, fold_count or _FOLDS, testing)
    reranking, tested = folds.fit_reranking(alone, seed, True, testing)
    side_reranking, side_tested = folds.fit_reranking(informed, seed, True, testing) if informed else (None, None)
    del alone, informed
    shortlister, encoder = folds.shortlister(np.arange(len(dataset)), fitting.during(_LEARNING)), folds.encoder
    if side_reranking is None:
        shortlister, encoder = replace(shortlister, side=None), replace(encoder, side=None)
    labels, keys = folds.spread(dataset.labels, 0), folds.spread(dataset.keys, -1) if dataset.documents else None
    if keys is not None and shortlister.references is not None:
        keys[shortlister.references] = -1
    agreement = _twin_agreement(dataset) if dataset.names is None else None
    copies = dataset.copies if dataset.documents else None
    ranker = NeighbourRanker(
        dataset.classes, encoder, shortlister, reranking, labels, agreement, keys, copies, side_reranking
    )
    return ranker, tested, side_tested


def held_out_answers(dataset: Dataset, count: int, progress: Progress = SILENT) -> tuple[Answers, Integers]:
    """Return the ranker's out-of-sample answers on up to `count` random rows, and those rows in order."""
    folds = _Folds(replace(dataset, sides=None), None, progress)
    tested = folds.fit_reranking(folds.held_out(count, 0, _FOLDS, progress)[0], 0, False, progress)[1]
    return tested.answers, tested.rows


@dataclass(frozen=True, eq=False)
class _HeldOut:
    """Shortlists that were made from examples that are neither these rows nor their near-copies."""

    shortlist: Shortlist
    rows: Integers
    is_whole: Flags  # false for a row that was given only some of its evidence, to be learned from but not tested

    @classmethod
    def joined(cls, parts: list["_HeldOut"]) -> "_HeldOut":
        rows, is_whole = np.concatenate([part.rows for part in parts]), [part.is_whole for part in parts]
        return cls(Shortlist.joined([part.shortlist for part in parts]), rows, np.concatenate(is_whole))


class _Folds:
    """What all the folds share. The index may have more rows than the dataset; those have no targets."""

    def __init__(self, dataset: Dataset, texts: TextIndex | None, progress: Progress) -> None:
        self._dataset, self._places = dataset, np.arange(len(dataset))  # of the dataset's rows in the index
        if texts:
            self._places = texts.rows_by_key[dataset.keys]
        else:
            refuse_if_too_large(dataset.counts)
            texts = TextIndex.fit(dataset.counts, self._places, self._places, progress)
        self._texts, self._tree = texts, ClassHierarchy.of(dataset.taxonomy, dataset.classes)
        self._spreading = one_hot(self._places, len(texts)).T.tocsr()
        sides, embeddings = dataset.sides, dataset.counts.embeddings
        self._side = SideExamples(self._spreading @ sides.vectors, sides.encoder.widths) if sides else None
        self._index = texts.among(self.spread(self._places, -1) >= 0)
        names = Names.fit(dataset.names) if dataset.names else None
        self.encoder = QueryEncoder(texts.vectorizer, names, sides.encoder if sides else None)
        has_little = sides is None and embeddings is None and dataset.references is None
        self._breadth = float(np.clip(texts.vectors.nnz / _BROAD_FROM, _LEAST_BREADTH, 1)) if has_little else 1.0
        self._meanings = None if embeddings is None else Meanings.fit(embeddings, self._places, len(texts))
        # Of an example, only the labels that it plainly names are needed. The rest would take much memory.
        self._named = names.matches(dataset.counts, NAMED) if names else ()

    def spread(self, values: Integers, others: int) -> Integers:
        """Turn a value for each of the dataset's rows into one for each row of the index."""
        spread = np.full(len(self._texts), others)
        spread[self._places] = values
        return spread

    def shortlister(self, rows: Integers, progress: Progress) -> Shortlister:
        """Fit a shortlister to these rows of the dataset."""
        dataset, texts, embeddings = self._dataset, self._texts, self._dataset.counts.embeddings
        seen = np.bincount(rows, minlength=len(dataset))
        targets = without_rows(dataset.all_targets, seen == 0)
        spread_targets, unseen = self._spreading @ targets, self.spread(seen, 1) == 0
        listed = np.zeros(len(dataset.classes), bool) if dataset.listed is None else dataset.listed
        release_memory()
        return Shortlister(
            self._index if seen.all() else self._index.without(unseen),
            spread_targets,
            Profiles.fit(texts.vectors, spread_targets, texts.vectorizer, progress),
            self._tree.nodes[:, :TREE_LEVELS],
            name_precision(self._named, targets, listed),
            None if embeddings is None else label_embeddings(embeddings, targets),
            share=len(rows) / len(dataset),
            neighbour_count=round(self._breadth * texts.effort * NEIGHBOURS),
            query_features=round(self._breadth * QUERY_FEATURES),
            candidate_count=CANDIDATES if dataset.names else round(max(self._breadth, _FEWEST_CANDIDATES) * CANDIDATES),
            side=self._side and self._side.updated(unseen, self._side.vectors[:0]),
            meanings=self._meanings and self._meanings.updated(unseen, None),
            references=None if dataset.references is None else self.spread(dataset.references * 1, 0) > 0,
        )

    def held_out(self, count: int, seed: int, fold_count: int, progress: Progress) -> tuple[_HeldOut, _HeldOut | None]:
        """Hold out `count` random rows. Return them as texts alone and, if enough have any, with side evidence."""
        rows = np.random.default_rng(seed).permutation(self._dataset.heads)[:count]
        parts = [rows[part] for part in blocks(len(rows), -(-len(self._dataset.heads) // fold_count))]
        # There are several only among few examples, where one fold cannot keep the cores busy.
        folds = each(lambda fold: self._fold(*fold), zip(parts, progress.split(*[1] * len(parts)), strict=True))
        informed = [part for fold in folds for part in fold[1:]]
        is_enough = sum(part.is_whole.sum() for part in informed) >= _FEWEST_INFORMED
        return _HeldOut.joined([fold[0] for fold in folds]), _HeldOut.joined(informed) if is_enough else None

    def fit_reranking(self, held: _HeldOut, seed: int, for_new: bool, progress: Progress) -> tuple[Reranking, Tested]:
        """One network is fitted to each half of the rows, and answers the other half.

        `for_new` says that the answers serve to judge new texts, and not the examples themselves.
        """
        shortlist, rows, columns = held.shortlist, held.rows, list(held.shortlist.columns)
        is_second = np.isin(rows, rows[held.is_whole][1::2])

        def fit(half: Flags) -> Parameters:
            listed = shortlist.take(np.flatnonzero(half))
            right = picked(self._dataset.all_targets[rows[half]], listed.labels.clip(0)) > 0
            offered = listed.labels != NO_LABEL
            return fit_reranker(listed.evidence(columns)[offered], right[offered], seed, progress)

        reranking = Reranking(each(fit, (~is_second, is_second)), columns, self._tree, for_new)
        halves = [np.flatnonzero(held.is_whole & half) for half in (~is_second, is_second)]
        crossed = zip(reranking.networks[::-1], halves, strict=True)
        answers = [replace(reranking, networks=[network]).answers(shortlist.take(half)) for network, half in crossed]
        rows = rows[np.concatenate(halves)]
        return reranking, Tested(Answers.joined(answers).take(np.argsort(rows)), np.sort(rows))

    def _fold(self, rows: Integers, progress: Progress) -> list[_HeldOut]:
        """Return these rows as texts alone, then with all of their side evidence, and then with some of it."""
        fitting, *testing = progress.split(len(self._dataset), *[10 * len(rows)] * (3 if self.encoder.side else 1))
        shortlister = self.shortlister(self._dataset.apart_from(rows), fitting.during(_LEARNING))
        release_memory()
        counts, names = self._dataset.counts.take(rows), self.encoder.names
        texts = Encoded(
            self._texts.vectors[self._places[rows]], names.matches(counts) if names else (), counts.embeddings
        )
        cases = [(texts, np.arange(len(rows)), True)]
        if self.encoder.side and shortlister.side and self._side:
            whole = shortlister.side.known(self._side.vectors[self._places[rows]])
            thin = self.encoder.side.thinned(whole, int(rows[0]))
            sizes, thin_sizes = np.diff(whole.indptr), np.diff(thin.indptr)
            cases.append((replace(texts, side=whole), np.flatnonzero(sizes), True))
            cases.append((replace(texts, side=thin), np.flatnonzero((thin_sizes > 0) & (thin_sizes < sizes)), False))
        return [
            _HeldOut(
                Shortlist.joined(in_blocks(shortlister.shortlist, case.take(chosen), share.during(_TESTING))),
                rows[chosen],
                np.full(len(chosen), is_whole),
            )
            for (case, chosen, is_whole), share in zip(cases, testing, strict=True)
            if len(chosen)
        ]


def _twin_agreement(dataset: Dataset) -> float:
    groups = dataset.row_groups[dataset.rows]
    order = np.argsort(groups, kind="stable")
    if dataset.references is not None:
        order = order[~dataset.references[dataset.rows[order]]]
    firsts = np.flatnonzero(np.diff(groups[order]) == 0)
    firsts = firsts[np.unique(groups[order[firsts]], return_index=True)[1]]  # one pair of each group
    agreeing = dataset.document_labels[order[firsts]] == dataset.document_labels[order[firsts + 1]]
    return float(agreeing.sum() + 1) / (len(agreeing) + 2)
