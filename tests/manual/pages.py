"""The manual's pages, and the parts of Markdown that its tests read and write."""

import re

from tests.support.ships import ROOT

DOCS = ROOT / "docs"
PICTURES = DOCS / "pictures"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_GENERATED = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def code_blocks(page):
    """The language and text of each."""
    return _FENCED.findall(read(page))


def links(page):
    """Where its relative links and pictures point, as written."""
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', _FENCED.sub("", read(page)))
    return [link for link in found if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", _FENCED.sub("", read(page)), re.MULTILINE)
    return {anchor(heading) for heading in headings}


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def with_parts_filled(page, parts):
    """The page, with the text between each pair of markers made afresh by the function of that name."""
    return _GENERATED.sub(lambda found: f"{found[1]}{parts[found[2]]()}\n{found[3]}", read(page))


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines)
