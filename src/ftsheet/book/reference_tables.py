"""How the quick reference sets out a table, and words a die."""

from ftsheet.book.flow import Flow
from ftsheet.dice.rolling import FACES, DieRequest, face_runs
from ftsheet.drawing.arrange import CENTRE, START
from ftsheet.drawing.items import GREY
from ftsheet.sheet.table import table

SIZE = 7.0


def add_table(flow: Flow, title: str, heads: list[str], rows: list[list[str]], words: int = 1, note: str = "") -> None:
    aligns = [START if n < words else CENTRE for n in range(len(heads))]
    blocks = table(flow.pen, heads, rows, flow.width, size=SIZE, aligns=aligns, leading=1)
    whole = sum(block.height for block in blocks)
    flow.subheading(title, keep=6 + (whole if whole < 40 else 16))
    if note:
        flow.paragraph(note, 6.5, GREY, 0.4)
    flow.table(blocks, 0.8)


def worded(request: DieRequest) -> str:
    if request.effects == tuple("112233"):
        return "d3"
    if request.effects == tuple(map(str, FACES)):
        return "the number rolled"
    if all(effect in (str(face), "") for face, effect in zip(FACES, request.effects, strict=True)):
        scoring = [face for face in FACES if request.effects[face - 1]]
        return f"{scoring[0]}–{scoring[-1]} = the number rolled" if scoring else "nothing"
    return ", ".join(f"{faces} = {effect}" for faces, effect in face_runs(request))
