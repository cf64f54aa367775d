"""A record's tables of what each face of a die does: for the ship's weapons, and for its point defence."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.book.record.headings import draw_heading
from ftsheet.book.reference.point_defence import describe_dice_count, list_defences
from ftsheet.book.reference.tables import FleetWeapon, ReferenceSubject, RowName, name_shared_rows
from ftsheet.book.reference.weapons import (
    describe_damage,
    has_advanced_screens,
    list_dice_cells,
    list_screened_profiles,
    name_dice_row,
)
from ftsheet.book.table_flow import TEXT_SIZE
from ftsheet.combat.weapons.dice_profile import A_DIE, opening_die
from ftsheet.combat.weapons.die_wording import die_request
from ftsheet.combat.weapons.point_defence import KINDS, kill_dice, kinds_in
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES
from ftsheet.drawing.arrange import CENTRE, START, TOLERANCE, cell, column, horizontal_rule, row
from ftsheet.drawing.shapes import Block, Box, Child, Disc, Drawable
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import capitalised
from ftsheet.sheet.pen import DETAIL_SIZE, Pen

_SCREEN_NAMES = {
    (0,): "No screen",
    (1,): "Level-1 screen",
    (2,): "Level-2 screen",
    (0, 1): "No screen or level 1",
    (1, 2): "Level 1 or 2",
    (0, 1, 2): "Any screen",
}
_NAME_SHARE, _MOST_FACES_SHARE = 0.21, 0.55
"""Of a table's width."""
_LEAST_FACE_WIDTH, _FACE_PADDING = 5.2, 1.4
_ROW_HEIGHT = 3.7
_DIE, _PIP, _PIP_SPACING = 4.0, 0.8, 1.05
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
"""Where each face has its pips, in steps from its centre."""

Reading = tuple[str, ...] | str
"""What each face does; or a sentence, where a row of faces would not tell the whole of it."""


class _DieGroup(NamedTuple):
    """The rows for some systems that roll alike."""

    name: str
    readings: tuple[tuple[str, Reading], ...]
    """Each with the targets that it applies to."""
    note: str = ""


def draw_damage_table(pen: Pen, subject: ReferenceSubject, width: float) -> list[Block]:
    """Draw the damage of each weapon's die against each level of screen. There is no table without weapons."""
    with_advanced = has_advanced_screens(subject)
    names: dict[tuple[str, ...], list[RowName]] = {}
    examples = {}
    for weapon in subject.weapons:
        rule = list_dice_cells(weapon, with_advanced=with_advanced)
        names.setdefault(rule, []).append(name_dice_row(weapon))
        examples[rule] = weapon
    groups = []
    for (name, *cells), weapon in zip(name_shared_rows(names), examples.values(), strict=True):
        note = f"{cells[-1]}. Advanced screen: {cells[-2]}." if with_advanced else f"{cells[-1]}."
        groups.append(_DieGroup(name, _read_against_screens(weapon), note))
    return _draw_table(pen, "What each die does", "A re-roll ignores screens", "Damage", groups, width)


def draw_point_defence_table(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the kills of each defence's die against each kind of attacker. There is no table without point defence."""
    catalogue = ship.design.catalogue
    groups: dict[str, _DieGroup] = {}
    for defence in list_defences(ship):
        attackers: dict[Reading, list[str]] = {}
        for kind in kinds_in(catalogue.in_force):
            if kind != "heavy-gunboats" and (dice := kill_dice(defence, kind, catalogue.in_force)):
                attackers.setdefault(dice[0].request.effects, []).append(KINDS[kind].removeprefix("a "))
        readings = tuple((capitalised(", ".join(kinds)), reading) for reading, kinds in attackers.items())
        count = describe_dice_count(defence, catalogue.in_force)
        if readings:
            groups[defence.name] = _DieGroup(defence.name, readings, "" if count == "1" else f"Dice: {count}.")
    return _draw_table(pen, "Point defence", "One die each, unless noted", "Kills", list(groups.values()), width)


def _read_against_screens(weapon: FleetWeapon) -> tuple[tuple[str, Reading], ...]:
    """What the weapon's die does, once for each run of screen levels against which it reads the same."""
    levels: dict[Reading, list[int]] = {}
    for level, profile in enumerate(list_screened_profiles(weapon)):
        die = opening_die(profile)
        leads_to_damage_dice = die.step == "hit" or (die.step == "score" and profile.damage == A_DIE)
        reading = describe_damage(profile) if leads_to_damage_dice else die_request(die, "").effects
        levels.setdefault(reading, []).append(level)
    labels = [_SCREEN_NAMES.get(tuple(alike), "No screen or level 2") for alike in levels.values()]
    # The label of a die that does not score damage says what it is rolled for.
    return tuple(
        (die_request(die, label).purpose if die.step == "strength" else label, reading)
        for label, reading in zip(labels, levels, strict=True)
    )


def _draw_table(
    pen: Pen, title: str, remark: str, result: str, groups: Sequence[_DieGroup], width: float
) -> list[Block]:
    if not groups:
        return []
    face_widths = _choose_face_widths(pen, groups, width * _MOST_FACES_SHARE)
    name_width = width * _NAME_SHARE
    target_width = width - name_width - sum(face_widths)
    faces = [cell(_draw_die(pen, face), room, _DIE + 1.2) for face, room in zip(FACES, face_widths, strict=True)]
    headings = [
        cell(pen.text(text, TEXT_SIZE, bold=True), room, across=START)
        for text, room in ((result, name_width), ("Against", target_width))
    ]
    lines: list[Drawable] = [row([*headings, *faces]), horizontal_rule(width, pen.theme.strong_table_rule)]
    for group in groups:
        rows = [_draw_reading(pen, target, reading, target_width, face_widths) for target, reading in group.readings]
        rows.append(pen.note(group.note, width - name_width))
        name = column(pen.wrap(group.name, TEXT_SIZE, name_width - 1, bold=True), width=name_width)
        body = row([cell(name, height=name.height + 0.8), column(rows)], align=START)
        lines += [cell(body, height=body.height + 0.7), horizontal_rule(width, pen.theme.table_rule)]
    return [column([draw_heading(pen, title, width, remark), column(lines)], gap=0.3)]


def _choose_face_widths(pen: Pen, groups: Sequence[_DieGroup], most_width: float) -> list[float]:
    """Each face's column is as wide as its longest entry; the widest give way if together they pass `most_width`."""
    rows = [reading for group in groups for _, reading in group.readings if isinstance(reading, tuple)]
    widths = [_LEAST_FACE_WIDTH] * len(FACES)
    for effects in rows:
        for index, effect in enumerate(effects):
            widths[index] = max(widths[index], pen.text(effect, TEXT_SIZE, bold=True).width + _FACE_PADDING)
    if len(rows) < sum(len(group.readings) for group in groups):
        # A sentence runs across all the faces, and needs all the room that they may have.
        spare = max(0, most_width - sum(widths))
        widths = [width + spare / len(widths) for width in widths]
    while sum(widths) > most_width + TOLERANCE:
        limit = max(widths) - 0.2
        widths = [min(width, limit) for width in widths]
    return widths


def _draw_reading(pen: Pen, target: str, reading: Reading, target_width: float, face_widths: list[float]) -> Block:
    label = column(pen.wrap(target, DETAIL_SIZE, target_width - 0.5), width=target_width)
    if isinstance(reading, str):
        cells = [column(pen.wrap(reading, TEXT_SIZE, sum(face_widths), bold=True))]
    else:
        cells = [_draw_effect(pen, effect, room) for effect, room in zip(reading, face_widths, strict=True)]
    line = row([label, *cells])
    return cell(line, height=max(_ROW_HEIGHT, line.height + 0.5))


def _draw_effect(pen: Pen, effect: str, width: float) -> Block:
    lines = pen.wrap(effect, TEXT_SIZE, width - 0.4, bold=True) or [pen.text("–", SMALLEST, colour=pen.theme.muted)]
    return column([line._replace(align=CENTRE) for line in lines], align=CENTRE, width=width)


def _draw_die(pen: Pen, face: int) -> Block:
    corner = (_DIE - _PIP) / 2
    pip = Disc(_PIP, _PIP, pen.theme.solid)
    pips: list[Child] = [(corner + x * _PIP_SPACING, corner + y * _PIP_SPACING, pip) for x, y in _PIPS[face]]
    return Block(_DIE, _DIE, ((0, 0, Box(_DIE, _DIE, pen.theme.token, radius=0.8)), *pips), layered=True)
