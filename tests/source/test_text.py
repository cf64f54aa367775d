import codecs
import subprocess
import sys
from pathlib import Path

import pytest

from ftsheet.messages.problems import InputError
from ftsheet.source.text import decode, read_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
NAMES = ["Resolute", "Café", "Él", "“Œuvre” – ×2", "Я", "Адмирал Кузнецов", "Ω", "Αβέρωφ", "大和", "!?*" * 9, "a" * 60]
FILES = [
    "class: NAME\nmass: 9\nhull: 3\nthrust: 4",
    "kind: fleet\r\nname: NAME\r\nships: [a]\r\n",
    "kind: rules\nname: NAME\n",
    f"# {'=' * 70}\n# encoding: cp1252\nclass: NAME\n#{'-*' * 40}\nmass: 20\n",
    '{"name":"NAME","hull":{"points":3},"systems":[{},{},[]]}',
    "class: X\nsystems:\n" + "  - beam-1\n" * 500 + "name: NAME\n",
]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
def test_any_name_in_any_file_comes_back_unchanged(encoding):
    names = NAMES[:4] if encoding == "cp1252" else NAMES
    texts = [file.replace("NAME", name) for file in FILES for name in names]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["", "a: 1", "N4IgdghgtgpiBcIAqBXATgZwPYBsCWAJiADQgAWK+CoADlnmAC4YICsA-$" * 20])
def test_short_files_and_share_codes(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Café大和Я", "Él Ω 大和", "Œuvre×大和Αβέρωφ"])
def test_utf8_in_mixed_scripts_is_not_taken_for_windows_1252(name):
    texts = [file.replace("NAME", name) for file in FILES]
    assert [decode(text.encode()) for text in texts] == texts


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_windows_1252_is_read_with_a_warning_at_its_first_accent(mark):
    text = "mass: 10\nclass: Café\nhull: 3\nthrust: 4\n"
    Path("a.yaml").write_bytes(mark + text.encode("cp1252"))
    problems = []
    assert read_text(Path("a.yaml"), problems) == text
    assert [(problem.code, problem.place.line, problem.place.column) for problem in problems] == [("encoding", 2, 11)]


def test_bytes_that_are_no_text_are_refused():
    content = b"\x89PNG\r\n\x1a\n\0\x81\x8d"
    Path("a.yaml").write_bytes(content)
    assert decode(content) is None
    with pytest.raises(InputError, match="known encoding"):
        read_text(Path("a.yaml"), [])


def test_a_stock_design_is_read_without_loading_the_detector():
    script = "import ftsheet, sys; ftsheet.check('continuum/narwhal'); sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
