"""Reading a PDF back."""

import shutil
import subprocess

import pypdfium2
import pytest


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def assert_sound(path):
    if not shutil.which("qpdf"):
        pytest.skip("qpdf is not installed")
    result = subprocess.run(["qpdf", "--check", str(path)], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def least_margin(path):
    """In millimetres: the least distance from any ink to the edge of its page."""
    from PIL import ImageOps

    least, scale = 1000, 3
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            image = ImageOps.invert(page.render(scale=scale, grayscale=True).to_pil().convert("L"))
            left, top, right, bottom = image.point(lambda value: value > 100 and 255).getbbox()
            least = min(least, left, top, image.width - right, image.height - bottom)
    return least / scale * 25.4 / 72
