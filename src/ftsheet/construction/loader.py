"""Reads the designs, fleets and house rules that a user names.

The readers are in `design/`. This gives them the one step that needs prices: working out `mass: auto` and `rest`.
"""

from collections.abc import Iterable, Iterator

from ftsheet.construction.open_figures import solve_open_figure
from ftsheet.design.documents import DESIGN_KINDS, FLEET_KINDS, Library, Reference
from ftsheet.design.house_rules import HouseRules, from_command_line
from ftsheet.design.model import Design, Document, Loaded, Origin, Other, Setting
from ftsheet.design.ship_reader import ShipReader
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, in_order
from ftsheet.rules.catalogue import DEFAULT_EDITION, EDITIONS, Catalogue
from ftsheet.source.coercion import key_value


class Loader:
    """Reads files into designs and fleets. `options` and `includes` are added to every design that it reads."""

    def __init__(
        self, options: Iterable[str] = (), includes: Iterable[str] = (), library: Library | None = None
    ) -> None:
        self.library = library or Library()
        self._house_rules = HouseRules(self.library)
        self._ships = ShipReader(self.library, self._house_rules, solve_open_figure)
        self._setting = Setting(from_command_line(options), from_command_line(includes))

    @property
    def adds_rules(self) -> bool:
        """Whether it was given any options or house rules."""
        return bool(self._setting.options or self._setting.includes)

    def load(self, arguments: Iterable[str], *, fleets_in_folders: bool = True) -> Iterator[Loaded]:
        """Yield each document named. One that fails is yielded with its problems, and does not stop the rest.

        Without `fleets_in_folders`, a design that lies beside a fleet is not yielded both alone and in that fleet.
        """
        for argument in arguments:
            try:
                references = self.library.expand(argument)
            except InputError as failure:
                yield _unreadable(argument, failure)
                continue
            for reference in references:
                yield from self._load_file(reference, fleets_in_folders)

    def design(self, typed: str) -> Design:
        """Return the one design that a path or a stock id names."""
        return self._ships.read(self.library.only_document(typed, None), self._setting)

    def catalogue(self, edition: str = DEFAULT_EDITION) -> Catalogue:
        """Return an edition with this loader's options and house rules, for use without a design."""
        problems: list[Problem] = []
        catalogue = self._house_rules.catalogue(edition, self._setting.includes, self._setting.options, problems)
        if has_errors(problems):
            raise InputError(*problems)
        return catalogue

    def _load_file(self, reference: Reference, fleets_in_folders: bool) -> Iterator[Loaded]:
        try:
            documents = self.library.documents(reference)
        except InputError as failure:
            yield _unreadable(str(reference.path), failure)
            return
        is_one_of_several = reference.in_folder or len(documents) > 1
        if not fleets_in_folders:
            documents = _drop_repeats(documents, reference)
        for document in documents:
            loaded = self.read(document)
            # House rules that merely lie among designs are worth a mention only if they are faulty.
            if is_one_of_several and document.kind == "rules" and not loaded.problems:
                continue
            yield loaded

    def read(self, document: Document) -> Loaded:
        """Read one document as the kind that it declares."""
        if document.kind in DESIGN_KINDS:
            return self._ships.read(document, self._setting)
        if document.kind == "fleet":
            from ftsheet.design.fleet_reader import read_fleet

            return read_fleet(document, self._setting, self.library, self._ships)
        if document.kind == "scenario":
            from ftsheet.design.scenario_reader import read_scenario

            return read_scenario(document, self._setting, self.library, self._ships)
        if document.kind == "rules":
            named = key_value(document.node, "rules")
            edition = named.text if named and named.text in EDITIONS else DEFAULT_EDITION
            catalogue, problems = self._house_rules.check(document, edition)
            return Other(document.origin, "rules", in_order(problems), catalogue)
        return Other(document.origin, None, document.problems)


def _drop_repeats(documents: list[Document], reference: Reference) -> list[Document]:
    """Return a file's documents, less those that would give a design twice: by itself, and as a ship of a fleet."""
    if reference.in_folder:
        return [document for document in documents if document.kind not in FLEET_KINDS]
    if any(document.kind in FLEET_KINDS for document in documents):
        return [document for document in documents if document.kind not in DESIGN_KINDS]
    return documents


def _unreadable(file: str, failure: InputError) -> Other:
    return Other(Origin(file, "", Place(file)), None, failure.problems)
