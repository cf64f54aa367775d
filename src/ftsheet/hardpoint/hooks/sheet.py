"""Draws a hardpoint design's sheet."""

from ftsheet.design.model import Design
from ftsheet.drawing.shapes import Block
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.hardpoint.sheet import body
from ftsheet.hardpoint.sheet.silhouette import read_features
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.plugin_hooks import SheetHooks


class _Hooks(SheetHooks):
    def bands(self, pen: Pen, design: Design, width: float) -> list[Block]:
        return body.body_bands(pen, ship_of(design), width)

    def least_width(self, pen: Pen, design: Design) -> float:
        return body.least_width(pen, ship_of(design))

    def read_features(self, design: Design) -> Features:
        return read_features(ship_of(design))


HOOKS = _Hooks()
