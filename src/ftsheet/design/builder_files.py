"""The Ship Builder's ships and fleets as documents, just as if they had been written in YAML."""

from collections.abc import Iterator

from ftsheet.design.model import Document, Origin
from ftsheet.messages.problems import has_errors
from ftsheet.shipbuilder.files import Group
from ftsheet.shipbuilder.names import Names, slug
from ftsheet.shipbuilder.reading import located
from ftsheet.shipbuilder.ship import Saved


def documents_of(groups: list[Group], stem: str, real_path: str) -> list[Document]:
    """Each fleet comes before its ships, which it names by their anchors."""
    anchors = Names()

    def documents(group: Group, own_stem: str) -> Iterator[Document]:
        if group.fleet is None:
            yield document_of(group.classes[0].ship, own_stem)
            return
        ships, entries = [], []
        for ship, number in group.classes:
            anchor = anchors.fresh(slug(ship.node.get("class", "")))
            ships.append(document_of(ship, f"{stem}-{anchor}")._replace(anchor=f"@{anchor}"))
            entries.append(located({"design": f"#@{anchor}", "count": number}, ship.node.place))
        node = located({**group.fleet.node.value, "ships": entries}, group.fleet.node.place)
        yield document_of(group.fleet._replace(node=node), own_stem)
        yield from ships

    found = (d for n, group in enumerate(groups, 1) for d in documents(group, stem + f"-{n}" * (len(groups) > 1)))
    return [document._replace(key=(real_path, index)) for index, document in enumerate(found)]


def document_of(saved: Saved, stem: str = "") -> Document:
    place = saved.node.place
    kind = None if has_errors(saved.problems) else saved.node.get("kind", "ship")
    return Document(
        Origin(place.file, stem, place, from_builder=True), kind, saved.node, saved.problems, (place.file, 0)
    )
