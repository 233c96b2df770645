"""Finding each document's most similar ones, in time that grows no faster than the corpus."""

import numpy as np
from scipy.sparse import csr_array, vstack

from engine.arrays import blocks, column_counts, per_entry, top_products, with_values
from engine.parallel import each
from engine.progress import Progress

_PRODUCTS_A_DOCUMENT = 20_000
_PRODUCTS_FOR_FREE = 300_000_000  # so that a small corpus is searched exactly
_DOCUMENTS_AT_ONCE = 500


def postings(vectors: csr_array) -> csr_array:
    """D × n. The commonest terms cost the most and say the least, so they are left out as far as time requires."""
    frequencies = column_counts(vectors)
    ascending = np.sort(frequencies)
    budget = max(_PRODUCTS_FOR_FREE, _PRODUCTS_A_DOCUMENT * vectors.shape[0])
    commonest = ascending[np.cumsum(ascending**2) <= budget].max(initial=1)
    kept = with_values(vectors, vectors.data * (frequencies <= commonest)[vectors.indices])
    kept.eliminate_zeros()
    return kept.T.tocsr()


def nearest(
    vectors: csr_array, among: csr_array, count: int, progress: Progress, others_only: bool = False
) -> csr_array:
    """Each row's `count` largest products with the documents of the postings `among`, largest first.

    With `others_only` the rows are those documents themselves, and none is its own neighbour.
    """

    def search(part: slice) -> csr_array:
        progress.check()
        return top_products(vectors[part], among, count + others_only)

    if not vectors.shape[0]:
        return csr_array((0, among.shape[1]), dtype=np.float32)
    graph = vstack(each(search, blocks(vectors.shape[0], _DOCUMENTS_AT_ONCE)), format="csr")
    if others_only:
        graph.data[graph.indices == per_entry(graph, np.arange(graph.shape[0]))] = 0
        graph.eliminate_zeros()
        graph.data[np.arange(graph.nnz) - per_entry(graph, graph.indptr[:-1]) >= count] = 0
        graph.eliminate_zeros()
    return graph
