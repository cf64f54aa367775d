"""Ways to mangle data and text, and to run a command on the result."""

import contextlib
import io

from ftsheet.cli.main import run

JUNK = [None, True, -1, 0, 1, 2, 7, 2.5, 9999, 10**30, 1e300, "", "x", "3", "F", "none", "x" * 300, [], [[]], {}, [{}]]
JUNK += ["m1", "h", "turret", "drive", "bay", "screen", "beam", "hangar", "beta", "hull.1", ["beam.1"], {"name": "pds"}]
ODDMENTS = ["2", "x", "-", "=", "F", "S", "weak", "(", ")", ",", "0", "7", "600", "99999999999", "²", "٣", ".", "arc"]
ODDMENTS += ['"', "'", "all", "fixed", "mini", "layer", "size", "360", "\x00", " "]


def command(*words, out=None):
    """The exit status. A failure must say why."""
    with contextlib.redirect_stdout(out or io.StringIO()), contextlib.redirect_stderr(errors := io.StringIO()):
        status = run([str(word) for word in words])
    assert status == 0 or (status in (1, 2) and "error: " in errors.getvalue()), (words, errors.getvalue())
    return status


def scrambled(value, chooser):
    """The same data with one thing in it changed."""
    if not isinstance(value, (dict, list)) or not value or chooser.random() < 0.08:
        return chooser.choice(JUNK)
    copy, key = value.copy(), chooser.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chooser.random() < 0.15:
        del copy[key]
    else:
        copy[key] = scrambled(value[key], chooser)
    return copy


def spliced(text, pieces, chooser):
    cut = chooser.randrange(len(text))
    return text[:cut] + chooser.choice(pieces) + text[cut + chooser.choice([0, 1, 5]) :]


def mangled_text(text, chooser):
    lines = text.splitlines(keepends=True)
    for _ in range(chooser.choice([0, 1, 3])):
        lines.insert(chooser.randrange(len(lines)), lines.pop(chooser.randrange(len(lines))))
    text = "".join(lines[chooser.choice([0, 0, 1, len(lines) - 1]) :])
    for _ in range(chooser.choice([1, 2, 6])):
        text = spliced(text + "\n", [*ODDMENTS[:-2], *"\n\n:;/[]{}+%>", "9" * 30, " class ", "Mass 0"], chooser)
    return text
