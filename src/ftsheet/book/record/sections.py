"""The sections of rules on a record. Most are the quick reference's own tables, made for just the one ship."""

from collections.abc import Callable, Iterator

from ftsheet.book.content.table import Steps, Table
from ftsheet.book.flow import Flow
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.book.record.die_tables import draw_damage_table, draw_point_defence_table
from ftsheet.book.record.headings import draw_heading
from ftsheet.book.record.kind_rules import Rule, list_rules_of_kind
from ftsheet.book.reference.atmosphere import tabulate_air
from ftsheet.book.reference.game_rules import list_turn_sequences, tabulate_options, tabulate_thresholds
from ftsheet.book.reference.shields import list_shields
from ftsheet.book.reference.tables import ReferenceSubject
from ftsheet.book.reference.weapons import list_fleet_weapons, tabulate_gunboats
from ftsheet.book.table_flow import TEXT_SIZE, add_reference_table
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, column, row
from ftsheet.drawing.shapes import Block
from ftsheet.rules.spec import general_name
from ftsheet.sheet.panels.shields import describe_shield_rule
from ftsheet.sheet.pen import Pen

_AMPLE_HEIGHT = 100_000.0
_RULE_NAME_SHARE = 0.25
"""Of a section's width."""

_Tabulate = Callable[[ReferenceSubject], Iterator[Table | Steps]]


class _Section(Flow):
    """A flow of one endless page, with a record's headings."""

    def __init__(self, pen: Pen, width: float) -> None:
        super().__init__(pen, width, _AMPLE_HEIGHT)

    def add_subheading(self, title: str, keep: float) -> None:
        self.add(draw_heading(self.pen, title, self.width), gap=3)

    def list_blocks(self) -> list[Block]:
        """The section as one block of its own height, or none if it is empty."""
        return [page._replace(height=self._y) for page in self.pages]


def draw_sections(pen: Pen, ship: Ship, firepower: Firepower, width: float) -> list[Block]:
    """Draw the rules that this ship's player needs, those that are needed most coming first."""
    if ship.design.plugin:
        return list(_draw_plugin_sections(pen, ship, width))
    subject = ReferenceSubject([ship], list_fleet_weapons([ship]), firepower)
    kind_rules, shields = _Section(pen, width), _Section(pen, width)
    _add_named_rules(kind_rules, *list_rules_of_kind(ship))
    _add_shields(shields, ship)
    return [
        *draw_damage_table(pen, subject, width),
        *kind_rules.list_blocks(),
        *shields.list_blocks(),
        *_draw_tables(pen, subject, width, [tabulate_thresholds, tabulate_air]),
        *draw_point_defence_table(pen, ship, width),
        *_draw_tables(pen, subject, width, [tabulate_gunboats, tabulate_options]),
    ]


def draw_spare_sections(pen: Pen, ship: Ship, firepower: Firepower, width: float) -> list[Block]:
    """Draw the rules that are worth printing only in room that the diagram cannot use."""
    if ship.design.plugin:
        return []
    return _draw_tables(pen, ReferenceSubject([ship], [], firepower), width, [list_turn_sequences])


def _draw_tables(pen: Pen, subject: ReferenceSubject, width: float, tables: list[_Tabulate]) -> list[Block]:
    blocks = []
    for tabulate in tables:
        section = _Section(pen, width)
        for table in tabulate(subject):
            add_reference_table(section, table)
        blocks += section.list_blocks()
    return blocks


def _draw_plugin_sections(pen: Pen, ship: Ship, width: float) -> Iterator[Block]:
    for hooks, designs in designs_by_plugin([ship]):
        for table in hooks.reference_tables(designs):
            section = _Section(pen, width)
            add_reference_table(section, Table(table.title, table.headings, table.rows, word_columns=2))
            yield from section.list_blocks()


def _add_shields(flow: Flow, ship: Ship) -> None:
    """Add the rule of each of the ship's own screens and shields."""
    rules = [(name, rule) for name, rule, _ in list_shields(ship)]
    remark = "One type works in a turn" if len(rules) > 1 else ""
    # Generators of one type may be of different variants, and void shields are no type to choose.
    for unit in (*ship.in_panel("shields"), *ship.in_panel("void")):
        rule = describe_shield_rule(unit)
        if rule and not any(rule in listed for _, listed in rules):
            rules.append((general_name(unit.fitting.spec.name), rule))
    _add_named_rules(flow, "Screens and shields", rules, remark)


def _add_named_rules(flow: Flow, heading: str, rules: list[Rule], remark: str = "") -> None:
    if not rules:
        return
    pen, name_width = flow.pen, flow.width * _RULE_NAME_SHARE
    flow.add(draw_heading(pen, heading, flow.width, remark))
    for name, rule in rules:
        title = column(pen.wrap(name, TEXT_SIZE, name_width - 1, bold=True), width=name_width)
        flow.add(row([title, column(pen.wrap(rule, TEXT_SIZE, flow.width - name_width))], align=START), gap=1)
