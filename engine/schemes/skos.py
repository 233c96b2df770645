"""Captions from a SKOS vocabulary, in Turtle, N-Triples or RDF/XML."""

import re
from urllib.parse import unquote

import pyoxigraph

from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode
from engine.records.marcxml import xml_text

_SKOS = "http://www.w3.org/2004/02/skos/core#"


def read_skos(data: bytes, language: str, progress: Progress) -> list[tuple[str, str]]:
    """Each concept's notation and its preferred label: in `language`, else in English, else in any."""
    is_xml = re.match(r"\s*<(\?xml|!|[\w.-]+:RDF\s)", decode(data[:200]))
    text = re.sub(r"^\s*<\?xml[^>]*>", "", xml_text(data)) if is_xml else decode(data)
    if re.search(r"""<!ENTITY\s+\S+\s+("[^"]*&\w|'[^']*&\w)""", text):  # these can multiply without bound
        raise InvalidInput(Message("This file nests XML entities. Save the vocabulary as Turtle."))
    notations: dict[str, list[str]] = {}
    labels: dict[str, dict[str, str]] = {}
    syntax = pyoxigraph.RdfFormat.RDF_XML if is_xml else pyoxigraph.RdfFormat.TURTLE
    try:
        for done, triple in enumerate(pyoxigraph.parse(text, syntax, base_iri="urn:captions", lenient=True)):
            if done % 5000 == 0:
                progress.step(Message("Reading captions"))
            if isinstance(literal := triple.object, pyoxigraph.Literal):
                if triple.predicate.value == _SKOS + "notation":
                    notations.setdefault(str(triple.subject), []).append(literal.value)
                elif triple.predicate.value == _SKOS + "prefLabel":
                    tongue = (literal.language or "").partition("-")[0]
                    labels.setdefault(str(triple.subject), {}).setdefault(tongue, literal.value)
    except SyntaxError as error:
        raise InvalidInput(Message("This is not valid Turtle or RDF/XML ({cause}).", cause=error.msg)) from error
    if not notations:  # then a concept's address ends in its number
        notations = {concept: [unquote(re.split("[/#:]", concept.rstrip("/>"))[-1])] for concept in labels}
    return [
        (notation, names.get(language) or names.get("en") or next(iter(names.values())))
        for concept, names in labels.items()
        for notation in notations.get(concept, [])
    ]
