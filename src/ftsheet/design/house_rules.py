"""The catalogue that a design is judged by: its edition, with the files that it includes and its options."""

from collections.abc import Iterable

from ftsheet.design.documents import MAX_CHAIN, Library
from ftsheet.design.model import Document, DocumentKey
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, refuse
from ftsheet.rules.catalogue import Catalogue, edition
from ftsheet.rules.rule_files import merge_rules
from ftsheet.source.coercion import key_value
from ftsheet.source.nodes import Node

COMMAND_LINE = Place("command line")


class HouseRules:
    """Merges house-rules files into an edition's catalogue, and remembers each merge."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._merged: dict[tuple[Catalogue, DocumentKey], tuple[Catalogue, list[Problem]]] = {}

    def catalogue(
        self, edition_name: str, includes: Iterable[Node], options: Iterable[Node], problems: list[Problem]
    ) -> Catalogue:
        """Return an edition with these files merged in and these options chosen. Faults are added to `problems`."""
        documents: dict[DocumentKey, Document] = {}
        self._gather(includes, (), documents, problems)
        catalogue = self._merge(edition(edition_name), documents.values(), problems)
        for option in options:
            try:
                catalogue = catalogue.with_options([option.value])
            except InputError as failure:
                problems += failure.at(_written_at(option))
        return catalogue

    def check(self, document: Document, edition_name: str) -> tuple[Catalogue, list[Problem]]:
        """Merge a rules file into an edition with no design, and return the result and its faults."""
        problems: list[Problem] = []
        documents: dict[DocumentKey, Document] = {}
        self._gather(_includes_of(document), (document.key,), documents, problems)
        return self._merge(edition(edition_name), [*documents.values(), document], problems), problems

    def _gather(
        self,
        includes: Iterable[Node],
        chain: tuple[DocumentKey, ...],
        documents: dict[DocumentKey, Document],
        problems: list[Problem],
    ) -> None:
        """Collect each rules document once, after those that it includes."""
        for include in includes:
            try:
                for document in self._documents_of(include):
                    if document.key in chain:
                        raise refuse(
                            "cycle",
                            f"{quote(include.text)} includes this file in turn; remove one of the two `include` lines",
                        )
                    if len(chain) >= MAX_CHAIN:
                        raise refuse("too-deep", f"a chain of more than {MAX_CHAIN} `include` links; shorten it")
                    if document.key not in documents:
                        self._gather(_includes_of(document), (*chain, document.key), documents, problems)
                        documents[document.key] = document
            except InputError as failure:
                problems += failure.at(_written_at(include))

    def _documents_of(self, include: Node) -> list[Document]:
        """Return the rules documents in the file that an `include` names."""
        documents = self._library.documents(self._library.locate(include.text, _written_at(include)))
        if rules := [document for document in documents if document.kind == "rules"]:
            return rules
        if documents[0].kind is None:
            raise InputError(*documents[0].problems)
        raise refuse("wrong-kind", f"{quote(include.text)} is not house rules; give it the line `kind: rules`")

    def _merge(self, catalogue: Catalogue, documents: Iterable[Document], problems: list[Problem]) -> Catalogue:
        for document in documents:
            key = (catalogue, document.key)
            if key not in self._merged:
                found = list(document.problems)
                self._merged[key] = (merge_rules(catalogue, self._library.validated(document, found), found), found)
            catalogue, found = self._merged[key]
            problems += found
        return catalogue


def from_command_line(texts: Iterable[str]) -> tuple[Node, ...]:
    """Return options or includes that were given with a request, as nodes like those of a file."""
    return tuple(Node(text, COMMAND_LINE, text) for text in texts)


def _written_at(node: Node) -> Place | None:
    """Return where a node is in a file, or None if it came with the request."""
    return None if node.place == COMMAND_LINE else node.place


def _includes_of(document: Document) -> list[Node]:
    """Return the files that a rules document includes, read before the document is validated."""
    node = key_value(document.node, "include") or key_value(document.node, "includes")
    if node is None:
        return []
    items = node.value if isinstance(node.value, list) else [node]
    return [item for item in items if item.text]
