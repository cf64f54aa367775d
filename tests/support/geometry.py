"""What must hold of any drawing."""

from collections import Counter

from ftsheet.drawing.shapes import Block, Box, LineSegment, MeasuredText, walk

SLACK = 0.005


def marks(*drawings):
    """Each thing to cross off, with its place and size on the page."""
    return [p for d in drawings for p in walk(d) if isinstance(p.drawable, Block) and p.drawable.mark]


def mark_counts(*drawings):
    return Counter(placed.drawable.mark.kind for placed in marks(*drawings))


def texts(*drawings):
    return [p.drawable.text for d in drawings for p in walk(d) if isinstance(p.drawable, MeasuredText)]


def bounds(placed):
    return (
        placed.x,
        placed.y,
        placed.x + placed.drawable.width * placed.scale,
        placed.y + placed.drawable.height * placed.scale,
    )


def faults(drawing, margin=0.0):
    """Overlaps, clipping, and whatever is under the least size."""
    found, solids = [], []
    for placed in walk(drawing):
        drawable = placed.drawable
        is_ink = not isinstance(drawable, Block)
        if not is_ink and not drawable.mark:
            continue
        left, top, right, bottom = bounds(placed)
        inside = min(left, top, drawing.width - right, drawing.height - bottom) >= margin - SLACK
        if is_ink and not inside:
            found.append(f"clipped: {drawable!r:.80}")
        if isinstance(drawable, MeasuredText) and drawable.size * placed.scale < 6:
            found.append(f"small text: {drawable.text}")
        if not is_ink and min(right - left, bottom - top) < 3 - SLACK:
            found.append(f"small mark: {drawable.mark}")
    for placed in walk(drawing, into_layers=False):
        drawable = placed.drawable
        is_container = (isinstance(drawable, Block) and not drawable.layered) or (
            isinstance(drawable, Box) and drawable.is_frame
        )
        if not is_container and not isinstance(drawable, LineSegment):
            solids.append((bounds(placed), drawable))
    solids.sort(key=lambda solid: solid[0][1])
    for index, (a, first) in enumerate(solids):
        for later in range(index + 1, len(solids)):
            b, second = solids[later]
            if b[1] >= a[3] - SLACK:
                break
            if b[0] >= a[2] or a[0] >= b[2]:
                continue
            if min(a[2], b[2]) - max(a[0], b[0]) > SLACK and min(a[3], b[3]) - b[1] > SLACK:
                found.append(f"overlap: {first!r:.80} and {second!r:.80}")
    return found
