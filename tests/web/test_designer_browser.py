"""The designer in Chromium, used as a new player would. With `--refresh`, this takes the manual's picture."""

import io
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.manual.pages import PICTURES
from tests.support.served import serving

SHIP = "# Ours.\nclass: Tern\nmass: 40  # small\nhull: 10\nthrust: 4\n"


@pytest.fixture(scope="module")
def designer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("designer") / "our-ships"
    folder.mkdir()
    with serving(folder, "--no-open", command="design") as server:
        yield server.url, folder


def press(page, *names):
    for name in names:
        # Finding a button by its role or by a pattern is slow on a page that has hundreds.
        named = page.locator(f'//button[starts-with(@aria-label, "{name}") or starts-with(., "{name}")]')
        named.locator("visible=true").first.click()
    return len(names)


def wait_for_load(page, text):
    page.wait_for_function("text => document.querySelector('.load')?.textContent.includes(text)", arg=text)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("phone", [False, True])
def test_a_vandenburg_is_built_in_thirty_clicks(designer, visit, request, phone):
    url, folder = designer
    page, name = visit(url, phone=phone), f"Vandenburg {'II' if phone else 'I'}"
    clicks = press(page, "New ship", *["Mass: 10 more"] * 2, *["Armour: more"] * 5, *["Thrust: more"] * 2)
    page.get_by_label("Class", exact=True).fill(name)
    clicks += 1 + press(page, "Catalogue", *["Add Fire control", "Add Point defence"] * 2, "Add Level-1 screen")
    clicks += press(page, "Add Class-1 beam", "Add Class-3 beam", "Add Class-2 beam")
    for arc in ("FP", "AS"):
        page.locator(f'[role=checkbox][aria-label="Arc {arc}"]:visible').click()
    clicks += 2 + press(page, "Add its mirror", "Save")
    page.get_by_text("Saved in").wait_for()
    wait_for_load(page, "261 pts")
    assert clicks <= 30
    text = (folder / f"{name.lower().replace(' ', '-')}.yaml").read_text()
    assert text.endswith("  - beam-3 FP F FS\n  - beam-2 F FS AS\n  - beam-2 AP FP F\n")
    if not phone and request.config.getoption("--refresh"):
        page.locator(".silhouette svg").wait_for()
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        shot.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURES / "designer.png", optimize=True)


def test_enter_adds_the_class_or_role_that_the_search_names(designer, visit):
    page = visit(designer[0], phone=False)
    press(page, "New ship", "Catalogue")
    page.locator(".catalogue-item").first.wait_for()
    names = {
        "beam 3": "Class-3 beam",
        "B2": "Class-2 beam",
        "beam-1": "Class-1 beam",
        "screen 2": "Level-2 screen",
        "interceptor": "Interceptor",
        "damage shield 4": "Damage Shield, 4 points",
        "voi 3": "Void Shield, 3 boxes",
        "2x beam-4 AP FP": "AP FP · 20",
        "magazine 6": "Salvo magazine, mass 6",
        "smr": "Salvo missile rack",
    }
    page.get_by_label("Find a system").fill("armor 4")
    page.get_by_text("Armour, hull and thrust are not in the catalogue").wait_for()
    for typed, name in names.items():
        page.get_by_label("Find a system").fill(typed)
        page.get_by_label("Find a system").press("Enter")
        page.locator(".fitted-item", has_text=name).wait_for()
    assert page.locator(".fitted-item.is-open").get_by_text("ER", exact=True).is_visible()
    page.locator(".item-name", has_text="Salvo magazine").click()
    page.locator(".fitted-item.is-open").get_by_label("Its mass: more").click()
    page.locator(".fitted-item", has_text="Salvo magazine, mass 8").wait_for()


@pytest.mark.parametrize("phone", [False, True])
def test_a_fleet_goes_from_nothing_to_a_book(designer, visit, phone):
    page = visit(designer[0], phone=phone)
    press(page, "New fleet", "Classes")
    page.get_by_text("New Anglian Confederation").click()
    # 406 + 2 x 261 + 219 + 2 x 167
    press(page, "Add Victoria", "Add Furious", *["Add Huron"] * 2)
    for _ in range(2):
        page.locator('button[aria-label="Add Vandenburg"]').click()
    press(page, "Add Harrison")
    wait_for_load(page, "2 over")
    press(page, *(["Book"] if phone else []), "Drop")
    wait_for_load(page, "1481 / 1500 pts")
    press(page, *(["Fleet"] if phone else []), "Victoria")
    page.get_by_label("Name of ship 1").fill("Warspite")
    press(page, *(["Book"] if phone else []))
    page.locator('canvas[aria-label="Page 1"]').wait_for()
    with page.expect_download() as download:
        press(page, "Book as PDF")
    assert (
        "Warspite" in pypdfium2.PdfDocument(Path(download.value.path()).read_bytes())[0].get_textpage().get_text_range()
    )


def test_no_second_tab_lost_connection_or_changed_file_loses_work(designer, visit):
    url, folder = designer
    (folder / "tern.yaml").write_text(SHIP)
    page = visit(url, phone=True)
    press(page, "Tern", "Mass: more")
    wait_for_load(page, "/ 41 mass")
    other = page.context.new_page()
    other.goto(page.url)
    press(other, "Mass: more")
    wait_for_load(page, "/ 42 mass")
    other.get_by_role("link", name="Library").click()
    press(other, "New base")
    # The new draft exists only once the server has sent its text.
    other.wait_for_function("() => `designer-draft:${location.hash.split('/')[1]}` in localStorage")
    other.close()

    page.route("**/api/designer/edit", lambda route: route.abort())
    press(page, "Mass: more", "Mass: more")
    wait_for_load(page, "No answer from ftsheet")
    page.reload()
    wait_for_load(page, "No answer from ftsheet")
    page.unroute("**/api/designer/edit")
    wait_for_load(page, "/ 44 mass")

    assert page.evaluate("localStorage.length") == 2

    (folder / "tern.yaml").write_text(SHIP + "# Theirs.\n")
    press(page, "Save", "Save mine as a copy")
    page.get_by_text("Saved in tern-2.yaml").wait_for()
    assert (folder / "tern-2.yaml").read_text() == SHIP.replace("40", "44")
    assert (folder / "tern.yaml").read_text() == SHIP + "# Theirs.\n"
    press(page, "Sheet", "Rename")
    page.get_by_label("File name").fill("Gull")
    page.keyboard.press("Enter")
    page.get_by_text("Saved in gull.yaml").wait_for()

    press(page, "Make a copy")
    page.get_by_text("This is a copy").wait_for()
    press(page, "Design", "Mass: more")
    wait_for_load(page, "/ 45 mass")
    # A tab that is asleep hears nothing of another's change, and no tab hears of its own.
    page.evaluate("""() => {
        const name = `designer-draft:${location.hash.split("/")[1]}`, draft = JSON.parse(localStorage[name]);
        localStorage[name] = JSON.stringify({...draft, text: draft.text.replace("45", "90"), time: draft.time + 1});
    }""")
    press(page, "Mass: more")
    wait_for_load(page, "/ 46 mass")
    texts = page.evaluate("Object.values(localStorage).map((kept) => JSON.parse(kept).text)")
    assert {SHIP.replace("40", mass) for mass in ("44", "46", "90")} <= set(texts)


def test_a_carrier_is_unloaded_and_its_book_is_a_web_page(designer, visit):
    url, folder = designer
    # An Ark Royal is 690 points, and each of its six groups of fighters is 18.
    (folder / "wing.yaml").write_text("kind: fleet\nname: Air Wing\nlimit: 790\nships: [nac/ark-royal]\n")
    page = visit(url, phone=False)
    press(page, "Air Wing", "Take 1×")
    wait_for_load(page, "780 / 790 pts")
    with page.expect_download() as download:
        press(page, "Book as web page")
    assert download.value.suggested_filename == "air-wing.html"
    assert "Ark Royal" in Path(download.value.path()).read_text(encoding="utf-8")


def test_under_serve_yaml_and_forms_keep_in_step_and_a_draft_fires(plain, visit):
    page = visit(f"{plain.url}#workbench/%", phone=False)
    page.get_by_label("Find a design or a fleet").fill("vandenburg")
    press(page, "Vandenburg", "YAML")
    text = page.get_by_label("Design, in YAML")
    text.press("Control+End")
    text.press("Backspace")
    page.keyboard.type("\n- adfc")
    wait_for_load(page, "2 over")
    press(page, "Area-defence fire control: less")
    wait_for_load(page, "261 pts")
    assert "adfc" not in text.input_value()
    press(page, "Undo")
    with page.expect_download() as download:
        press(page, "Download YAML")
    assert Path(download.value.path()).read_text().endswith("FP F FS\n  - adfc")
    press(page, "YAML")
    text.press("Control+End")
    page.keyboard.insert_text("\n[")
    page.reload()
    page.locator(".stale .sheet").get_by_text("Vandenburg").last.wait_for()
    text.press("Control+End")
    text.press("Backspace")
    page.locator(".sheet-and-bill:not(.stale)").wait_for()
    press(page, "Try on Fire")
    page.locator("#fire-view").get_by_role("button", name=re.compile("Attacker.*Vandenburg")).wait_for()


def test_a_control_changes_only_its_own_key(designer, visit):
    url, folder = designer
    (folder / "pair.yaml").write_text("kind: fleet\nname: Two Limits\nlimit: {npv: 500, cpv: 400}\nships: []\n")
    (folder / "open.yaml").write_text("class: Open Mass\nmass: auto\nhull: 10\nthrust: 4\n")
    page = visit(url, phone=True)
    press(page, "Two Limits", "Limit: more", "Save")
    page.get_by_text("Saved in").wait_for()
    assert "{npv: 750, cpv: 400}" in (folder / "pair.yaml").read_text()
    page.get_by_role("link", name="Library").click()
    press(page, "Open Mass")
    page.get_by_label("Class", exact=True).fill("rest")
    press(page, "Save")
    page.get_by_text("Saved in").wait_for()
    assert (folder / "open.yaml").read_text().startswith("class: rest\nmass: auto\n")


def test_a_fleet_is_tested_before_and_after_a_change_to_its_ship(designer, visit):
    url, folder = designer
    # 40 for the hull's mass, 20 for its boxes, 16 for the drive and 8 for FTL.
    (folder / "skua.yaml").write_text(SHIP.replace("Tern", "Skua"))
    (folder / "flock.yaml").write_text("kind: fleet\nname: Flock\nships: [skua.yaml]\n")
    page = visit(url, phone=False)
    # The usual number of battles would take seconds, and show no more.
    page.route("**/simulate", lambda route: route.continue_(post_data=route.request.post_data_json | {"battles": 10}))
    press(page, "Flock", "Test it against")
    # An unarmed ship wins nothing, and is soon lost. Wilson's interval for none in ten ends at 27.8%.
    page.get_by_role("combobox", name="Enemy").select_option("nac/victoria")
    page.get_by_text(re.compile("It wins 0.0%.* 0% to 28%")).wait_for(timeout=30_000)
    page.get_by_text("Strength by turn").wait_for()
    page.get_by_role("link", name="Library").click()
    press(page, "Skua", "Armour: more")
    wait_for_load(page, "86 pts")
    page.get_by_role("link", name="Library").click()
    press(page, "Flock")
    wait_for_load(page, "Skua has unsaved changes")
    press(page, "Save Skua")
    wait_for_load(page, "86 pts")
    page.get_by_text("Before your last change").wait_for()
    press(page, "Play again")
    page.get_by_text("any difference may be luck").wait_for(timeout=30_000)
    assert page.get_by_text("Earlier, at 84 pts").is_visible()
