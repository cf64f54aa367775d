"""Has a second process parse and validate a long list of files, while this one costs the ships that it has so far."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ftsheet.construction.loader import Loader
from ftsheet.design.documents import DESIGN_KINDS, ENDINGS, Library, Reference, documents_in
from ftsheet.design.model import Document, Loaded
from ftsheet.jobs.processes import count_useful_processes, map_in_workers
from ftsheet.messages.problems import InputError, Problem
from ftsheet.source.validation import validate_document


def load_reading_ahead(
    loader: Loader, arguments: Sequence[str], cores: int, meanwhile: Callable[[], object], *, fleets_in_folders: bool
) -> Iterator[Loaded]:
    """Yield just what `loader.load` does. If a worker is started, `meanwhile` is called while that gets ready."""
    loaded = loader.load(arguments, fleets_in_folders=fleets_in_folders)
    references = _list_users_files(loader.library, arguments)
    if count_useful_processes(len(references), cores) < 2:
        yield from loaded
        return
    with map_in_workers(_read_and_validate, references, 1) as results:
        loader.library.read_file = _FilesReadAhead(references, results).take
        try:
            meanwhile()
            yield from loaded
        finally:
            loader.library.read_file = documents_in


class _FilesReadAhead:
    """The worker's results, which come in the order of `references` but may be wanted in any."""

    def __init__(self, references: list[Reference], results: Iterator[list[Document]]) -> None:
        self._expected = set(references)
        self._coming = zip(references, results, strict=True)
        self._arrived: dict[Reference, list[Document]] = {}

    def take(self, reference: Reference) -> list[Document]:
        """Return a file's documents. One that the worker was not given, or could not read, is read here."""
        while reference in self._expected and reference not in self._arrived:
            other, documents = next(self._coming)
            self._arrived[other] = documents
        return self._arrived.get(reference) or documents_in(reference)


def _list_users_files(library: Library, arguments: Sequence[str]) -> list[Reference]:
    references = []
    for argument in arguments:
        # The loader reports a bad argument, in its turn.
        with suppress(InputError):
            references += library.expand(argument)
    return [each for each in references if not each.stock_id and each.path.suffix.lower() in ENDINGS]


def _read_and_validate(reference: Reference) -> list[Document]:
    """Return a file's documents, with its designs validated; or none if it cannot be read."""
    try:
        return [_validate_design(document) for document in documents_in(reference)]
    except InputError:
        return []


def _validate_design(document: Document) -> Document:
    """Return a faultless design as validated. Any other document is left for the loader, which reports its faults."""
    if document.kind not in DESIGN_KINDS:
        return document
    problems: list[Problem] = []
    node = validate_document(document.node, document.schema, problems)
    return document if problems else document._replace(node=node, is_known_valid=True)
