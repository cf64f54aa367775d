"""A club's icon is drawn as a browser draws it, in black and white, or is refused by name."""

import math

import pytest

from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.icon_parser import IconError, parse_icon
from ftsheet.drawing.icons import icon_from

SQUARE = '<rect x="1" y="1" width="5" height="5" {}/>'


def svg(body, view_box="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'.encode()


def extent(path):
    """The left, top, right and bottom of an outline, in hundredths of the icon's side."""
    points = []
    for command, numbers in path.outline:
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "C":
            curve = [points[-1], *given]
            for t in (step / 50 for step in range(1, 51)):
                points.append(sum(math.comb(3, n) * t**n * (1 - t) ** (3 - n) * curve[n] for n in range(4)))
        else:
            points += given
    xs, ys = [100 * point.real for point in points], [100 * point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize(
    ("group", "own", "fill"),
    [
        ("", 'fill="rgb(255 255 255)"', WHITE),
        ("", 'fill="hsl(0deg 0% 100%)"', WHITE),
        ("", 'fill="#FFFF"', WHITE),
        ("", 'fill="rgb(255 255 255 / 10%)"', None),
        ("", 'fill="black" style="FILL: White !important; fill: black"', WHITE),
        ('fill="white"', "", WHITE),
        ('fill="white"', 'fill="inherit"', WHITE),
        ('fill="white"', 'style="fill: initial"', BLACK),
        ('style="color: white"', 'fill="currentColor"', WHITE),
        ('fill="currentColor"', 'color="white"', WHITE),
        ('opacity="0.6"', 'opacity="60%"', None),
        ('fill-opacity="0.1"', 'fill-opacity="1"', BLACK),
        ('visibility="hidden"', 'visibility="visible"', BLACK),
        ('display="none"', 'display="inline"', None),
        ("", 'fill="none" stroke="black" stroke-width="0"', None),
    ],
)
def test_paint(group, own, fill):
    _, *others = parse_icon(svg(f"{SQUARE.format('')}<g {group}>{SQUARE.format(own)}</g>"))
    assert [path.paint.fill for path in others] == ([fill] if fill else [])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<circle r="10" transform="translate(50 50) scale(2 1) rotate(45)"/>', (30, 40, 70, 60)),
        ('<g transform="translate(50,50)"><circle r="10" transform="skewX(45)"/></g>', (35.86, 40, 64.14, 60)),
        ('<path d="M-10 0A10 10 0 0 1 10 0" transform="translate(50 50) scale(2 -1)"/>', (30, 50, 70, 60)),
        ('<rect width="20" height="10" rx="50" style="transform: translate(5px, 6px)"/>', (5, 6, 25, 16)),
        ('<rect x="10" width="20" height="10" transform="rotate(90 10 0)"/>', (0, 0, 10, 20)),
        ('<ellipse cx="50%" cy="0.5in" rx="10"/>', (40, 38, 60, 58)),
        ('<svg x="50" width="50" height="50" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>', (50, 0, 100, 50)),
    ],
)
def test_extent(body, expected):
    assert extent(*parse_icon(svg(body))) == pytest.approx(expected, abs=0.05)


def test_a_percentage_is_of_the_view_box_as_written():
    (path,) = parse_icon(svg('<rect width="100%" height="100%"/>', "0 0 20 10"))
    assert extent(path) == pytest.approx((0, 25, 100, 75))


def test_dashes_grow_with_the_icon():
    (path,) = icon_from(svg('<path d="M0 0H99" stroke="black" stroke-dasharray="10, 20"/>'), 10, 0.27).paths
    assert path.paint.dash == pytest.approx((1, 2))


@pytest.mark.parametrize(
    ("attribute", "named"),
    [
        ('fill="whit"', "fill: whit"),
        ('stroke="oklch(1 0 0)"', "stroke: oklch"),
        ('style="fill: var(--ink)"', "fill: var"),
        ('transform="rotate3d(1,1,1,4deg)"', "transform: rotate3d"),
        ('transform-origin="center"', "transform-origin"),
        ('style="clip-path: circle(2px)"', "clip-path"),
        ('rx="1em"', "rx: 1em"),
    ],
)
def test_what_cannot_be_drawn_is_named(attribute, named):
    with pytest.raises(IconError, match=named):
        parse_icon(svg(SQUARE.format(attribute)))


def test_a_curve_may_not_swing_out_of_the_view_box():
    with pytest.raises(IconError, match="outside its viewBox"):
        parse_icon(svg('<path d="M0 0C0 -90 99 -90 99 0"/>'))
