"""One message, as each adapter words it."""

from ftsheet.cli.console import styled
from ftsheet.flags import with_flags
from ftsheet.messages.text import advice, bold, option, option_needed
from ftsheet.web.words import phrases

MESSAGE = "it needs " + bold("power") + advice("add ", option("target_arc", "F"), " or ", option("from")) + "."


def test_the_command_line_names_flags():
    assert with_flags(MESSAGE) == "it needs power; add --target-arc F or --from."
    assert styled(MESSAGE).replace("\0", "") == "it needs \x1b[1mpower\x1b[0m; add --target-arc F or --from."


def test_python_names_keywords():
    assert str(MESSAGE) == 'it needs power; add `target_arc="F"` or `firer`.'


def test_the_page_drops_the_advice_and_knows_which_control_is_needed():
    assert phrases([MESSAGE]) == [[("it needs ", ""), ("power", "bold"), (".", "")]]
    assert option_needed(MESSAGE) == "target_arc"


def test_a_players_own_words_are_never_taken_for_options_or_stress():
    name = "Ship; add --range \x1b[1m{arc}"
    assert with_flags(name) == name and option_needed(name) is None and phrases([name]) == [[(name, "")]]
