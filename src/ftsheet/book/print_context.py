"""The pen, the sheet maker and the page that a set of print options calls for."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ftsheet.book.options import PrintOptions
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.shapes import Block, Child
from ftsheet.drawing.typeface import FontError, Typeface
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, refuse, warning
from ftsheet.messages.text import advice, option
from ftsheet.sheet.bands import Panel
from ftsheet.sheet.layout import SheetMaker
from ftsheet.sheet.panels.firing_table import draw_firing_table
from ftsheet.sheet.panels.order_log import draw_order_log
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.theme import standard_theme


def typeface_with(font: str | Path | None) -> Typeface:
    """Load the typeface, with `font` for the letters that it lacks. Raises `InputError` if that file is unusable."""
    if not font:
        return Typeface()
    try:
        return Typeface(Path(font))
    except FontError as fault:
        raise refuse("bad-font", f"the font {quote(Path(font).name)} {fault}") from None


class PrintContext:
    """All that drawing with one set of options needs. It caches, so one should serve a whole print run.

    `width` and `height` are the room on a page, inside its margins and above any footer. `maker` draws sheets for it.
    """

    def __init__(self, options: PrintOptions, footer_height: float = 0) -> None:
        self.options = options
        self.typeface = typeface_with(options.font)
        self.pen = Pen(self.typeface, options.box, standard_theme(options.accent))
        self.firepower = Firepower()
        self.width, printable_height = options.printable_size
        self.height = printable_height - footer_height
        self.maker = self.new_sheet_maker(self.height)

    def new_sheet_maker(self, height: float) -> SheetMaker:
        """Make a maker of sheets that are at most `height` tall, with the extra panels that the options ask for."""
        extras: list[Panel] = []
        if self.options.firing_table:
            extras.append(partial(draw_firing_table, firepower=self.firepower))
        if self.options.order_log:
            extras.append(partial(draw_order_log, turns=self.options.turns))
        return SheetMaker(self.pen, self.width, height, extras, fill=bool(self.options.cards))

    def page(self, content: Block, footer: Block | None = None) -> Block:
        """Put content at the top left of a whole page, and a footer at its foot, inside the margins."""
        width, height = self.options.page_size
        inset = self.options.inset
        children: list[Child] = [(inset, inset, content)]
        if footer:
            children.append((inset, height - inset - footer.height, footer))
        return Block(width, height, tuple(children))

    def missing_letters(self, vessels: Iterable[Vessel]) -> Iterator[Problem]:
        """Yield a warning for each text on these ships' sheets that has letters which the fonts lack."""
        for vessel in vessels:
            design = vessel.ship.design
            names = vessel.name + vessel.id + vessel.squadron
            yield from self.missing_in(names, vessel.place or design.place_of("name"))
            by_key = {
                "class": design.class_name,
                "type": design.type,
                "faction": design.faction,
                "credit": design.credit,
            }
            for key, text in by_key.items():
                yield from self.missing_in(text, design.place_of(key))
            for system in design.systems:
                yield from self.missing_in(system.label + system.spec.name + system.spec.reminder, system.place)

    def missing_in(self, text: str, place: Place | None) -> Iterator[Problem]:
        """Yield a warning if `text` has letters that the fonts lack."""
        if missing := self.typeface.missing_letters(" ".join(text.split())):
            message = f"the font lacks {quote(' '.join(sorted(missing)))}, which a PDF or PNG leaves blank"
            fix = advice("give ", option("font"), " with a TrueType file that has them")
            yield warning("missing-letters", message + fix, place)
