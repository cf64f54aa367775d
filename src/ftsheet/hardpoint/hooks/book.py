"""Gives a book the legend and the quick reference for its hardpoint designs."""

from collections.abc import Iterable, Sequence

from ftsheet.book.plugin_hooks import BookHooks, RuleTable
from ftsheet.design.model import Design
from ftsheet.drawing.shapes import Drawable
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.hardpoint.sheet import legend, reference
from ftsheet.sheet.pen import Pen


class _Hooks(BookHooks):
    def legend_entries(self, pen: Pen, designs: Sequence[Design]) -> Iterable[tuple[Drawable, str, str]]:
        return legend.legend_entries(pen, [ship_of(design) for design in designs])

    def reference_tables(self, designs: Sequence[Design]) -> Iterable[RuleTable]:
        return reference.reference_tables([ship_of(design) for design in designs])


HOOKS = _Hooks()
