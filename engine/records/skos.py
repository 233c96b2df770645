"""The concepts of a SKOS vocabulary, in Turtle, N-Triples or RDF/XML."""

import re
from dataclasses import dataclass, field
from pathlib import PurePath

from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import Progress
from engine.records.file import RecordFile

_SKOS = "http://www.w3.org/2004/02/skos/core#"
_SUFFIXES = (".ttl", ".turtle", ".n3", ".nt", ".rdf", ".xml", ".skos", ".owl")
_DEPRECATED, _TYPE = "http://www.w3.org/2002/07/owl#deprecated", "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"


@dataclass(slots=True)
class SkosConcept:
    notations: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)  # the preferred one in each language
    alternatives: list[tuple[str, str]] = field(default_factory=list)  # each with its language first
    broader: str | None = None
    is_usable: bool = True  # as a subject: neither withdrawn, nor a group or the scheme itself

    def label(self, language: str) -> str:
        return self.labels.get(language) or self.labels.get("en") or next(iter(self.labels.values()))


def is_skos(file: RecordFile) -> bool:
    return PurePath(file.name).suffix.lower() in _SUFFIXES or b"/skos/core#" in file.head[:4000]


def read_skos(file: RecordFile, progress: Progress) -> dict[str, SkosConcept]:
    """Return the concepts that have a preferred label, by their addresses."""
    import pyoxigraph

    text = re.sub(r"^\ufeff?\s*(<\?xml[^>]*>)?", "", whole := file.text())
    is_xml = re.match(r"\ufeff?\s*<(\?xml|!|[\w.-]+:RDF\s)", whole)
    if is_xml and re.search(r"""<!ENTITY\s+\S+\s+("[^"]*&\w|'[^']*&\w)""", text):  # these can multiply without bound
        raise InvalidInput(Message("This file nests XML entities. Save the vocabulary as Turtle."))
    concepts: dict[str, SkosConcept] = {}
    syntax = pyoxigraph.RdfFormat.RDF_XML if is_xml else pyoxigraph.RdfFormat.TURTLE
    try:
        for done, triple in enumerate(pyoxigraph.parse(text, syntax, base_iri="urn:captions", lenient=True)):
            if done % 5000 == 0:
                progress.step(Message("Reading {name}", name=file.name))
            value, address = getattr(triple.object, "value", ""), getattr(triple.subject, "value", "")
            language = (getattr(triple.object, "language", None) or "").partition("-")[0]
            concept = concepts.get(address) or concepts.setdefault(address, SkosConcept())
            _note(concept, triple.predicate.value.removeprefix(_SKOS), value, language)
    except SyntaxError as error:
        raise InvalidInput(Message("This is not valid Turtle or RDF/XML ({cause}).", cause=error.msg)) from error
    return {address: concept for address, concept in concepts.items() if concept.labels}


def _note(concept: SkosConcept, predicate: str, value: str, language: str) -> None:
    if predicate == "notation":
        concept.notations.append(value)
    elif predicate == "prefLabel":
        concept.labels.setdefault(language, value)
    elif predicate in ("altLabel", "hiddenLabel"):
        concept.alternatives.append((language, value))
    elif predicate == "broader":
        concept.broader = concept.broader or value
    elif (predicate, value) in ((_DEPRECATED, "true"), (_TYPE, f"{_SKOS}Collection"), (_TYPE, f"{_SKOS}ConceptScheme")):
        concept.is_usable = False
