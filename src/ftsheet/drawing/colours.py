"""Colours, each written as `#rrggbb`."""

BLACK = "#000000"
GREY = "#555555"
PALE = "#999999"
WHITE = "#ffffff"


def channels(colour: str) -> bytes:
    """The colour's red, green and blue, each from 0 to 255."""
    return bytes.fromhex(colour.removeprefix("#"))


def mix_with_white(colour: str, strength: float) -> str:
    """Lighten a colour. A `strength` of 1 leaves it as it is, and 0 gives white."""
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels(colour)).hex()
