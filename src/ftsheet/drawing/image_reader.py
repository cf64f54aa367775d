"""Reads a user's PNG, JPEG or SVG as pixels.

Every picture is decoded and encoded afresh, so nothing but its pixels reaches the output: no script, link or metadata.
"""

import io
import warnings
from functools import lru_cache
from xml.etree import ElementTree

from PIL import Image, ImageOps

from ftsheet.drawing.shapes import MM_PER_INCH, Raster
from ftsheet.drawing.svg_reader import parse_svg_xml

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
MAX_SVG_ELEMENTS = 20_000
MAX_SVG_DEPTH = 50

_LONGEST_SIDE = 2400
"""In pixels. A larger picture is scaled down as it is read."""
_DOTS_PER_INCH = 300
_JPEG_QUALITY = 88
_SVG_PIXELS_PER_INCH = 96
_EMBEDDED_IMAGES = ("data:image/png;base64,", "data:image/jpeg;base64,", "data:image/jpg;base64,")


class ImageError(Exception):
    """A picture cannot be used. The message, which follows the file's name, says what is wrong and how to mend it."""


@lru_cache(maxsize=4)
def decode_image(content: bytes) -> Image.Image:
    """Return a picture's pixels, the right way up and scaled down if huge. Raises `ImageError` if it is unusable."""
    if len(content) > MAX_BYTES:
        raise ImageError(f"is over {MAX_BYTES // 10**6} MB; save a smaller copy")
    if content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        content = _render_svg(content)
    too_large = ImageError(f"has over {MAX_PIXELS // 10**6} million pixels; save a smaller copy")
    try:
        # Pillow warns of sizes that are refused here anyway, and of faults in metadata that is thrown away.
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):
                # Converting 16-bit grey would clip it to white.
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA" if opened.format == "PNG" else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ImageError("is damaged, or is not a PNG, JPEG or SVG; save it again as one of those") from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.info.clear()
    return image


@lru_cache(maxsize=32)
def fit_image(content: bytes, width: float, height: float) -> Raster:
    """Return a picture as large as fits in a space, with no more pixels than printing it needs."""
    image = decode_image(content).copy()
    scale = min(width / image.width, height / image.height)
    width, height = image.width * scale, image.height * scale
    dots_per_mm = _DOTS_PER_INCH / MM_PER_INCH
    image.thumbnail((max(1, round(width * dots_per_mm)), max(1, round(height * dots_per_mm))))
    file_format = "png" if image.mode == "RGBA" else "jpeg"
    return Raster(width, height, _encode(image, file_format), f"image/{file_format}")


def shrink_to_jpeg(content: bytes, longest_side: int) -> bytes:
    """Return a small copy of a picture, with white wherever it is clear."""
    image = decode_image(content).convert("RGBA")
    image.thumbnail((longest_side, longest_side))
    return _encode(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB"), "jpeg")


def _encode(image: Image.Image, file_format: str) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, file_format, quality=_JPEG_QUALITY)
    return buffer.getvalue()


def _render_svg(content: bytes) -> bytes:
    """Return an SVG as a PNG. Its text is set in Roboto, so that it looks the same on every machine."""
    import font_roboto
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(
            ElementTree.tostring(_parse_svg(content), encoding="unicode"),
            width=_LONGEST_SIDE,
            height=_LONGEST_SIDE,
            dpi=_SVG_PIXELS_PER_INCH,
            skip_system_fonts=True,
            font_files=[font_roboto.Roboto, font_roboto.RobotoBold],
            font_family="Roboto",
            serif_family="Roboto",
            sans_serif_family="Roboto",
            monospace_family="Roboto",
        )
    except ValueError:
        raise ImageError("cannot be drawn; save it again as plain SVG, or as a PNG") from None


def _parse_svg(content: bytes) -> ElementTree.Element:
    """Parse an SVG within the limits on size, and refuse one that would have the renderer open another file."""
    root = parse_svg_xml(content, ImageError)
    if sum(1 for _ in root.iter()) > MAX_SVG_ELEMENTS:
        raise ImageError(f"has over {MAX_SVG_ELEMENTS:,} elements; save it as a PNG")
    _check_element(root, 0)
    return root


def _check_element(element: ElementTree.Element, depth: int) -> None:
    if depth > MAX_SVG_DEPTH:
        raise ImageError(f"has groups nested over {MAX_SVG_DEPTH} deep; save it as a PNG")
    is_hyperlink = element.tag.rpartition("}")[2] == "a"
    for name, value in element.attrib.items():
        if name.rpartition("}")[2] == "href" and not is_hyperlink and not _is_within_file(element, value):
            raise ImageError("refers to another file; embed that in it, or save the whole as a PNG")
    for child in element:
        _check_element(child, depth + 1)


def _is_within_file(element: ElementTree.Element, link: str) -> bool:
    if link.startswith("#"):
        # The renderer takes the link of an image for a path, unless it is data.
        return element.tag.rpartition("}")[2] not in ("image", "feImage")
    return link.startswith(_EMBEDDED_IMAGES)
