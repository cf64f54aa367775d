"""Writes a design for a user to start from."""

import os
import re
from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.construction.open_figures import solve_open_figure
from ftsheet.construction.ship import build, require_costed
from ftsheet.construction.starter import copied_design, starter_design, variant_design
from ftsheet.design.documents import ENDINGS
from ftsheet.design.model import Design
from ftsheet.exchange.file_names import slug
from ftsheet.jobs.saving import Replace, save_files
from ftsheet.messages.english import one_line
from ftsheet.messages.problems import bad_request, errors_in, refuse
from ftsheet.source.text import CONTROL_CHARACTER
from ftsheet.source.validation import schema_path

USUAL_MASS = 60
_LONGEST_CLASS_NAME = 200


def write_new_design(name: str, mass: int | None, parent: str | None) -> Path:
    """Write a legal, commented design, and return its path. It never replaces a file.

    `name` is the ship's class, or a path that ends in .yaml. With a `parent`, the design is a variant of that one.
    """
    path, class_name = _path_and_class(name)
    if parent is None:
        kind, text = "ship", starter_design(class_name, mass or USUAL_MASS)
    else:
        design = Loader().design(parent)
        kind, text = design.kind, _variant_text(class_name, mass, design, parent, path)
    schema = schema_path("design" if kind == "ship" else kind)
    # The installation may move or go, so editors are sent to a copy. Its dot keeps it from being read as a design.
    copy = path.with_name(f".ftsheet-{schema.name}")
    files = {path: f"# yaml-language-server: $schema=./{copy.name}\n{text}".encode()}
    if not os.path.lexists(copy):
        files[copy] = schema.read_bytes()
    advice = "choose another name"
    save_files(files, Replace.NOTHING, if_exists=f"{advice}, or move it", if_unwritable=advice)
    return path


def _path_and_class(name: str) -> tuple[Path, str]:
    is_path = name.lower().endswith(ENDINGS)
    words = re.sub("[-_]", " ", Path(name).stem).title() if is_path else name
    class_name = one_line(words)
    has_letter_or_digit = any(character.isalnum() for character in class_name)
    if not has_letter_or_digit or len(class_name) > _LONGEST_CLASS_NAME or CONTROL_CHARACTER.search(name):
        message = f"NAME must be ordinary text with a letter or a digit, and at most {_LONGEST_CLASS_NAME} characters"
        raise bad_request("bad-value", message)
    return Path(name if is_path else f"{slug(class_name)}.yaml"), class_name


def _variant_text(class_name: str, mass: int | None, design: Design, parent: str, path: Path) -> str:
    if design.plugin and mass:
        raise bad_request("conflict", f"a {design.kind} design has no mass; leave that out")
    if mass:
        design = design._replace(mass=mass)
        if design.open_key in ("hull", "armour"):
            design = solve_open_figure(design)
    resized = build(design)
    if errors := errors_in(require_costed(resized).problems):
        raise refuse(errors[0].code, f"a copy of {parent} would not be legal: " + errors[0].message)
    if design.plugin:
        return copied_design(class_name, design)
    return variant_design(class_name, resized, _parent_reference(design, parent, path), mass)


def _parent_reference(parent: Design, typed: str, new_file: Path) -> str:
    """Return what the new file's `based_on` must say, for the parent that the user named as `typed`."""
    file = parent.origin.place.file
    is_stock = parent.origin.file != file
    if is_stock:
        return parent.origin.file
    try:
        relative = Path(os.path.relpath(file, new_file.parent)).as_posix()
    except ValueError:
        # On Windows there is no relative path to another drive.
        relative = Path(file).resolve().as_posix()
    names_one_class = "#" in typed and not os.path.exists(typed)
    return f"{relative}#{parent.class_name}" if names_one_class else relative
