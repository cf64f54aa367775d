"""No link in the manual is dead, and no page or picture is left without one."""

import pytest

from tests.manual.pages import DOCS, PAGES, PICTURES, ROOT, anchors, links


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    for link in links(page):
        path, _, heading = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not heading or heading in anchors(target), link


def test_the_readme_links_to_every_page():
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} <= set(links(ROOT / "README.md"))


def test_every_picture_is_shown():
    assert set(PICTURES.iterdir()) <= {page.parent / link for page in PAGES for link in links(page)}
