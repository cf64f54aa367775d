"""The pen, the sheet maker and the page that a set of print options calls for."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from ftsheet.book.card_pages import lay_out_card_pages
from ftsheet.book.options import CARDS, PrintOptions
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.shapes import Block
from ftsheet.drawing.typeface import Typeface
from ftsheet.messages.problems import Problem, warning
from ftsheet.messages.text import advice, option
from ftsheet.sheet.bands import Panel
from ftsheet.sheet.diagram import LARGEST_BOX, choose_box_for_rows
from ftsheet.sheet.layout import FRAME_PADDING, SheetMaker
from ftsheet.sheet.panels.order_log import draw_order_log
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.theme import load_theme

if TYPE_CHECKING:
    from ftsheet.combat.fire.firepower import Firepower
    from ftsheet.sheet.cards import CardMaker

_BOX_TOLERANCE = 0.01


class PrintContext:
    """All that drawing with one set of options needs. It caches, so one should serve a whole print run.

    `width` and `height` are the room on a page, inside its margins and above any footer. `maker` draws compact
    sheets for it. `warnings` gathers what could not be drawn as it was asked for.
    """

    def __init__(self, options: PrintOptions, size: tuple[float, float] | None = None) -> None:
        """`size` is the room on a page, if that is less than all that is inside the paper's margins."""
        self.options = options
        self.typeface = Typeface(options.font)
        theme = load_theme(options.theme, options.accent)
        self.pen = Pen(self.typeface, options.box or theme.usual_box, theme)
        self.width, self.height = size or options.printable_size
        self.warnings: list[Problem] = []

    def in_colour(self, colour: str) -> "PrintContext":
        """Make a context that differs only in its colour. Its warnings go to this one."""
        other = PrintContext(self.options._replace(colour=colour), (self.width, self.height))
        other.firepower, other.warnings = self.firepower, self.warnings
        return other

    @cached_property
    def firepower(self) -> "Firepower":
        """What weapons do at each range. A plain sheet does not say, and should not wait for the rules of fire."""
        from ftsheet.combat.fire.firepower import Firepower

        return Firepower()

    @cached_property
    def maker(self) -> SheetMaker:
        """The maker of compact sheets."""
        return self.new_sheet_maker(self.height)

    def draw_sheets(self, vessel: Vessel, *, has_own_page: bool = False) -> list[Block]:
        """Draw a ship as a card, a record or a compact sheet, as the options say; or as several, if it needs them."""
        if self.options.cards:
            return self._draw_cards(vessel)
        if self.options.wants_record(has_own_page=has_own_page):
            return self._draw_record(vessel)
        return self.maker.sheets(vessel)

    def arrange_cards(self, cards: list[Block]) -> list[Block]:
        """Return the content of each page: a card each, or several if they are to be cut out."""
        return lay_out_card_pages(cards, self.options, self.pen.theme) if self.options.cut_out else cards

    def new_sheet_maker(self, height: float) -> SheetMaker:
        """Make a maker of sheets that are at most `height` tall, with the extra panels that the options ask for."""
        return SheetMaker(self.pen, self.width, height, self.list_extras())

    def list_extras(self) -> list[Panel]:
        """The panels that the options add to each sheet."""
        extras: list[Panel] = []
        if self.options.firing_table:
            from ftsheet.sheet.panels.firing_table import draw_firing_table

            extras.append(partial(draw_firing_table, firepower=self.firepower))
        if self.options.order_log:
            extras.append(partial(draw_order_log, turns=self.options.turns))
        return extras

    def _draw_record(self, vessel: Vessel) -> list[Block]:
        """A ship too large for one page has a plain sheet instead, of the page's full width, which runs on."""
        # A compact sheet should not pay for loading the quick reference.
        from ftsheet.book.record.page import RecordMaker

        options = self.options
        turns = 0 if options.order_log is False else options.turns
        with_firing = options.firing_table is not False
        maker = RecordMaker(self.pen, self.firepower, self.width, self.height, turns, with_firing, options.box)
        if record := maker.draw(vessel):
            self._warn_of_smaller_boxes(vessel, record.box)
            return [record.page]
        box = options.box or choose_box_for_rows(self.pen, vessel.ship, self.width - 2 * FRAME_PADDING)
        plain = SheetMaker(self.pen.with_box(box), self.width, self.height, self.list_extras(), fill=True)
        return plain.sheets(vessel)

    def _draw_cards(self, vessel: Vessel) -> list[Block]:
        maker = self._make_card_maker(self.options)
        if fit := maker.fit(vessel):
            self._warn_of_smaller_boxes(vessel, fit.fitted.box)
            return [maker.draw(vessel, fit)]
        cards = maker.draw_over_several(vessel)
        fault = f"runs over {len(cards)} cards" if len(cards) > 1 else "has its hull rows wrapped"
        message = f"a {self.options.cards} card does not hold {vessel.ship.design.class_name}, which {fault}"
        fix = self._suggest_card_size(vessel)
        self.warnings.append(warning("card-too-small", message + fix, vessel.ship.design.origin.place))
        return cards

    def _suggest_card_size(self, vessel: Vessel) -> str:
        for size in sorted(CARDS, key=CARDS.__getitem__):
            if self._make_card_maker(self.options._replace(cards=size)).fit(vessel):
                return advice("it fits with ", option("cards"), f" {size}")
        return advice("no size of card holds it, so print it on a page")

    def _make_card_maker(self, options: PrintOptions) -> "CardMaker":
        from ftsheet.sheet.cards import CardMaker

        width, height = options.printable_size
        extras, largest_box = self.list_extras(), options.box or LARGEST_BOX
        return CardMaker(self.pen, width, height, extras, largest_box, turns_freely=options.landscape is None)

    def _warn_of_smaller_boxes(self, vessel: Vessel, box: float) -> None:
        design, wanted = vessel.ship.design, self.options.box
        if wanted and box < wanted - _BOX_TOLERANCE:
            message = f"{design.class_name} does not fit with boxes of {wanted:g} mm, so it has smaller ones"
            fix = advice("use larger paper or cards, or leave out ", option("box"))
            self.warnings.append(warning("smaller-boxes", message + fix, design.origin.place))

    def page(self, content: Block) -> Block:
        """Put content at the top left of a whole page, inside the margins."""
        width, height = self.options.page_size
        inset = self.options.inset
        if self.options.cards:
            # A card may have been turned, or put on a page with others. Either way the content fills its page.
            width, height = content.width + 2 * inset, content.height + 2 * inset
        return Block(width, height, ((inset, inset, content),))
