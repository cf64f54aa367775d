"""A draft's sheet, a fleet's book and a game's pack, as files to download or as pictures of their pages."""

import io
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ftsheet.construction.ship import build, require_costed
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Design, Fleet
from ftsheet.design.named_files import named_path
from ftsheet.drawing.png import draw_pdf_pages
from ftsheet.exchange.file_names import slug
from ftsheet.jobs.authors_files import find_description_faults, read_authors_files
from ftsheet.jobs.books import make_book
from ftsheet.jobs.packs import make_pack
from ftsheet.jobs.printing import PrintRequest, PrintResult
from ftsheet.messages.problems import InputError, Problem, errors_in, refuse
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Picture, walk_elements
from ftsheet.web import sheets
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.drafts import Draft, read_draft
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.recording_library import refuse_unserved

MAX_SHIPS = 300

_PAGES_SHOWN = 8
_PAGE_WIDTH = 640
"""The width of a page's picture, in pixels."""


def print_draft(index: DesignIndex, form: Form) -> Answer:
    """Return a file's `name` and `content`; or for the `format` `preview`, its first `pages`. Bytes are in base 64.

    The `format` `pack` is for a scenario, or for a game `against` another fleet. A ship that breaks a rule
    is printed, and its sheet says so.
    """
    draft, file_format = read_draft(index, form), form.text("format") or "pdf"
    loaded = draft.load()
    if isinstance(loaded, Design):
        pdf = sheets.make_pdf(Vessel(require_costed(build(loaded)), loaded.name), form.text("paper") or "a4")
        return _file_answer(f"{slug(loaded.class_name)}.pdf", pdf)
    if not isinstance(loaded, Fleet):
        raise refuse("wrong-kind", "there is no design or fleet here to print; choose one")
    if file_format not in ("pdf", "html", "preview", "pack"):
        raise Refusal(400, "`format` must be pdf, html, preview or pack")
    _require_printable(index, draft, loaded)
    if file_format == "pack":
        return _print_pack(index, draft, loaded, form.text("against"))
    name = f"{slug(loaded.name, 'fleet')}.{'html' if file_format == 'html' else 'pdf'}"
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        _require_files(make_book([loaded], draft.loader, path.stem, path, None, PrintRequest({}, force=True)))
        content = path.read_bytes()
    if file_format != "preview":
        return _file_answer(name, content)
    pages, page_count = draw_pdf_pages(content, _PAGES_SHOWN, _PAGE_WIDTH)
    return {"pages": [b64encode(page).decode() for page in pages], "page_count": page_count}


def _print_pack(index: DesignIndex, draft: Draft, fleet: Fleet, against: str | None) -> Answer:
    """Return a ZIP file of a scenario's pack, or of the pack for a game between the fleet and another."""
    fleets = [fleet]
    if against:
        library = draft.loader.library
        documents = library.documents(library.locate(against, None))
        others = [draft.loader.read(document) for document in documents if document.kind == "fleet"]
        fleets += [other for other in others if isinstance(other, Fleet)]
    for other in fleets[1:]:
        _require_printable(index, draft, other)
    archive = io.BytesIO()
    with TemporaryDirectory() as folder, ZipFile(archive, "w") as files:
        result = make_pack(fleets, draft.loader, len(fleets), Path(folder), None, PrintRequest({}, force=True))
        _require_files(result)
        for path in result.files:
            files.write(path, path.name)
    return _file_answer(f"{slug(fleet.name, 'fleet')}-pack.zip", archive.getvalue())


def _require_printable(index: DesignIndex, draft: Draft, fleet: Fleet) -> None:
    """Refuse a fleet that is too large for the page, or whose book would open a file that the page may not read."""
    if len(fleet.members) > MAX_SHIPS:
        raise refuse("too-large", f"the designer prints up to {MAX_SHIPS} ships in a book; split the fleet")
    paths = [named_path(chapter) for chapter in fleet.chapters]
    if font := fleet.print_settings.get("font"):
        paths.append(Path(str(font)))
    for side in fleet.scenario.sides if fleet.scenario else ():
        for markdown in (side.briefing, side.victory, *(player.briefing for player in side.players)):
            elements = walk_elements(parse_markdown(*markdown))
            paths += [named_path(element.name) for element in elements if isinstance(element, Picture)]
    for path in paths:
        if not index.may_read(path):
            raise refuse_unserved(path.name, "file", None)
    faults: list[Problem] = []
    read_authors_files(fleet, draft.loader.library, faults)
    designs = [member.design for member in fleet.members]
    for design in designs:
        faults += find_description_faults(design, draft.loader.library)
        designs += [*design.members, *(carried.design for carried in design.carried)]
    # A description's picture that is not found is only a warning, after which the book would look for it on the disk.
    if unserved := [fault for fault in faults if fault.code == "not-found"]:
        raise InputError(*unserved)


def _require_files(result: PrintResult) -> None:
    if not result.files:
        raise InputError(*errors_in(result.problems))


def _file_answer(name: str, content: bytes) -> Answer:
    return {"name": name, "content": b64encode(content).decode()}
