"""Turns drafts into YAML, costs each as `check` would, and places what that finds in the imported text."""

from collections.abc import Iterator

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Document
from ftsheet.exchange.conversion import ImportedDesign, soften_broken_rule
from ftsheet.exchange.drafts.assumptions import settle_draft
from ftsheet.exchange.drafts.draft import Draft, DraftLink
from ftsheet.exchange.drafts.files import DraftFiles, find_stock_class
from ftsheet.exchange.file_names import UniqueNames, slug
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, in_order, warning


def finish_drafts(drafts: list[Draft], files: DraftFiles, names: UniqueNames) -> list[ImportedDesign]:
    """Give each draft a file name from `names`, settle what it leaves unsaid, and check it."""
    file_names = [names.claim(slug(draft.title)) + ".yaml" for draft in drafts]
    by_class: dict[str, str] = {}
    for draft, name in zip(drafts, file_names, strict=True):
        if draft.kind != "fleet":
            by_class.setdefault(squash(draft.title), name)
    linked = [_resolve_links(draft, by_class, files) for draft in drafts]
    texts = {}
    # A carrier can be costed only after its craft.
    for draft, name, linked_files in sorted(
        zip(drafts, file_names, linked, strict=True), key=lambda each: bool(each[2])
    ):
        if draft.kind in ("ship", "base") and "based_on" not in draft.keys and not has_errors(draft.problems):
            try:
                settle_draft(draft, files, linked_files)
            except InputError as failure:
                draft.problems += failure.at(draft.place)
        texts[name] = draft.write_yaml(linked_files)
        files.add(name, texts[name])
    return [
        ImportedDesign(
            draft.title,
            name,
            texts[name],
            in_order([*draft.problems, *_check_draft(draft, name, files)]),
            draft.kind == "fleet",
        )
        for draft, name in zip(drafts, file_names, strict=True)
    ]


def _resolve_links(draft: Draft, by_class: dict[str, str], files: DraftFiles) -> list[str]:
    """Return the file or stock id of each link. One that leads nowhere becomes a comment."""
    found: list[tuple[DraftLink, str]] = []
    for link in draft.links:
        file = by_class.get(squash(link.target))
        if file is None and ("/" in link.target or "." in link.target):
            file = files.find_file(link.target)
        if file is None and (file := find_stock_class(link.target)):
            draft.report_assumed(f"{quote(link.target)} is not listed here, so it is taken for `{file}`", link.place)
        if file:
            found.append((link, file))
        else:
            text = f"{link.number}x {link.target}" if link.number > 1 else link.target
            draft.keep_unread(text, link.place, "is neither a system nor a design that is listed here")
    draft.links = [link for link, _ in found]
    return [file for _, file in found]


def _check_draft(draft: Draft, file_name: str, files: DraftFiles) -> Iterator[Problem]:
    """Yield the problems of a draft's YAML, each at the place in the imported text that it came from."""
    if has_errors(draft.problems):
        return
    try:
        places = _map_lines(draft, files.document(file_name))
        checked = check_one(files.read(file_name))
    except InputError as failure:
        yield from (problem._replace(place=draft.place) for problem in failure.problems)
        return
    is_costed = checked.built if isinstance(checked, Ship) else isinstance(checked, BuiltFleet) and checked.costed
    for problem in checked.problems:
        place = places.get(problem.place._replace(column=1), draft.place) if problem.place else draft.place
        placed = problem._replace(place=place)
        yield soften_broken_rule(placed) if is_costed else placed
    if isinstance(checked, BuiltFleet) and is_costed and draft.stated["npv"] != checked.total_price.npv:
        fault = f"the fleet's stated NPV is {draft.stated['npv']}, but it comes to {checked.total_price.npv}"
        yield warning("stated-differs", f"{fault}; check its ships and their craft", draft.place)


def _map_lines(draft: Draft, document: Document) -> dict[Place, Place]:
    """Return, for each line of a draft's YAML, the place that it was read from."""
    places = {}
    for key, node in document.node.value.items():
        places[node.place._replace(column=1)] = draft.places.get(key, draft.place)
        if key in ("systems", "craft") and isinstance(node.value, list):
            for entry, item in zip(node.value, draft.list_items(key), strict=False):
                places[entry.place._replace(column=1)] = item.place
    return places
