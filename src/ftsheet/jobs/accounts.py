"""Prints the account of a battle."""

from collections.abc import Mapping
from pathlib import Path

from ftsheet.battle.account import Account
from ftsheet.battle.account_words import name_battle
from ftsheet.book.account.pages import lay_out_account
from ftsheet.book.assembly import context_for_book
from ftsheet.book.options import print_options
from ftsheet.design.scenario_reader import choose_colours
from ftsheet.drawing.colour_names import read_colour_code
from ftsheet.drawing.pdf import PdfMetadata, write_pdf
from ftsheet.jobs.missing_letters import find_missing_in_text
from ftsheet.jobs.saving import Replace, require_ending, save_files
from ftsheet.messages.problems import Problem
from ftsheet.messages.text import option


def print_account(account: Account, path: Path, settings: Mapping[str, object], *, overwrite: bool) -> list[Problem]:
    """Write the PDF with some print options, and return any warnings. Each side has the colour of its pack."""
    require_ending(path, "pdf")
    printing = context_for_book(print_options(settings))
    colours = [read_colour_code(colour) for colour in choose_colours([side.colour for side in account.sides])]
    metadata = PdfMetadata(name_battle(account), "", "The account of a battle of Full Thrust")
    content = write_pdf(lay_out_account(account, colours, printing), printing.typeface, metadata, [])
    save_files(
        {path: content},
        Replace.ANYTHING if overwrite else Replace.EARLIER_OUTPUT,
        if_exists="move it, or add " + option("overwrite"),
        if_unwritable="choose another place with " + option("pdf"),
    )
    names = [account.scenario, *(f"{ship.entry.title} {ship.entry.side}" for ship in account.ships.values())]
    return list(find_missing_in_text(printing.typeface, " ".join(names), None))
