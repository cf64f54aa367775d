"""The page itself, in Chromium. With `--refresh`, these tests also take the manual's screenshots."""

import io
from pathlib import Path

import pytest
from PIL import Image

from ftsheet.atomic import write_atomically
from tests.manual.pages import PICTURES
from tests.support.served import new_game

UNFIT_CONTROLS = """() => [...document.querySelectorAll("button, a, input, select, textarea, summary, [role=button]")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent.trim();
    return !name || Math.min(width, height) < 43.5;
  })
  .map((control) => control.outerHTML)"""


@pytest.fixture
def look(request):
    """Checks that the view fits its screen, with named, finger-sized controls. Pictures are never compared."""

    def at(page, picture=None):
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        assert page.evaluate(UNFIT_CONTROLS) == []
        if picture and request.config.getoption("--refresh"):
            page.evaluate("document.activeElement.blur()")
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            shot.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
                PICTURES / f"table-{picture}.png", optimize=True
            )

    return at


def button(page, name):
    return page.get_by_role("button", name=name).first


def box(page, mark, marked=None):
    state = "" if marked is None else f"[aria-checked={str(marked).lower()}]"
    return page.locator(f'[data-id="{mark}"]{state}')


def tap_dice(page, *faces):
    for face in faces:
        page.locator(f'[data-face="{face}"]').tap()


def test_a_turn_is_played_on_a_phone(table, visit, look):
    page = visit(table.url, device_scale_factor=1.5)
    button(page, "Steadfast").wait_for()
    look(page, "ships")
    for name in ("Steadfast", "Kirov", "Arc FP", "12–24"):
        button(page, name).tap()
    page.locator(".chart").wait_for()
    look(page, "fire")

    button(page, "Enter my dice").tap()
    tap_dice(page, 6, 2, 6)
    page.get_by_text("die 4 of 5").wait_for()
    tap_dice(page, 6)
    look(page, "dice")
    tap_dice(page, 1)
    page.get_by_text("die 6 of 6").wait_for()
    button(page, "Take back a die").tap()
    page.get_by_text("die 5 of 5").wait_for()
    tap_dice(page, 4)
    page.get_by_text("die 6 of 6").wait_for()
    tap_dice(page, 5)
    page.get_by_text("Cross off 3 armour and 5 hull").wait_for()
    look(page, "result")
    assert table.ship("R1")["marks"] == []
    button(page, "Apply").tap()

    page.get_by_text("Threshold check for R1 Kirov").wait_for()
    count = page.locator(".thrown .die").count()
    tap_dice(page, 1, 1, 6, *[2] * (count - 3))
    button(page, "Apply").tap()
    page.get_by_role("link", name="Fleet").tap()
    page.get_by_text("Lost: Fire control").wait_for()
    look(page, "fleet")

    page.get_by_role("link", name="Kirov").tap()
    box(page, "firecon.1", True).wait_for()
    look(page, "sheet")
    box(page, "hull.6", False).tap()
    page.get_by_text("R1 Kirov marks 1 hull.").first.wait_for()
    button(page, "Undo").tap()
    box(page, "hull.6", False).wait_for()
    page.get_by_role("link", name="Orders").tap()
    page.get_by_label("Velocity").fill("8")
    for name in ("None", "Port", "Faster", "Give P1+1"):
        button(page, name).tap()
    page.get_by_text("given: P1+1").wait_for()
    page.evaluate("scrollTo(0, 0)")
    look(page, "orders")
    page.get_by_role("link", name="Repairs").tap()
    button(page, "Put a party on Fire control").tap()
    page.get_by_text("Repairing Fire control").last.wait_for()

    page.get_by_role("link", name="Back to the fleet").tap()
    page.get_by_role("link", name="Kirov").get_by_text("Course 11, velocity 9").wait_for()
    button(page, "End turn 1").tap()
    button(page, "Leave parties idle").tap()
    page.get_by_text("die 1 of 1 so far").wait_for()
    tap_dice(page, 6)
    button(page, "End the turn").tap()
    page.get_by_text("Turn 2", exact=True).wait_for()
    page.locator("#turn").get_by_text("End of turn 1. R1 Kirov regains Fire control").wait_for()
    page.get_by_text("What happened at the end of turn 1").tap()
    page.locator(".turn-end").get_by_text("R1 Kirov regains Fire control").wait_for()
    kirov = table.ship("R1")
    assert (kirov["hull_left"], kirov["armour_left"], kirov["lost"], kirov["active"]) == (9, 0, [], "none")
    assert (kirov["course"], kirov["velocity"]) == (11, 9)


def test_a_volley_dead_ahead_takes_five_taps(table, visit):
    page = visit(table.url)
    for name in ("Steadfast", "Kirov", "24–36", "Roll", "Apply"):
        button(page, name).tap()
    page.locator("#turn button:enabled").wait_for()
    assert table.get("game")["log"][0]["title"].startswith("B1 Steadfast fires Class-3 beam at 24–36 mu")


def test_other_phones_and_commands_show_without_a_reload(table, game_file, visit, cli, look):
    phone = visit(f"{table.url}#fleet/B1")
    laptop = visit(f"{table.url}#fleet/B1", phone=False, color_scheme="dark")
    box(laptop, "void.1.1", False).wait_for()
    box(phone, "void.1.1", False).tap()
    box(laptop, "void.1.1", True).wait_for()
    cli("game", "mark", game_file, "B1", "2xvoid", "4xarmour", "3xhull", "pds", "B3")
    for page in (phone, laptop):
        box(page, "hull.3", True).wait_for()
    look(laptop, "laptop")


def test_the_keyboard_does_it_all(table, visit, look):
    page = visit(table.url, phone=False)

    def reach(name):
        control = name if not isinstance(name, str) else button(page, name)
        control.wait_for()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    for name in ("Steadfast", "Kirov", "Arc FS", "24–36"):
        reach(name)
    page.locator(".chart").wait_for()
    look(page)
    reach("Enter my dice")
    page.locator(".keypad").wait_for()
    page.keyboard.press("5")
    reach("Apply")
    page.locator("#turn button:enabled").wait_for()
    page.goto(f"{table.url}#fleet/R1")
    page.get_by_role("heading", name="R1 Kirov").wait_for()
    box(page, "hull.1").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    page.get_by_text("R1 Kirov marks 1 hull.").first.wait_for()
    assert table.ship("R1")["marks"] == ["armour.1.1", "hull.2"]


def test_loose_weapons_need_no_game(plain, visit, look):
    page = visit(plain.url, color_scheme="dark", device_scale_factor=1.5)
    for name in ("Loose weapons", "Loose defences", "Add Class-3 beam", "Add Class-3 beam"):
        button(page, name).tap()
    page.get_by_label("Other weapons").fill("3xB2")
    page.get_by_role("group", name="Screen").get_by_role("button", name="1").tap()
    page.get_by_label("Exact range").fill("14")
    page.get_by_text("Damage 4.4 on average, usually 1–8").wait_for()
    look(page, "loose")
    for name in ("Roll", "Done"):
        button(page, name).tap()
    button(page, "Attacker").tap()
    page.get_by_label("Find a ship").fill("furious")
    button(page, "Furious").tap()
    button(page, "Arc FP").wait_for()


def test_a_ship_named_script_stays_text(table, game_file, visit, look):
    name = "<script>window.ran=1</script><img src=x>"
    game = new_game(
        Path("x.game"), f"{{kind: fleet, name: '{name}', ships: [{{design: nac/furious, name: '{name}'}}]}}"
    )
    write_atomically({game_file: game})
    page = visit(table.url)

    def is_text(selector):
        page.locator(selector).filter(has_text="<script>").first.wait_for()
        look(page)
        return page.locator("body script, img[src=x]").count() == 0 and not page.evaluate("window.ran")

    assert is_text(".tiles")
    for label in (name, "Loose defences", "0–6", "Roll"):
        button(page, label).tap()
    assert is_text("#tray h2")
    button(page, "Apply").tap()
    page.get_by_role("link", name="Fleet").tap()
    assert is_text(".roster") and is_text("#turn")
    page.locator(".roster a").tap()
    assert is_text(".sheet text")
    page.get_by_role("link", name="Designer").tap()
    button(page, "New ship").tap()
    page.get_by_role("button", name="YAML", exact=True).tap()
    page.get_by_label("Design, in YAML").fill(f"{{class: '{name}', mass: 6, hull: 1, thrust: 2}}")
    assert is_text(".title-bar")
    button(page, "Sheet").tap()
    assert is_text(".pane-results text")
    page.get_by_role("button", name="YAML", exact=True).tap()
    page.get_by_label("Design, in YAML").fill("{class: X, <script>: 1}")
    assert is_text(".problems")


def test_a_missing_token_is_refused(room, visit):
    bare = room.url.partition("?")[0]
    page = visit(bare)
    assert "token is missing" in page.content() and page.locator("nav").count() == 0
    page.goto(room.url)
    button(page, "Loose weapons").wait_for()
    assert page.url == bare
    page.reload()
    button(page, "Loose weapons").wait_for()
