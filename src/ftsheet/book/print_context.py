"""The pen, the sheet maker and the page that a set of print options calls for."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ftsheet.book.options import PrintOptions
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.fleet import Vessel
from ftsheet.drawing.items import Block, Item
from ftsheet.drawing.typeface import FontError, Typeface
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, refuse, warning
from ftsheet.messages.text import advice, option
from ftsheet.sheet import extras
from ftsheet.sheet.bodies import Panel
from ftsheet.sheet.layout import SheetMaker
from ftsheet.sheet.pen import Pen


def typeface_with(font: str | Path | None) -> Typeface:
    try:
        return Typeface(Path(font) if font else None)
    except FontError as fault:
        raise refuse("bad-font", f"the font {quote(Path(font or '').name)} {fault}") from None


class PrintContext:
    def __init__(self, options: PrintOptions, footer_height: float = 0) -> None:
        self.options = options
        self.typeface = typeface_with(options.font)
        self.pen = Pen(self.typeface, options.box, options.accent)
        self.firepower = Firepower()
        self.width, self.height = options.printable[0], options.printable[1] - footer_height
        self.maker = self.sheet_maker(self.height)

    def sheet_maker(self, height: float) -> SheetMaker:
        panels: list[Panel] = []
        if self.options.firing_table:
            panels.append(partial(extras.firing_table, self.firepower))
        if self.options.order_log:
            panels.append(partial(extras.order_log, self.options.turns))
        return SheetMaker(self.pen, self.width, height, panels, fill=bool(self.options.cards))

    def page(self, body: Item, footer: Item | None = None) -> Block:
        inset, (width, height) = self.options.inset, self.options.page_size
        foot = ((inset, height - inset - footer.height, footer),) if footer else ()
        return Block(width, height, ((inset, inset, body), *foot))

    def missing_letters(self, vessels: Iterable[Vessel]) -> Iterator[Problem]:
        """A PDF shows nothing for a letter that its fonts lack."""
        for vessel in vessels:
            design = vessel.ship.design
            yield from self.missing_in(
                vessel.name + vessel.id + vessel.squadron, vessel.place or design.place_of("name")
            )
            for key, text in (("class", design.class_name), ("type", design.type), ("faction", design.faction)):
                yield from self.missing_in(text, design.place_of(key))
            yield from self.missing_in(design.credit, design.place_of("credit"))
            for system in design.systems:
                yield from self.missing_in(system.label + system.spec.name + system.spec.reminder, system.place)

    def missing_in(self, text: str, place: Place | None) -> Iterator[Problem]:
        if missing := self.typeface.missing(" ".join(text.split())):
            message = f"the font lacks {quote(' '.join(sorted(missing)))}, which a PDF or PNG leaves blank"
            yield warning(
                "missing-letters",
                message + advice("give ", option("font"), " with a TrueType file that has them"),
                place,
            )
