"""The pages of a battle's account: the result, the chart, the honours and the turns; and then each side's ships."""

from collections.abc import Sequence

from ftsheet.battle.account import Account, ShipAccount, SideAccount
from ftsheet.battle.account_words import (
    describe_losses,
    describe_result,
    describe_ship,
    describe_turn,
    list_honours,
    name_battle,
)
from ftsheet.battle.scoring import SCORING
from ftsheet.book import binding
from ftsheet.book.account.chart import draw_hull_chart
from ftsheet.book.flow import Flow
from ftsheet.book.parts.cover_art import choose_sky_colours, draw_formation, draw_sky
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.arrange import END, START, cell, column, column_width, horizontal_rule, in_chunks, row
from ftsheet.drawing.colours import BLACK, WHITE, mix_with_white
from ftsheet.drawing.shapes import Block, Box, Child, Drawable, Paint
from ftsheet.messages.english import counted, join_with_dots
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.picture import draw_picture

_BANNER_HEIGHT, _PADDING, _GAP = 52.0, 8.0, 5.0
_CHART_HEIGHTS = (50.0, 42.0, 34.0, 26.0)
"""A lower chart is used only if it saves a page."""
_MOST_ACROSS = 3
_PICTURE_WIDTH, _PICTURE_HEIGHT = 17.0, 6.0
_BAR_HEIGHT = 2.0
_FIGURE_WIDTH = 9.5
_COLUMN_GAP = 2.0


def lay_out_account(account: Account, colours: Sequence[str], printing: PrintContext) -> list[Block]:
    """Return whole pages. `colours` has one for each side."""
    pen, options, title = printing.pen, printing.options, name_battle(account)
    pages = min((_lay_out_contents(account, colours, printing, height) for height in _CHART_HEIGHTS), key=len)
    return [
        binding.draw_page(options, page, number, binding.draw_footer(pen, options, title, number, len(pages)))
        for number, page in enumerate(pages, 1)
    ]


def _lay_out_contents(
    account: Account, colours: Sequence[str], printing: PrintContext, chart_height: float
) -> Sequence[Block]:
    pens = {side.name: printing.in_colour(colour).pen for side, colour in zip(account.sides, colours, strict=True)}
    pen, width = printing.pen, printing.width
    flow = Flow(pen, width, printing.height)
    featured = account.leader or account.sides[0]
    flow.add(_draw_banner(pens[featured.name], account, featured, width))
    for sides in in_chunks(account.sides, _MOST_ACROSS):
        each_width = column_width(width, min(len(account.sides), _MOST_ACROSS), _GAP)
        flow.add(row([_draw_score(pens[side.name], side, each_width) for side in sides], _GAP, START), _GAP)
    if account.turns:
        flow.add_subheading("Hull left, turn by turn", keep=chart_height)
        flow.add(draw_hull_chart(pen, account, colours, width, chart_height), 1)
    if honours := list(list_honours(account)):
        each_width = column_width(width, _MOST_ACROSS, _GAP)
        cards = [_draw_honour(pens[ship.entry.side], title, ship, why, each_width) for title, ship, why in honours]
        flow.add(row(cards, _GAP, START), _GAP)
    if account.turns:
        flow.add_subheading("The course of the battle", keep=10)
    for turn in range(1, account.turns + 1):
        label = cell(pen.text(f"Turn {turn}", 8, bold=True), 13, across=START)
        for number, line in enumerate(pen.wrap(describe_turn(account, turn), 8, width - label.width)):
            flow.add(row([Block(label.width, 0) if number else label, line]), 0.2 if number else 1.2)
    for side in account.sides:
        _add_ships(flow, pens[side.name], side, account)
    note = f"Damage dealt and taken is counted in hull, armour and void boxes. {SCORING}"
    flow.add(column(pen.wrap(note, 7, width, colour=pen.theme.muted), 0.2), gap=4)
    return flow.pages


def _draw_banner(pen: Pen, account: Account, featured: SideAccount, width: float) -> Block:
    """The battle's name and result on a night sky, beside the survivors of one side."""
    ground, light = choose_sky_colours(pen.theme.accent)
    text_width = 0.52 * width
    lines: list[Drawable] = [
        pen.text("THE ACCOUNT OF A BATTLE", 8, bold=True, colour=light),
        column(pen.typeface.fit_heading(name_battle(account), 28, 17, text_width, colour=WHITE)),
        Box(20, 0.9, Paint(None, light)),
        column(pen.wrap(describe_result(account), 11, text_width, colour=light)),
    ]
    words = column(lines, gap=2.5)
    height = max(_BANNER_HEIGHT, words.height + 2 * _PADDING)
    layers: list[Child] = [
        (0, 0, Box(width, height, Paint(None, ground))),
        (text_width, 0, draw_sky(ground, light, width - text_width, height)),
    ]
    built = {ship.entry.class_name: ship.entry.built for ship in featured.ships if not ship.lost_in_turn}
    if ships := [ship for ship in built.values() if ship.design.is_pictured]:
        space = (width - text_width - 2 * _PADDING, height - _PADDING)
        layers.append((text_width + 1.5 * _PADDING, _PADDING / 2, cell(draw_formation(pen, ships, *space), *space)))
    layers.append((_PADDING, (height - words.height) / 2, words))
    return Block(width, height, tuple(layers), layered=True)


def _draw_score(pen: Pen, side: SideAccount, width: float) -> Block:
    accent = pen.theme.accent
    score = pen.text(str(side.score), 30, bold=True, colour=accent)
    room = width - score.width - 3
    words = [
        *pen.wrap(side.name, 13, room, bold=True, colour=accent),
        *pen.wrap(f"{counted(len(side.ships), 'ship')}, {side.npv:,} NPV", 8, room, colour=pen.theme.muted),
        *pen.wrap(describe_losses(side), 8, room),
    ]
    return column([Box(width, 0.9, Paint(None, accent)), row([score, column(words, 0.3, width=room)], 3, START)], 1.2)


def _draw_honour(pen: Pen, title: str, ship: ShipAccount, reason: str, width: float) -> Block:
    inner = width - 4
    parts: list[Drawable] = [
        pen.text(title.upper(), 7, bold=True, colour=pen.theme.muted),
        draw_picture(pen, ship.entry.built, inner, 15) or Block(inner, 15),
        *pen.wrap(ship.entry.title, 10.5, inner, bold=True, colour=pen.theme.accent),
        *pen.wrap(reason, 8, inner),
    ]
    body = column(parts, gap=0.6, width=inner)
    panel = Box(width, body.height + 4, Paint(None, mix_with_white(pen.theme.accent, 0.07)), radius=1.5)
    return Block(width, panel.height, ((0, 0, panel), (2, 2, body)), layered=True)


def _add_ships(flow: Flow, pen: Pen, side: SideAccount, account: Account) -> None:
    """Add a row for each of a side's ships: its picture, name, hull, figures and story."""
    muted, width = pen.theme.muted, flow.width
    spare = width - _PICTURE_WIDTH - 3 * _FIGURE_WIDTH - 6 * _COLUMN_GAP
    name_width, bar_width, story_width = 0.29 * spare, 0.21 * spare, 0.5 * spare

    def draw_figures(*texts: object, size: float = 8.5, colour: str = BLACK) -> list[Block]:
        return [
            cell(pen.text(str(text or "–"), size, colour=colour, align=END), _FIGURE_WIDTH, across=END)
            for text in texts
        ]

    title = column(pen.wrap(side.name, 13, _PICTURE_WIDTH + name_width, bold=True, colour=pen.theme.accent))
    headings = [
        cell(title, _PICTURE_WIDTH + _COLUMN_GAP + name_width, across=START),
        cell(pen.text("Hull left", 7, colour=muted), bar_width, across=START),
        *draw_figures("Dealt", "Taken", "Gives", size=7, colour=muted),
    ]
    blocks = [column([row(headings, _COLUMN_GAP, END), Box(width, 0.5, Paint(None, pen.theme.accent))], 0.6)]
    for ship in side.ships:
        entry = ship.entry
        about = join_with_dots(word for word in (entry.class_name, entry.player) if word != side.name)
        name = [*pen.wrap(entry.title, 8.5, name_width, bold=True), *pen.wrap(about, 6.5, name_width, colour=muted)]
        story = pen.wrap(describe_ship(ship, account), 7, story_width - _COLUMN_GAP)
        cells = [
            draw_picture(pen, entry.built, _PICTURE_WIDTH, _PICTURE_HEIGHT) or Block(_PICTURE_WIDTH, _PICTURE_HEIGHT),
            column(name, width=name_width),
            _draw_hull_bar(pen, ship, bar_width),
            *draw_figures(ship.damage_dealt, ship.damage_taken, ship.points_given),
            cell(column(story, width=story_width - _COLUMN_GAP), story_width, across=END),
        ]
        rule = horizontal_rule(width, Paint(mix_with_white(muted, 0.35), weight=0.15))
        blocks.append(column([Block(0, 0), row(cells, _COLUMN_GAP), rule], 0.25))
    flow.add_table(blocks, gap=6)


def _draw_hull_bar(pen: Pen, ship: ShipAccount, width: float) -> Block:
    accent, left = pen.theme.accent, ship.hull_by_turn[-1]
    layers: list[Child] = [(0, 0, Box(width, _BAR_HEIGHT, Paint(None, mix_with_white(accent, 0.15))))]
    if left:
        layers.append((0, 0, Box(width * left / ship.hull, _BAR_HEIGHT, Paint(None, accent))))
    words = f"{left:,} of {ship.hull:,}, {ship.condition}" if left else ship.condition
    label = pen.wrap(words, 6.5, width, bold=not left)
    return column([Block(width, _BAR_HEIGHT, tuple(layers), layered=True), *label], 0.2, width=width)
