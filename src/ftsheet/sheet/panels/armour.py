"""The layers of void boxes and armour, which lie directly above the hull."""

from collections.abc import Sequence
from itertools import zip_longest

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, column, in_chunks, left_aligned, row, with_space_below
from ftsheet.drawing.shapes import Block, Box, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import GAP, Pen
from ftsheet.sheet.symbols.tracks import GROUP_GAP, make_marks, regenerative_armour_shape, track_lines

_LAYER_GAP = 0.7
_LABEL_GAP = 0.7
_BRACKET_ROOM = 6.6
"""What a bracket and one word of its label need."""
_MOST_KEY_LINES_BESIDE = 2
_LEAST_KEY_WIDTH = 25


def draw_armour(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the layers of armour, the outermost on top, as lines that need no gap between them.

    In each layer the void boxes come first, as they are marked first.
    """
    layer_sizes = list(zip_longest(ship.void, ship.design.armour, ship.armour, fillvalue=0))
    key = " ".join(dict.fromkeys(unit.fitting.spec.reminder for unit in ship.in_panel("void")))
    if key and not pen.with_shield_rules:
        key = "Hexagons are void boxes."
    lines: list[Block] = []
    for layer, (void, plain, armour) in reversed(list(enumerate(layer_sizes, 1))):
        void_marks = make_marks(pen, "void-box", f"void.{layer}", void)
        armour_marks = _make_armour_marks(pen, layer, plain, regenerative=armour - plain)
        if not void_marks and not armour_marks:
            continue
        # On a base, each row of armour that is as long as one of structure is a level of hardening.
        armour_rows = in_chunks(armour_marks, ship.rows[0]) if ship.design.kind == "base" else [armour_marks]
        runs = [list(run) for run in (void_marks, *armour_rows) if run]
        layer_lines = _draw_layer(pen, runs, layer if len(layer_sizes) > 1 else None, width)
        if void_marks and not pen.with_shield_rules and len(layer_sizes) == 1:
            layer_lines = _draw_named_runs(pen, void_marks, armour_rows, width) or [pen.note(key, width), *layer_lines]
        elif void_marks and key:
            layer_lines[0] = _add_key(pen, layer_lines[0], key, width)
            key = ""
        lines += [*layer_lines[:-1], with_space_below(layer_lines[-1], _LAYER_GAP)]
    return lines


def _draw_named_runs(pen: Pen, void: list[Block], armour_rows: Sequence[Sequence[Block]], width: float) -> list[Block]:
    """Draw void boxes and armour side by side, each under its name. There is no line if they do not fit in one."""
    if len(armour_rows) > 1:
        return []
    runs = [
        column([pen.text(name, SMALLEST, colour=pen.theme.muted), row(track_lines(marks, width), GROUP_GAP)])
        for name, marks in zip(("Void", "Armour"), (void, *armour_rows), strict=False)
        if marks
    ]
    line = row(runs, 2 * GROUP_GAP)
    return [line] if line.width <= width else []


def _draw_layer(pen: Pen, runs: list[list[Block]], number: int | None, width: float) -> list[Block]:
    """Draw one layer's runs of marks on one line if they fit, and else on several that a bracket joins.

    `number` is None for a ship's only layer.
    """
    labels = [pen.text(f"layer {number}", SMALLEST, colour=pen.theme.muted)] if number else []
    pieces = [line for run in runs for line in track_lines(run, width)]
    one_line = row([row(pieces, GROUP_GAP), *labels], _LABEL_GAP)
    is_stacked_armour = len([run for run in runs if run[0].mark and run[0].mark.kind == "armour-box"]) > 1
    if one_line.width <= width and not is_stacked_armour:
        return [one_line]
    lines = [line for run in runs for line in track_lines(run, width - _BRACKET_ROOM)]
    if len(lines) == 1:
        # There is room for the marks, but only for a shorter label.
        return [row([*lines, pen.muted_capitals(f"L{number}")], _LABEL_GAP)]
    return _add_bracket(pen, lines, ["layer", str(number)] if number else ["one", "layer"], width)


def _add_bracket(pen: Pen, lines: list[Block], words: list[str], width: float) -> list[Block]:
    """Draw a bar down the right of some lines, with its words beside the middle one, or a word to a line."""
    longest = max(line.width for line in lines)
    paint = pen.theme.weapon_frame
    phrase = " ".join(words)
    if longest + 2 * _LABEL_GAP + paint.weight + pen.text(phrase, SMALLEST).width <= width:
        words = [phrase]
    first_labelled = (len(lines) - len(words)) // 2
    bracketed = []
    for index, line in enumerate(lines):
        bar = Box(paint.weight, line.height, Paint(None, paint.stroke))
        label = [
            pen.text(word, SMALLEST, colour=pen.theme.muted)
            for place, word in enumerate(words, first_labelled)
            if place == index
        ]
        bracketed.append(row([left_aligned(line, longest), bar, *label], _LABEL_GAP))
    return bracketed


def _add_key(pen: Pen, line: Block, key: str, width: float) -> Block:
    """Put the rule of void boxes beside their first line, or above it if there is no room."""
    room = width - line.width - 2 * GAP
    if room >= _LEAST_KEY_WIDTH and len((note := pen.note(key, room)).children) <= _MOST_KEY_LINES_BESIDE:
        return row([line, note], 2 * GAP, END)
    return column([pen.note(key, width), line], gap=0.4)


def _make_armour_marks(pen: Pen, layer: int, plain: int, regenerative: int) -> list[Block]:
    marks = make_marks(pen, "armour-box", f"armour.{layer}", plain)
    diamond = regenerative_armour_shape(pen)
    return marks + make_marks(pen, "armour-box", f"armour.{layer}", regenerative, first=plain + 1, shape=diamond)
