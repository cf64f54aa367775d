"""Fire, raids and the other procedures in Chromium, on a phone."""

from tests.web.test_browser import button, tap_dice

PHONE = {"width": 390, "height": 720}
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def roll_and_apply(page):
    page.get_by_role("button", name="Roll", exact=True).tap()
    button(page, "Apply").tap()
    page.locator("#tray").wait_for(state="hidden")


def show_a_threshold_check(table, visit):
    """Return a page that has fired at the Kirov, and shows the check that was rolled with the volley."""
    while not table.ship("R1")["checks_due"]:
        table.post("count", ship="R1", thing="hull", marked=True)
    page = visit(table.url)
    for name in ("Steadfast", "Kirov", "24–36"):
        button(page, name).tap()
    roll_and_apply(page)
    page.locator(".check-made").first.wait_for()
    return page


def test_a_volley_with_its_check_takes_six_taps_at_most(table, visit):
    # Two targets owe a check whatever the dice do.
    targets = {"Kirov": "R1", "Suffren": "R2"}
    for ship in targets.values():
        while not table.ship(ship)["checks_due"]:
            table.post("count", ship=ship, thing="hull", marked=True)
    page = visit(table.url)
    page.set_viewport_size(PHONE)
    page.evaluate(COUNT_TAPS)
    volleys = [("Steadfast", "Kirov", "Arc FP"), ("Resolve", "Suffren", "Arc FS"), ("Lance", "Minsk")]
    for volley in volleys:
        for name in (*volley, "12–24"):
            button(page, name).tap()
        dice = page.get_by_role("table", name="What to roll").bounding_box()
        assert dice["y"] + dice["height"] < button(page, "Enter my dice").bounding_box()["y"] < PHONE["height"]
        roll_and_apply(page)
    assert page.evaluate("taps") <= 6 * len(volleys)
    state = table.get("game")
    assert not any(ship["checks_due"] for ship in state["ships"])
    assert sum("fires" in step["title"] for step in state["log"]) == len(volleys)


def test_results_and_dialogs_go_when_another_player_overtakes_them(table, game_file, visit, cli):
    page = show_a_threshold_check(table, visit)
    while any("fires" in step["title"] for step in table.get("game")["log"]):
        cli("game", "undo", game_file)
    page.locator(".check-made").first.wait_for(state="detached")

    def closes(dialog, reason):
        page.locator("#failure").get_by_text(reason).wait_for()
        return not page.locator(dialog).is_visible()

    page.goto(f"{table.url}#fleet/R1")
    button(page, "Make the check").tap()
    tap_dice(page, 1)
    ones = ",".join("1" * page.locator(".thrown .die").count())
    cli("resolve", "threshold", "--game", game_file, "--all", "--dice", ones)
    assert closes("#tray", "R1 Kirov owes no threshold check")

    page.goto(f"{table.url}#fleet")
    button(page, "End turn 1").tap()
    cli("game", "end-turn", game_file)
    assert closes("#question", "Turn 1 has already ended")
    for name in ("End turn 2", "End it anyway"):
        button(page, name).tap()
    button(page, "End the turn").wait_for()
    cli("game", "end-turn", game_file)
    assert closes("#tray", "Turn 2 has already ended")


def test_a_check_goes_with_its_turn_and_a_group_that_is_yet_to_fire_is_named(table, game_file, visit, cli):
    page = show_a_threshold_check(table, visit)
    cli("game", "launch", game_file, "B2:1")
    cli("game", "end-turn", game_file)
    page.locator(".check-made").first.wait_for(state="detached")

    cli("resolve", "--game", game_file, "--from", "B2", "--target", "R2", "--range", "6", "--roll", "--seed", "1")
    page.goto(f"{table.url}#fleet")
    page.locator(".roster a", has_text="B2").get_by_text("fired").wait_for()
    button(page, "To fire").tap()
    page.locator(".roster").get_by_text("Yet to fire: group B2:1.").wait_for()
    button(page, "End turn 2").tap()
    question = page.locator("#question").inner_text()
    assert "group B2:1" in question and "B2 " not in question.partition("Yet to fire")[2].partition("\n")[0]


def test_a_raid_is_allotted_by_tapping_and_its_dice_outlast_a_reload(table, visit):
    page = visit(table.url)
    for name in ("B2:1", "Kirov", "B2:2"):
        button(page, name).tap()
    button(page, "at B2:2").wait_for()
    page.locator("[aria-label^='One less']:enabled").first.tap()
    page.locator(".defence").first.get_by_text("1 kept back").wait_for()
    button(page, "Enter my dice").tap()
    tap_dice(page, 1)
    page.reload()
    page.locator("#tray").get_by_role("img", name="1: nothing").wait_for()
    button(page, "Roll the rest").tap()
    # A tap so soon in the same place would be taken for half of a double tap.
    button(page, "Apply").press("Enter")
    page.locator("#turn button:enabled").wait_for()
    assert [group["has_fought"] for group in table.ship("B2")["groups"]] == [True, True, False, False]


def test_a_rare_procedure_has_a_form(table, visit):
    page = visit(table.url)
    button(page, "Known damage").tap()
    page.get_by_role("combobox").first.select_option("R2")
    page.get_by_label("Points of damage").fill("2")
    roll_and_apply(page)
    suffren = table.ship("R2")
    assert suffren["hull"] + suffren["armour"] - suffren["hull_left"] - suffren["armour_left"] == 2


def test_systems_are_picked_and_a_game_is_not_asked_what_it_knows(table, visit):
    table.post("mark", ship="B2", id="firecon.1", marked=True)
    page = visit(f"{table.url.partition('#')[0]}#fire/repair")
    page.get_by_role("combobox", name="Ship").select_option("B2")
    page.get_by_role("combobox", name="Systems").select_option("firecon.1")
    page.get_by_text("1 party").wait_for()
    page.evaluate("location.hash = 'fire/emp-hits'")
    page.get_by_role("combobox", name="Target").select_option("B2")
    page.get_by_role("combobox", name="System hit").select_option("firecon.2")
    page.get_by_text("1 EMP hit on").wait_for()
    page.evaluate("location.hash = 'fire/board'")
    page.get_by_role("combobox", name="Ship boarded").wait_for()
    assert not page.get_by_role("spinbutton", name="Marines").count()
