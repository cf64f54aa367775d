import json
import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from ftsheet.cli.resolve.hardpoint.group import hardpoint
from ftsheet.messages.problems import InputError
from tests.hardpoint.ships import read

MANUAL = (Path(__file__).parents[2] / "docs/hardpoint.md").read_text()
HELP = [hardpoint.help, *(hardpoint.get_command(click.Context(hardpoint), name).help for name in hardpoint.lazy)]
EXAMPLES = re.findall(
    r"^[ $]*ftsheet resolve hardpoint (.*)", "\n".join([MANUAL, *HELP]).replace("\\\n", ""), re.MULTILINE
)
RAILGUN = "fire railgun --from hardpoint/kestrel --target hardpoint/ember"


def run(line):
    line = line.removeprefix("ftsheet resolve hardpoint")
    return CliRunner().invoke(hardpoint, shlex.split(line), catch_exceptions=False, standalone_mode=False).stdout


@pytest.mark.parametrize("line", EXAMPLES)
def test_every_example_runs_and_so_does_each_command_that_it_suggests(line):
    assert run(line).strip()
    for trial in json.loads(run(f"{line} --json"))["due"]:
        if trial["command"]:
            assert json.loads(run(f"{trial['command']} --successes 0 --json"))["settled"]


def test_every_procedure_has_an_example_and_the_manuals_design_is_clean():
    assert {line.split()[0] for line in EXAMPLES} == set(hardpoint.lazy)
    assert read(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])[1] == []


def test_earlier_damage_comes_from_options():
    result = json.loads(run(f"{RAILGUN} --heat 3 --spent railgun=4 --hull-damage 10 --successes 1 --json"))
    assert (result["hull_damage"], result["target"]["hull_left"], result["target"]["heat"]) == (7, 13, 0)
    assert result["ship"]["status"] == ["Heat 4/10", "Railgun Low (5/10)"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{RAILGUN} --boons 1", "add --successes"),
        (f"{RAILGUN} --hull-damage 31", "has 30 Hull Points"),
        (f"{RAILGUN} --spent railgun=11", "holds 10"),
        (f"{RAILGUN} --spent railgun", "engines=2"),
        (f"{RAILGUN} --target-ghosts 2", "no Ghost"),
        (RAILGUN.replace("railgun", "railgnu"), "did you mean `railgun`"),
        ("fire rotary --from hardpoint/bastion --target hardpoint/ember", "light-rotary-cannon-2"),
        ("orders --from examples/resolute", "hardpoint"),
        ("intercept --target hardpoint/ember", "--missiles"),
        ("pursue salvo --from hardpoint/bastion --target hardpoint/ember", "--missiles"),
    ],
)
def test_a_mistake_is_explained(line, words):
    with pytest.raises((InputError, click.UsageError), match=words):
        run(line)
