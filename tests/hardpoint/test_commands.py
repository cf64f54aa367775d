import re
from pathlib import Path

import pytest

import ftsheet
from ftsheet.procedures.registry import OTHER_GAMES
from tests.hardpoint.ships import read

PROCEDURES = OTHER_GAMES["hardpoint"]
MANUAL = (Path(__file__).parents[2] / "docs/hardpoint.md").read_text()
HELP = [PROCEDURES.help, *(PROCEDURES.load(name).request.__doc__ for name in PROCEDURES.names)]
EXAMPLES = re.findall(
    r"^[ $]*ftsheet resolve hardpoint (.*)", "\n".join([MANUAL, *HELP]).replace("\\\n", ""), re.MULTILINE
)
RAILGUN = "fire railgun --from hardpoint/kestrel --target hardpoint/ember"


@pytest.mark.parametrize("line", EXAMPLES)
def test_every_example_runs_and_so_does_each_command_that_it_suggests(cli, resolve, line):
    assert cli(f"resolve hardpoint {line}").out.strip()
    for trial in resolve(f"hardpoint {line}")["due"]:
        if trial["command"]:
            assert resolve(f"{trial['command'].removeprefix('ftsheet resolve')} --successes 0")["settled"]


def test_a_suggested_command_names_both_ships_and_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ftsheet.run("game new", "our battle.game", "hardpoint/bastion", "hardpoint/kestrel")
    shot = ftsheet.run(
        "hardpoint fire", "salvo", firer="bastion", target="kestrel", range="long", game="our battle.game"
    )
    assert shot["due"][0]["command"] == (
        "ftsheet resolve hardpoint lock salvo-missile-system --range long"
        " --from bastion --target kestrel --game 'our battle.game'"
    )


def test_python_is_advised_in_keywords():
    with pytest.raises(ftsheet.InputError, match="`boons` goes with a result; add `successes"):
        ftsheet.run("hardpoint contain", "fire", firer="hardpoint/kestrel", boons=1)


def test_every_procedure_has_an_example_and_the_manuals_design_is_clean():
    assert {line.split()[0] for line in EXAMPLES} == set(PROCEDURES.names)
    assert read(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])[1] == []


def test_earlier_damage_comes_from_options(resolve):
    result = resolve(f"hardpoint {RAILGUN} --heat 3 --spent railgun=4 --hull-damage 10 --successes 1")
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
def test_a_mistake_is_explained(cli, line, words):
    result = cli(f"resolve hardpoint {line}")
    assert result.status in (1, 2) and words in result.err
