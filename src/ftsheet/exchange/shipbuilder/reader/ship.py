"""Reads the builder's ship object as the keys of a design, each with the place of the JSON that it came from."""

from typing import NamedTuple

from ftsheet.design.model import USUAL_HULL_ROWS, is_merchant_by_default
from ftsheet.exchange.design_keys import write_hull
from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader, bad_value, parse_integer
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.reader.craft import read_craft
from ftsheet.exchange.shipbuilder.reader.equipment import Equipment
from ftsheet.exchange.shipbuilder.reader.short_forms import ShortForm, merge_short_forms
from ftsheet.exchange.shipbuilder.vocabulary import EDITION, TOTAL_KEYS
from ftsheet.messages.problems import Problem, has_errors, in_order
from ftsheet.rules.arcs import BROADSIDE
from ftsheet.source.nodes import Node, to_node

_MAX_DESCRIPTION = 4000
_MOST_LAYERS = 8
_MOST_POINTS = 10**9
_MOST_THRUST = 99
_FEWEST_ROWS, _MOST_ROWS = 3, 6


class SavedDocument(NamedTuple):
    """A ship or a fleet from one of the builder's files."""

    node: Node
    """What its YAML would say. Incomplete if there are errors."""
    problems: tuple[Problem, ...]
    more_notes: str = ""
    """The end of its notes, if they are too long for a description."""

    def keys_without_totals(self) -> dict[str, object]:
        """Return its keys as plain data, less the totals that the builder stored."""
        return {key: value for key, value in self.node.plain().items() if key != "stated"}


def read_ship(node: Node, fallback_name: str) -> SavedDocument:
    """Read one ship. Its faults are in the result, and are not raised. If it has no name, it gets `fallback_name`."""
    log = ReadLog()
    keys: dict[str, object] = {}
    more_notes = ""
    with log.catching_errors():
        reader = _ShipReader(log.open_object(node, "the ship"), keys, log)
        with log.catching_errors():
            more_notes = reader.read_names_and_notes(fallback_name)
        reader.read_design()
        reader.read_totals()
    if not has_errors(log.problems):
        log.warn_of_unread_keys()
    return SavedDocument(to_node(keys, node.place), in_order(log.problems), more_notes)


def read_notes(owner: ObjectReader, log: ReadLog) -> tuple[Node | None, str]:
    """Return a ship's or fleet's notes as a description, if it has any, and the end that there is no room for."""
    notes, place = "", owner.place_of("notes")
    with log.leaving_out_faults():
        notes = owner.read_text("notes")
    if not notes:
        return None, ""
    if len(notes) > _MAX_DESCRIPTION:
        message = f"a description holds only {_MAX_DESCRIPTION:,} characters; an import keeps the rest as a comment"
        log.warn("long-notes", message, place)
    return to_node(notes[:_MAX_DESCRIPTION].rstrip(), place), notes[_MAX_DESCRIPTION:]


class _ShipReader:
    """Fills in a design's keys, in the order in which an imported file lists them."""

    def __init__(self, ship: ObjectReader, keys: dict[str, object], log: ReadLog) -> None:
        self._ship = ship
        self._keys = keys
        self._log = log
        self._type = ""
        self._systems: list[ShortForm] = []

    def read_names_and_notes(self, fallback_name: str) -> str:
        """Return any notes that a description has no room for."""
        ship = self._ship
        # The builder's `name` is our class, and its `class` is our type, such as "Heavy Cruiser".
        self._keys["class"] = to_node(ship.read_name("name") or fallback_name, ship.place_of("name"))
        with self._log.leaving_out_faults():
            self._type = ship.read_name("class")
        if self._type:
            self._keys["type"] = to_node(self._type, ship.place_of("class"))
        description, more_notes = read_notes(ship, self._log)
        if description:
            self._keys["description"] = description
        return more_notes

    def read_design(self) -> None:
        ship, log = self._ship, self._log
        self._keys["rules"] = EDITION
        for read_part in (self._read_mass, self._read_hull, self._read_armour):
            with log.catching_errors():
                read_part()
        orientation = ""
        with log.catching_errors():
            orientation = ship.read_choice("orientation", ("alpha", "beta"), "")
        equipment = Equipment(ship, orientation, log)
        with log.catching_errors():
            self._read_main_drive(equipment.drives.get("drive"))
            self._read_ftl_drive(equipment.drives.get("ftl"))
        with log.catching_errors():
            self._read_build_standard()
        self._systems += equipment.short_forms()
        if orientation == "beta" and not self._has_broadside_arcs():
            message = "beta orientation has no effect, as no mount has fewer than six arcs, and is left out"
            log.warn("left-out", message, ship.place_of("orientation"))
        if self._systems:
            self._keys["systems"] = to_node(merge_short_forms(self._systems), ship.place_of("systems"))
        if craft := read_craft(ship, equipment, log):
            self._keys["craft"] = to_node(craft, craft[0].place)

    def read_totals(self) -> None:
        ship = self._ship
        totals = {}
        for ours, theirs in TOTAL_KEYS.items():
            if theirs in ship:
                with self._log.leaving_out_faults():
                    totals[ours] = to_node(ship.read_integer(theirs, 0, _MOST_POINTS), ship.place_of(theirs))
        if totals:
            self._keys["stated"] = totals

    def _has_broadside_arcs(self) -> bool:
        return any(word in BROADSIDE for form in self._systems for word in form.text.split())

    def _read_mass(self) -> None:
        mass = self._ship.require("mass", "finish the design in the Ship Builder, and save it again")
        self._keys["mass"] = to_node(parse_integer("mass", mass, 1), mass.place)

    def _read_hull(self) -> None:
        hull = self._log.open_object(self._ship.require("hull"), "`hull`")
        boxes = hull.read_integer("points", 1)
        rows = hull.read_integer("rows", _FEWEST_ROWS, _MOST_ROWS, default=USUAL_HULL_ROWS)
        self._keys["hull"] = to_node(write_hull(boxes, rows), hull.place)
        stealth = hull.read_integer("stealth", 0, 2, default=0)
        streamlining = hull.read_choice("streamlining", ("none", "partial", "full"), "none")
        if stealth:
            self._systems.append(ShortForm(f"stealth-hull-{stealth}", hull.place_of("stealth")))
        if streamlining != "none":
            self._systems.append(ShortForm(f"streamlining {streamlining}", hull.place_of("streamlining")))

    def _read_armour(self) -> None:
        plain_layers = []
        regenerative = []
        for layer, node in enumerate(self._ship.read_list("armour", _MOST_LAYERS), 1):
            plain_boxes, regenerative_boxes = _read_armour_layer(node)
            plain_layers.append(plain_boxes)
            if regenerative_boxes:
                text = f"regenerative-armour-{regenerative_boxes}"
                regenerative.append(ShortForm(text if layer == 1 else f"{text} layer={layer}", node.place))
        while plain_layers and not plain_layers[-1]:
            plain_layers.pop()
        if plain_layers:
            armour = plain_layers if len(plain_layers) > 1 else plain_layers[0]
            self._keys["armour"] = to_node(armour, self._ship.place_of("armour"))
        self._systems += regenerative

    def _read_main_drive(self, drive: ObjectReader | None) -> None:
        if drive is None:
            self._keys["thrust"] = 0
            self._log.warn("no-thrust", "the ship has no `drive`, so its thrust is 0", self._ship.place_of("systems"))
            return
        thrust = drive.read_integer("thrust", 0, _MOST_THRUST)
        is_advanced = thrust > 0 and drive.read_boolean("advanced")
        self._keys["thrust"] = to_node(f"{thrust}A" if is_advanced else thrust, drive.place)

    def _read_ftl_drive(self, ftl: ObjectReader | None) -> None:
        if ftl is None:
            self._keys["ftl"] = False
            return
        if ftl.read_boolean("advanced"):
            self._keys["ftl"] = to_node("advanced", ftl.place)
        if towed_mass := ftl.read_integer("transferMass", 0, default=0):
            self._systems.append(ShortForm(f"tug-{towed_mass}", ftl.place))

    def _read_build_standard(self) -> None:
        """Read whether the design is flawed, and whether it is a civilian one."""
        ship = self._ship
        if ship.read_boolean("flawed"):
            self._systems.append(ShortForm("flawed", ship.place_of("flawed")))
        is_civilian = ship.read_boolean("civilian")
        if is_civilian != is_merchant_by_default(self._type):
            self._keys["merchant"] = to_node(is_civilian, ship.place_of("civilian"))


def _read_armour_layer(node: Node) -> tuple[int, int]:
    """Return the layer's plain boxes and its regenerative ones."""
    # The first files gave a layer as one number.
    parts = node.value if isinstance(node.value, list) else [node]
    if len(parts) not in (1, 2):
        raise bad_value("armour", node, "give each layer its plain and regenerative boxes, as in `[[3, 0]]`")
    plain = parse_integer("armour", parts[0], 0)
    regenerative = parse_integer("armour", parts[1], 0) if len(parts) == 2 else 0
    return plain, regenerative
