"""Colours, each written as `#rrggbb`."""

BLACK = "#000000"
GREY = "#555555"
PALE = "#999999"
WHITE = "#ffffff"


def channels(colour: str) -> bytes:
    """The colour's red, green and blue, each from 0 to 255."""
    return bytes.fromhex(colour.removeprefix("#"))


def blend(first: str, second: str, share: float) -> str:
    """Mix two colours. A `share` of 0 gives the first, and 1 the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def mix_with_white(colour: str, strength: float) -> str:
    """Lighten a colour. A `strength` of 1 leaves it as it is, and 0 gives white."""
    return blend(WHITE, colour, strength)
