"""The end of a turn at the very edge of each rule. Every expected figure is from the rules."""

CONTINUUM = {"rules": "continuum"}


def test_a_shield_that_has_regenerated_this_turn_does_not_roll_again(game):
    game.start(a=["damage-shield-4"]).resolve("damage 3 --target a")
    game.resolve("regenerate --target a --dice 4")
    assert "too many dice" in game.refuses("game end-turn g.game --dice 6")
    assert len(game.marks("a")) == 2


def test_a_suicide_charge_explodes_on_the_hull_whatever_the_armour(game):
    game.start(a=["suicide-charge", CONTINUUM | {"armour": 10}]).do("mark", "a suicide-charge")
    game.do("end-turn", "--dice 5,1,2,3")
    assert (game.ship("a")["hull_left"], game.marks("a", "armour")) == (24, [])


def test_a_leech_burns_armour_first(game):
    game.start(a=[{"armour": 1}]).do("mark", "a leech")
    game.do("end-turn")
    game.do("end-turn")
    assert (game.ship("a")["hull_left"], len(game.marks("a", "armour"))) == (29, 1)


def test_a_repair_needs_a_higher_roll_when_some_of_its_parties_have_died(game):
    game.start(a=["firecon", {"mass": 60}]).do("mark", "a firecon")
    game.do("assign", "a firecon=3")
    game.do("mark", "a 10xhull")
    game.do("end-turn", "--dice 4")
    assert game.marks("a", "firecon") == ["firecon.1"]


def test_plain_armour_does_not_regenerate_beside_armour_that_does(game):
    game.start(a=["regenerative-armour-1", CONTINUUM | {"armour": 1}]).resolve("damage 2 --target a")
    game.do("end-turn", "--dice 6")
    assert game.marks("a") == ["armour.1.1"]


def test_only_the_void_boxes_that_repair_themselves_roll(game):
    game.start(a=["void-shield-1 self-repair", "void-shield-2"]).resolve("damage 3 --target a")
    game.do("end-turn", "--dice 6")
    assert len(game.marks("a")) == 2
