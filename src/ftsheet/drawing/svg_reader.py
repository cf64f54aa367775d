"""Parses the XML of a user's SVG file, for icons and pictures alike."""

from xml.etree import ElementTree


def parse_svg_xml(content: bytes, error_type: type[Exception]) -> ElementTree.Element:
    """Return the root element. Raise `error_type` if the XML is malformed, or declares entities that could expand."""
    # Without its zero bytes, UTF-16 reads as ASCII.
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise error_type("declares XML entities; save it as plain SVG")
    try:
        return ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError) as failure:
        raise error_type(f"is not well-formed SVG ({failure}); save it again") from None
