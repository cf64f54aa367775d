"""The kinds of value for a path. They are apart from options.py so that `resolve` need not import pathlib."""

import os
from pathlib import Path
from typing import Any

import click

from ftsheet.fields.kinds import path_as_meant


class TypedPath(click.Path):
    """A path in which a backslash separates folders on every system."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(path_as_meant(os.fspath(value)), param, ctx)


PATH, PATH_TEXT = TypedPath(path_type=Path), TypedPath(readable=False)
