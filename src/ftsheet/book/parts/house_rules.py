"""The chapter of house rules: each with its icon, its rule, and its mass, cost and dice."""

from collections.abc import Sequence

from ftsheet.book.content.house_rules import HouseRule, list_house_rules, list_rules_faced
from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.table_flow import TEXT_SIZE, draw_reference_table
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.drawing.arrange import START, cell, column, row, with_space_below
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, Drawable
from ftsheet.messages.english import listing
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.systems import draw_system_icon

INTRODUCTION = "These ships use the rules below. Agree them with your opponent before play."

_BOOKMARK = Bookmark("House rules", "house-rules")
_FACED_BOOKMARK = Bookmark("House rules that others use", "house-rules-faced")

_ICON, _INDENT = 11.0, 15.0
_NAME_SIZE, _RULE_SIZE = 10.5, 8.5
"""In points."""
_ENTRY_GAP = 5
_TALLEST_KEPT_WHOLE = 70
_LINES_BESIDE_ICON = 4
"""Of a taller rule, so many lines stay on the page of its icon."""


def _has_house_rules(context: BookContext) -> bool:
    """A published option needs no chapter in a book for play, where the quick reference gives it."""
    with_options = context.options.is_catalogue
    return any(
        house_rules_used(ship) or (with_options and ship.design.catalogue.chosen) for ship in context.book.classes
    )


def _add_house_rules(flow: Flow, context: BookContext) -> None:
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    flow.add_text(INTRODUCTION, _RULE_SIZE, gap=2)
    _add_rules(flow, list_house_rules(context.book.classes, context.printing.firepower, flow.width - _INDENT))


def add_rules_faced(flow: Flow, context: BookContext, everyone: Sequence[Ship]) -> list[Bookmark]:
    """Add the house rules that others in the game use and the book's ships do not. No class is named."""
    if not any(map(house_rules_used, everyone)):
        return []
    rules = list_rules_faced(context.book.classes, everyone, context.printing.firepower, flow.width - _INDENT)
    if not rules:
        return []
    flow.add_heading(_FACED_BOOKMARK.title, _FACED_BOOKMARK.anchor)
    _add_rules(flow, rules)
    return [_FACED_BOOKMARK]


def _add_rules(flow: Flow, rules: Sequence[HouseRule]) -> None:
    pen, width = flow.pen, flow.width - _INDENT
    for rule in rules:
        lines = _draw_rule(pen, rule, width)
        icon = draw_system_icon(pen, rule.fitting, _ICON) if rule.fitting else Block(0, 0)
        beside_icon = len(lines) if column(lines).height <= _TALLEST_KEPT_WHOLE else _LINES_BESIDE_ICON
        flow.add(row([cell(icon, _INDENT, across=START), column(lines[:beside_icon])], align=START), _ENTRY_GAP)
        for line in lines[beside_icon:]:
            flow.add(row([Block(_INDENT, 0), line]))


def _draw_rule(pen: Pen, rule: HouseRule, width: float) -> list[Drawable]:
    """A rule's name, text and tables, as lines between which a page may break."""
    name = pen.wrap(rule.name, _NAME_SIZE, width, bold=True, colour=pen.theme.accent)
    lines: list[Drawable] = [with_space_below(column(name), 0.8)]
    for paragraph in rule.text.split("\n\n"):
        lines += [with_space_below(line, 0.5) for line in pen.wrap(paragraph, _RULE_SIZE, width)]
    if rule.used_by and not rule.tables:
        lines += pen.wrap(f"Used by {listing(rule.used_by)}.", TEXT_SIZE, width, colour=pen.theme.muted)
    for table in rule.tables:
        headings, first, *rest = draw_reference_table(pen, table, width)
        lines += [column([Block(0, 1.2), headings, first]), *rest]
    return lines


PART = BookPart("house-rules", _add_house_rules, lambda context: [_BOOKMARK], is_needed=_has_house_rules)
