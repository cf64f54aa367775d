"""The examples of each page are run in order, in an empty folder.

- A `yaml` block whose first line is `# NAME.yaml` is written to that file.
- In a `console` block, each `$ ftsheet` line is run. It must succeed, or fail if the output shown has `error:`.
  The lines shown must be in the real output, one after another; `...` skips any number.
- A `python` block is executed. Other blocks, such as `sh`, are not run.
- If the page shows pictures/NAME.svg and its examples wrote out/NAME.svg, the two must be the same.
"""

import re
from pathlib import Path

import pytest

from tests.manual.pages import PAGES, PICTURES, code_blocks, links, read
from tests.support.ships import write


def is_shown_in(shown, output):
    lines = [r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + r" *\n" for line in shown]
    return re.search("^" + "".join(lines), output, re.MULTILINE) is not None


def run_session(text, cli):
    before, *steps = re.split(r"^\$ ", text, flags=re.MULTILINE)
    assert not before, f"a console block starts with a command: {before}"
    for step in steps:
        command, *shown = step.rstrip().splitlines()
        if not command.startswith("ftsheet "):
            continue
        status, out, err = cli(command.removeprefix("ftsheet "))
        transcript = f"$ {command}\n{out}{err}"
        assert (status != 0) == any("error:" in line for line in shown), transcript
        # The two streams are captured apart, so either may have come first.
        assert is_shown_in(shown, out + err) or is_shown_in(shown, err + out), transcript


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_as_shown(page, cli, generated):
    names = {}
    for language, text in code_blocks(page):
        if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", text)):
            write(named[1], text)
        elif language == "console":
            run_session(text, cli)
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
    for picture in (page.parent / link for link in links(page) if link.endswith(".svg")):
        if picture.parent == PICTURES and (made := Path("out", picture.name)).is_file():
            generated(picture, read(made))


@pytest.mark.parametrize(
    ("shown", "is_found"),
    [("b c", True), ("a ... d", True), ("a ... b", True), ("a c", False), ("c ... a", False), ("e", False)],
)
def test_shown_output_may_skip_lines_only_where_it_says(shown, is_found):
    assert is_shown_in(shown.split(), "a\nb\nc\nd\nee\n") == is_found
