import os
import shutil
from collections import defaultdict
from contextlib import ExitStack

import pytest

from ftsheet.atomic import write_atomically
from tests.support.served import new_game, serving

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
# The headless shell comes first: it is the same engine, and opens a tab for a quarter of the work.
BROWSERS = ("chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def game_server(tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "battle.game"
    start = new_game(path)
    with serving("--game", path) as server:
        yield server, path, start


@pytest.fixture
def game_file(game_server):
    """As the battle began."""
    _, path, start = game_server
    write_atomically({path: start})
    return path


@pytest.fixture
def table(game_server, game_file):
    return game_server[0]


@pytest.fixture(scope="session")
def plain():
    """A server with no game and no files."""
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def room():
    with serving("--lan") as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    """CI sets FTSHEET_REQUIRE_BROWSER, so that there these tests cannot be skipped."""
    give_up = pytest.fail if os.environ.get("FTSHEET_REQUIRE_BROWSER") else pytest.skip
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        give_up("the table page's browser tests need Chromium on the PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the table page's browser tests need playwright: pip install -e '.[test]'")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def spare_tabs():
    """Emptied tabs, by their device's settings. They are used again, since a new one is slow to warm up."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, spare_tabs):
    """Opens an address on a device that has stored nothing. A script's error, or a request elsewhere, fails a test."""
    with ExitStack() as afterwards:
        faults = []

        def open_page(url, *, phone=True, **settings):
            device, origin = (PHONE if phone else LAPTOP) | settings, "/".join(url.split("/")[:3])
            spares = spare_tabs[repr(device)]
            page = spares.pop() if spares else browser.new_context(**device).new_page()
            afterwards.callback(put_away, page, origin, device, spares)
            page.set_default_timeout(8_000)
            for event, listener in list_fault_listeners(origin, faults).items():
                page.on(event, listener)
                afterwards.callback(page.remove_listener, event, listener)
            page.goto(url)
            return page

        yield open_page
    assert not faults


def list_fault_listeners(origin, faults):
    return {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        "request": lambda request: origin in request.url or faults.append(request.url),
    }


def put_away(page, origin, device, spares):
    """Undo what a test may have done to a tab, and add it to the spares."""
    for other in page.context.pages:
        if other is not page:
            other.close()
    # An empty page of the same site keeps the tab's process, and can reach the site's storage if the server has gone.
    page.route(f"{origin}/empty", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{origin}/empty")
    page.unroute_all(behavior="ignoreErrors")
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    page.set_viewport_size(device["viewport"])
    spares.append(page)
