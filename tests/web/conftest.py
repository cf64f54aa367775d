import os
import shutil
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


@pytest.fixture
def visit(browser):
    """Opens an address on a new device. A script's error, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def open_page(url, *, phone=True, **settings):
        contexts.append(browser.new_context(**(PHONE if phone else LAPTOP), **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(8_000)
        origin = "/".join(url.split("/")[:3])
        for event, listener in list_fault_listeners(origin, faults).items():
            page.on(event, listener)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def kept_tabs(browser):
    """A phone's tab and a laptop's, by whether each is the phone's."""
    tabs = {phone: browser.new_context(**(PHONE if phone else LAPTOP)).new_page() for phone in (False, True)}
    yield tabs
    for tab in tabs.values():
        tab.context.close()


@pytest.fixture
def revisit(kept_tabs):
    """As `visit`, once in a test, but in a tab that is emptied and used again, since a new one is slow to warm up."""
    with ExitStack() as afterwards:
        faults = []

        def open_page(url, *, phone=True):
            page, origin = kept_tabs[phone], "/".join(url.split("/")[:3])
            page.set_default_timeout(8_000)
            for event, listener in list_fault_listeners(origin, faults).items():
                page.on(event, listener)
                afterwards.callback(page.remove_listener, event, listener)
            afterwards.callback(empty_tab, page, origin)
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


def empty_tab(page, origin):
    """Leave the page for a file of the same site, which keeps the tab's process and runs no script."""
    page.unroute_all()
    page.goto(f"{origin}/icon.svg")
    page.evaluate("localStorage.clear()")
