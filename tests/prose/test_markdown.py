import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from ftsheet.drawing.shapes import MeasuredText, walk
from ftsheet.drawing.typeface import Typeface
from ftsheet.messages.problems import Place
from ftsheet.prose.columns import fill_column, stack
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Paragraph, Span
from ftsheet.prose.typesetting import typeset
from ftsheet.sheet.pen import Pen
from tests.support.pdfs import assert_sound, page_texts

FLEET = "kind: fleet\nname: Red\nships: [nac/huron]\n"


def parse(text):
    return parse_markdown(text, Place("text.md"))


def texts_in(block):
    return [placed for placed in walk(block) if isinstance(placed.drawable, MeasuredText)]


def test_styles_nest_and_html_stays_text():
    assert parse("**a *b*** <i>&</i>") == (
        Paragraph((Span("a ", bold=True), Span("b", bold=True, italic=True), Span(" <i>&</i>"))),
    )


@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "JavaScript&#58;x", "file:///x", "data:text/html,x", "x.exe"]
)
def test_only_web_and_mail_links_are_followed(address):
    [paragraph] = parse(f"[words]({address})")
    assert not any(span.url or span.anchor for span in paragraph.spans)


def test_a_remote_picture_is_only_its_caption():
    assert parse("![map](https://example.org/m.png)") == (Paragraph((Span("map", url="https://example.org/m.png"),)),)
    assert parse("![map](//example.org/m.png)") == (Paragraph((Span("map"),)),)


@pytest.mark.parametrize(
    "text",
    [
        "W" * 300,
        "".join(f"{'  ' * depth}- item\n" for depth in range(30)),
        ">" * 40 + " deep",
        "```\n" + "W  " * 80 + "\n" + "W" * 99 + "\n```",
        "|a|b|c|\n|-|-|-|\n|" + "word " * 200 + "|" + "W" * 50 + "||",
        "999999999. one\n\n-\n\n# " + "long " * 30,
    ],
)
def test_no_text_is_lost_or_runs_past_the_measure(text):
    placed = texts_in(stack(typeset(Pen(Typeface()), parse(text), 60)))
    assert max(each.x + each.drawable.width for each in placed) <= 60.01
    assert sorted(re.findall(r"[A-Za-z]", "".join(each.drawable.text for each in placed))) == sorted(
        re.findall(r"[A-Za-z]", text)
    )


def test_a_column_never_ends_with_a_heading_and_a_table_repeats_its_own():
    text = "words " * 40 + "\n\n## Heading\n\n|Year|\n|-|\n" + "|row|\n" * 20
    pieces = typeset(Pen(Typeface()), parse(text), 60)
    for height in range(25, 100, 2):
        column, rest = fill_column(pieces, height)
        assert column.height <= height
        assert texts_in(column)[-1].drawable.text not in ("Heading", "Year")
        assert texts_in(stack(rest))[0].drawable.text != "row"


def test_chapters_flow_over_pages_with_bookmarks_links_and_true_italics(cli):
    Image.new("RGB", (40, 20)).save("map.png")
    words = " ".join(f"w{number}" for number in range(2500))
    Path("one.md").write_text(f"# Rise\n\n*Soon* [later](the-fall.md#end) <b>&\n\n![A map](map.png)\n\n{words}")
    Path("the-fall.md").write_text("See [this](https://example.org/a).\n\n## End\n\nDone.")
    Path("f.yaml").write_text(FLEET + "chapters: [one.md, the-fall.md]")
    assert cli("book f.yaml").status == 0
    text, content = " ".join(page_texts("out/f.pdf")), Path("out/f.pdf").read_bytes()
    assert re.findall(r"\bw\d+", text) == words.split()
    assert "<b>&" in text and "A map" in text
    assert b"Roboto-Italic" in content and b"/URI (https://example.org/a)" in content
    with pypdfium2.PdfDocument("out/f.pdf") as document:
        assert {"Rise", "The fall", "End"} <= {entry.get_title() for entry in document.get_toc()}
    assert_sound("out/f.pdf")


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("chapters: [gone.md]", "f.yaml:4:"),
        ("chapters: [empty.md]", "f.yaml:4:"),
        ("chapters: [one.md]", "one.md:4:"),
        ("emblem: one.md", "f.yaml:4:"),
        ("cover: gone.png", "f.yaml:4:"),
    ],
)
def test_a_bad_file_is_an_error_where_it_is_named(cli, line, place):
    Path("one.md").write_text("# One\n\nSee\n![a map](gone.png)")
    Path("empty.md").touch()
    Path("f.yaml").write_text(FLEET + line)
    for command in ("check f.yaml", "book f.yaml --force"):
        result = cli(command)
        assert result.status == 1 and place in result.err + result.out
    assert not Path("out").exists()


def test_a_description_with_a_missing_picture_still_prints(cli):
    Path("f.yaml").write_text(FLEET + 'description: "![The flag](gone.png)"')
    result = cli("book f.yaml")
    assert result.status == 0 and "f.yaml:4:1: warning" in result.err
    assert "The flag" in page_texts("out/f.pdf")[0]
