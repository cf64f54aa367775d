"""A scenario's sides and score in Chromium, on a phone."""

from ftsheet.atomic import write_atomically
from ftsheet.cli.main import run
from tests.support.served import serving
from tests.web.test_browser import button


def test_a_phone_shows_one_side_and_follows_the_score(table, game_file, visit, tmp_path):
    path = tmp_path / "buoy.game"
    assert run(["game", "new", str(path), "scenarios/silent-buoy"]) == 0
    write_atomically({game_file: path.read_bytes()})
    page = visit(f"{table.url}#fleet")
    page.get_by_label("Show the ships of").select_option("Red")
    page.locator(".roster").get_by_text("Vigilant").wait_for(state="detached")
    page.reload()
    page.locator(".roster").get_by_text("Iskra").wait_for()
    assert page.locator(".roster a").count() == 4

    for _ in range(8):
        assert run(["game", "end-turn", str(game_file)]) == 0
    page.locator("#turn").get_by_text("Scenario over").wait_for()
    button(page, "See the score").tap()
    page.get_by_text("the score is level at 0").wait_for()
    table.post("count", ship="Iskra", thing="7xhull", marked=True)
    # Fleet Book 1 prices the Novgorod at 73.
    page.get_by_text("Blue scores 73").wait_for()
    button(page, "Report on each ship").tap()
    page.get_by_text("taken 7 · gives 73").wait_for()


def test_a_phone_on_the_fire_view_follows_a_new_game_and_tab_leaves_a_shield_box(visit, tmp_path):
    with serving(folder=tmp_path) as server:
        page = visit(server.url)
        button(page, "Loose weapons").wait_for()
        server.post("new-game", ships={"showcase/anvil": 1})
        page.get_by_role("link", name="Fleet").tap()
        page.locator(".roster a").tap()
        shield = page.get_by_role("switch").first
        shield.press("Tab")
        assert not shield.evaluate("box => box === document.activeElement")
