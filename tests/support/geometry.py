"""What must hold of any drawing."""

from collections import Counter

from ftsheet.drawing.items import Block, Box, Line, Text, walk

SLACK = 0.005


def marks(*drawings):
    """Each thing to cross off, with its place and size on the page."""
    return [p for d in drawings for p in walk(d) if isinstance(p.item, Block) and p.item.mark]


def mark_counts(*drawings):
    return Counter(placed.item.mark.kind for placed in marks(*drawings))


def texts(*drawings):
    return [p.item.text for d in drawings for p in walk(d) if isinstance(p.item, Text)]


def bounds(placed):
    return placed.x, placed.y, placed.x + placed.item.width * placed.scale, placed.y + placed.item.height * placed.scale


def faults(drawing, margin=0.0):
    """Overlaps, clipping, and whatever is under the least size."""
    found, solids = [], []
    for placed in walk(drawing):
        item = placed.item
        left, top, right, bottom = bounds(placed)
        is_ink = not isinstance(item, Block)
        inside = min(left, top, drawing.width - right, drawing.height - bottom) >= margin - SLACK
        if is_ink and not inside:
            found.append(f"clipped: {item!r:.80}")
        if isinstance(item, Text) and item.size * placed.scale < 6:
            found.append(f"small text: {item.text}")
        if isinstance(item, Block) and item.mark and min(right - left, bottom - top) < 3 - SLACK:
            found.append(f"small mark: {item.mark}")
    for placed in walk(drawing, into_layers=False):
        item = placed.item
        is_container = (isinstance(item, Block) and not item.layered) or (isinstance(item, Box) and item.is_frame)
        if not is_container and not isinstance(item, Line):
            solids.append((bounds(placed), item))
    solids.sort(key=lambda solid: solid[0][1])
    for index, (a, first) in enumerate(solids):
        for b, second in solids[index + 1 :]:
            if b[1] >= a[3] - SLACK:
                break
            if min(a[2], b[2]) - max(a[0], b[0]) > SLACK and min(a[3], b[3]) - b[1] > SLACK:
                found.append(f"overlap: {first!r:.80} and {second!r:.80}")
    return found
