"""Prints a separate book for each of several fleets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.design.model import Fleet, Loaded, Other
from ftsheet.exchange.file_names import UniqueNames
from ftsheet.jobs.books import BookFormat, make_book
from ftsheet.jobs.printing import Printable, PrintRequest, PrintResult, Progress, no_progress
from ftsheet.messages.problems import error, has_errors


def make_each_book(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    folder: Path,
    request: PrintRequest,
    progress: Progress = no_progress,
    file_format: BookFormat = "pdf",
) -> PrintResult:
    """Write a book into `folder` for each fleet among the documents. One that fails does not stop the rest.

    Designs are passed over. A file that cannot be read far enough to tell its kind may be a fleet, so it has failed.
    """
    loaded = list(documents)
    fleets = [document for document in loaded if isinstance(document, Fleet)]
    unread = [document for document in loaded if isinstance(document, Other) and document.kind is None]
    if not fleets and not unread:
        return PrintResult((error("empty", "there is no fleet here; name a folder with files of `kind: fleet`"),))
    results = [PrintResult(document.problems, failed=(document.origin.file,)) for document in unread]
    for fleet, stem in zip(fleets, _choose_stems(fleets), strict=True):
        file = folder / f"{stem}.{file_format}"
        result = make_book([fleet], loader, stem, file, None, request, progress, file_format)
        results.append(result._replace(failed=(fleet.origin.file,)) if has_errors(result.problems) else result)
    return PrintResult(
        problems=tuple(dict.fromkeys(problem for result in results for problem in result.problems)),
        files=tuple(file for result in results for file in result.files),
        ship_count=sum(result.ship_count for result in results),
        page_count=sum(result.page_count for result in results),
        could_force=any(result.could_force for result in results),
        failed=tuple(dict.fromkeys(file for result in results for file in result.failed)),
        counts_classes=all(result.counts_classes for result in results if result.files),
    )


def _choose_stems(fleets: Sequence[Fleet]) -> list[str]:
    """Name each book for its fleet's file; and for that file's folder too, where two files have one name."""
    uses = Counter(fleet.origin.stem.casefold() for fleet in fleets)
    taken = UniqueNames()
    stems = []
    for fleet in fleets:
        stem = fleet.origin.stem
        if uses[stem.casefold()] > 1:
            stem = f"{Path(fleet.origin.file).resolve().parent.name}-{stem}"
        stems.append(taken.claim(stem))
    return stems
