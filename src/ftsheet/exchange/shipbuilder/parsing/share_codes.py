"""Reads share codes: a ship's JSON packed by lz-string, alone or after `?ship=` in a link."""

import re
from urllib.parse import unquote

from ftsheet.exchange.shipbuilder.parsing.json_reader import read_json
from ftsheet.messages.problems import Place, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.text import MAX_FILE_BYTES, place_of

MAX_CODE_LENGTH = 20_000
"""What a code unpacks to can grow as the square of its length, so this is what bounds the memory used."""
MAX_CODES = 500

_CODE = r"[A-Za-z0-9+$%-]"
# Every code begins with a packed `{`. An e-mail may wrap one, and a form may turn its plus signs into spaces.
_START = rf"N4{_CODE}{{20}}"
_SHARE_CODE = re.compile(rf"(?:[?&]ship=|(?<![^\s\"'<])(?={_START}))({_CODE}*+(?:(?: ++|\n)(?!{_START}){_CODE}++)*+)")


def has_share_codes(text: str) -> bool:
    """Return whether the text holds a share code or a share link."""
    return _SHARE_CODE.search(text) is not None


def read_share_codes(text: str, file: str) -> list[Node]:
    """Return the JSON of each code or link in a text."""
    nodes: list[Node] = []
    room = MAX_FILE_BYTES
    for match in _SHARE_CODE.finditer(text):
        place = place_of(text, match.start(1), file)
        if len(nodes) == MAX_CODES:
            raise refuse("too-large", f"more than {MAX_CODES} share codes; split the file", place)
        content = _unpack(match[1], place)
        room -= len(content)
        if room < 0:
            message = f"this unpacks to over {MAX_FILE_BYTES // 10**6} MB; save the ship as a JSON file, and name that"
            raise refuse("too-large", message, place)
        nodes.append(read_json(content, file, within=place))
    return nodes


def _unpack(code: str, place: Place) -> str:
    from lzstring import decompress_from_encoded_uri_component as decompress

    code = unquote(code).replace("\n", "")
    if len(code) > MAX_CODE_LENGTH:
        message = f"a share code of over {MAX_CODE_LENGTH:,} characters; save the ship as a JSON file, and name that"
        raise refuse("too-large", message, place)
    try:
        content = decompress(code)
    except (KeyError, IndexError):
        content = None
    if not content or not content.startswith("{"):
        raise refuse("bad-code", "this share code is damaged or cut short; copy the whole of it again", place)
    # lz-string works in UTF-16, so a letter beyond it comes out in two halves.
    return str(content)[: MAX_FILE_BYTES + 1].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
