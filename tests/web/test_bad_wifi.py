"""Phones whose requests and replies are dropped, delayed and repeated, and a server that restarts under them."""

from itertools import cycle
from pathlib import Path

from tests.support.served import serving
from tests.web.test_browser import box, button

CHANGES = ("**/api/mark", "**/api/count", "**/api/party", "**/api/apply/*")


def drop_reply(route):
    route.fetch()
    route.abort()


def repeat_request(route):
    route.fetch()
    route.fulfill(response=route.fetch())


def drop_request(route):
    route.abort()


def spoil_changes(page, *faults):
    """Each change meets the next of the faults. The page gets no polls, so only sending again can save it."""
    turns = cycle(faults)
    page.route("**/api/game?*", drop_request)
    for changes in CHANGES:
        page.route(changes, lambda route: next(turns)(route))


def wait_until_saved(page):
    page.locator("#turn").get_by_text("not saved").wait_for(state="detached")


def test_two_phones_lose_nothing_and_repeat_nothing(table, visit):
    for system in ("firecon.1", "pds.1"):
        table.post("mark", ship="B2", id=system, marked=True)
    one, two = (visit(f"{table.url}#fleet/B2") for _ in range(2))
    for page, faults in ((one, (drop_reply, repeat_request)), (two, (drop_request, repeat_request))):
        button(page, "Mark hull").wait_for()
        spoil_changes(page, *faults)
    for page in (one, two, one):
        button(page, "Mark hull").tap()
    for page, job in ((one, "Fire control"), (two, "Point defence"), (two, "Fire control")):
        page.get_by_role("link", name="Repairs").tap()
        button(page, f"Put a party on {job}").tap()
    for page in (one, two):
        wait_until_saved(page)
    ship = table.ship("B2")
    assert ship["hull_left"] == 28 - 3 and table.get("game")["steps"] == 2 + 3 + 3
    assert {job["id"]: job["parties"] for job in ship["repairs"]} == {"firecon.1": 2, "pds.1": 1}


def test_marks_behind_a_hanging_request_survive_a_reload_and_move_nothing(table, visit):
    page, held = visit(f"{table.url}#fleet/R1"), []
    box(page, "hull.1", False).wait_for()
    page.route("**/api/mark", lambda route: held.append(route.request.post_data_json))
    place = box(page, "hull.6").bounding_box()
    for number in range(1, 6):
        box(page, f"hull.{number}").tap()
    page.locator("#turn").get_by_text("5 changes not saved yet").wait_for()
    assert page.locator("[data-id][data-pending]").count() == 5
    page.reload()
    page.locator('[data-id="hull.5"][data-pending]').wait_for()
    assert table.ship("R1")["marks"] == []

    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    button(page, "Make the check").wait_for()
    wait_until_saved(page)
    assert box(page, "hull.6").bounding_box() == place
    # The first request turns up at last, after its box has been cleared again.
    table.post("mark", ship="R1", id="hull.1", marked=False)
    table.post("mark", **held[0])
    assert table.ship("R1")["marks"] == [f"hull.{number}" for number in range(2, 6)]


def test_a_refused_change_shows_until_it_is_dismissed(table, visit):
    page = visit(f"{table.url}#fleet/R3")
    button(page, "Mark armour").wait_for()
    page.route("**/api/game?*", drop_request)
    table.post("count", ship="R3", thing="3xarmour", marked=True)
    button(page, "Mark armour").tap()
    page.get_by_text("1 change failed").wait_for()
    page.reload()
    page.get_by_role("link", name="What has happened").tap()
    page.get_by_text("R3 Minsk: mark 1 armour").wait_for()
    assert "`" not in page.locator("#log-view").inner_text()
    button(page, "Dismiss").tap()
    page.get_by_text("1 change failed").wait_for(state="detached")


def test_a_game_started_on_the_page_outlasts_its_server(visit, tmp_path):
    with serving(folder=tmp_path) as first:
        page = visit(f"{first.url}#games")
        page.get_by_label("Single ships").fill("furious")
        for name in ("Add Furious", "Add Furious", "Start with 2 ships"):
            button(page, name).tap()
        page.locator(".roster a").first.tap()
        button(page, "Mark hull").wait_for()
    button(page, "Mark hull").tap()
    page.get_by_role("link", name="Next").tap()
    page.get_by_text("Fetching the sheet").wait_for()
    with serving(folder=tmp_path, port=first.port) as second:
        box(page, "hull.1", False).wait_for()
        wait_until_saved(page)
        assert [ship["marks"] for ship in second.get("game")["ships"]] == [["hull.1"], []]
    assert len(list(Path(tmp_path).glob("battle-*.game"))) == 1
