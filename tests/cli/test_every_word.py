"""No word of a command line is dropped, or given to the wrong thing, without a message."""

import random

import click
import pytest

import ftsheet
from ftsheet.cli.main import ftsheet as root
from tests.support.tokens import mutate


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("4 heavy fighters", "'4 heavy fighters'"),
        ("4 torpedo fighters", "'4 torpedo fighters'"),
        ("2 salvo missiles", "2xsml"),
        ("4 fast attack fighters 2 heavy fighters", "'4 fast attack fighters' '2 heavy fighters'"),
        ("2 class 3 beams 3 class 2 beams 2 pulse torps -r 5", "2xB3 3xB2 2xPT -r 5"),
        ("beam 3 all B2 -r 5", "'B3 all' B2 -r 5"),
        ("2 heavy graser 1 -r 5 --rules continuum", "2xheavy-graser-1 -r 5 --rules continuum"),
        ("needle beam-2 -r 5", "1xneedle 1xbeam-2 -r 5"),
        ("'4 torpedo' fighters -r 5", "4xPT 1xfighters -r 5"),
        ("B3 --armour 8 4 -r 5", "B3 --armour 8,4 -r 5"),
        ("point-defence 3 point defence systems", "point-defence 3xpds"),
        ("threshold --target nac/furious --row 1 --row 2", "threshold --target nac/furious --row 1,2"),
    ],
)
def test_loose_words_are_read_as_meant(resolve, typed, clean):
    assert resolve(typed) == resolve(clean)


def test_class_is_not_taken_for_a_weapon_of_its_own(cli):
    assert cli("resolve 2 class 3 beams").err == ""


def test_four_heavy_fighters_score_four_fifths_each(cli):
    result = cli("resolve 4 heavy fighters")
    assert ("3.2" in result.out, result.err) == (True, "")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("resolve B3 --armour 8 4 B2", "`--armour 8,4`"),
        ("resolve --shield screen 2 B2", '`--shield "screen 2"`'),
        ("resolve SML --defence pds x3", '`--defence "pds x3"`'),
        ("resolve 4 torpedo fighters", '`"4 torpedo fighters"` for that, or `"4 torpedo" 1xfighters`'),
        ("resolve 'B3 AP-AS' --json", "`AP FP F FS AS`"),
        ("resolve B3 --shield 'screen-2 (2)'", "`2x screen-2`"),
        ("resolve B3 --armour 8 --armor 4", "--armour is given twice, and only its last value, `4`, counts"),
        ("catalog beam-2 all 2", "`2x beam-2`"),
        ("new A --mass 20 --mass 30", "--mass is given twice"),
    ],
)
def test_two_readings_give_a_warning(cli, typed, words):
    result = cli(typed)
    assert (result.status, "warning" in result.err, words in result.err) == (0, True, True), result.err


def list_commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from list_commands(command, (*path, name))
        else:
            yield (*path, name), command


def test_no_option_of_any_command_loses_a_value(cli):
    chance, tried = random.Random(1), 0
    for path, command in list_commands(root):
        options = [each for each in command.params if isinstance(each, click.Option)]
        single = [each.opts[0] for each in options if not each.is_flag and not each.multiple]
        for flag in chance.sample(single, min(len(single), 2)):
            # With `--help`, the command itself never runs.
            assert "is given twice" in cli(*path, flag, "1", flag, "2", "--help").err, (path, flag)
            tried += 1
    assert tried > 40


def test_every_word_after_resolve_changes_the_answer_or_is_reported(cli):
    chance, answered = random.Random(14), 0
    extra = ["2", "3", "x2", "B2", "heavy", "fighters", "class", "mass", "--screen 2", "--armour 3", "--hull 9"]
    valid = ["2 B3 B2 x3", "4 heavy fighters B1", "2 class 2 beams", "3 pulse torps K3"]
    for _ in range(80):
        tokens = mutate([*chance.choice(valid).split(), "--screen 1", "--armour 4"], extra, chance)
        result = cli(f"resolve -r 5 --seed 1 --roll {' '.join(tokens)}")
        if result.err:
            continue
        answered += 1
        for index, token in enumerate(tokens):
            without = " ".join(tokens[:index] + tokens[index + 1 :])
            # In `class 2 beams`, `pulse torps` and `heavy fighters`, one word is enough to name the type.
            if token not in ("class", "beams", "pulse", "fighters"):
                assert cli(f"resolve -r 5 --seed 1 --roll {without}") != result, (tokens, token)
    assert answered > 10


def test_python_keeps_its_arguments_apart_and_warns_in_its_own_way():
    assert ftsheet.resolve("torpedo", "fighters", range=5) == ftsheet.resolve("PT", "1x fighters", range=5)
    with pytest.warns(UserWarning, match="2x beam-2"):
        ftsheet.resolve("B2 all 2", range=5)


@pytest.mark.parametrize(("name", "words"), [(None, "give text"), ("resolve fire", "did you mean `fire`?")])
def test_python_explains_a_bad_procedure(name, words):
    with pytest.raises(ftsheet.InputError) as failure:
        ftsheet.run(name)
    assert words in str(failure.value)
