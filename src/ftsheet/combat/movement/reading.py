"""Reads a written order, in any usual spelling. Every character must mean something, or the order is refused."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from ftsheet.combat.movement.geometry import CLOCK
from ftsheet.combat.movement.orders import Action, Manoeuvre, Order, Thruster
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, refuse

_LONGEST_ORDER = 200
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "----")
_ACTIONS = {
    **{action.upper(): action for action in Action},
    "ROLL OVER": Action.ROLL,
    "MINES": Action.MINE,
    "JUMP": Action.FTL,
    "EMERGENCY": Action.EMERGENCY,
    "EMERGENCY THRUST": Action.EMERGENCY,
}
_THRUSTERS = {
    **{thruster.value: thruster for thruster in Thruster},
    "RP": Thruster.TURN_PORT,
    "RS": Thruster.TURN_STARBOARD,
    "PA": Thruster.PUSH_ASTERN,
    "FACE": Thruster.FACE,
}
_NUMBER = r"[0-9]{1,4}(?![0-9])"
_SIDE = r"(?:PORT|STARBOARD|STBD|LEFT|RIGHT|P|S)(?![A-Z])"
_OLD_VELOCITY = re.compile(rf"V ?({_NUMBER})|(?!(?:{_NUMBER} ?{_SIDE} ?)+(?! ?[0-9]))({_NUMBER})(?=.)")
"""The 8 of `8P2+4`, but not the 2 of `2P`, which is a turn."""
_NEW_VELOCITY = re.compile(rf"(?::|=|-?>|→) ?V? ?({_NUMBER})$")
_TOKEN = re.compile(
    rf"""(?P<action>{"|".join(map(re.escape, sorted(_ACTIONS, key=len, reverse=True)))})(?![A-Z])
    | (?P<thruster>{"|".join(_THRUSTERS)})\ ?(?P<amount>{_NUMBER})
    | (?P<sign>[-+]|ACCEL(?:ERATE)?|DECEL(?:ERATE)?|BRAKE)\ ?(?P<change>{_NUMBER})
    | (?P<side>{_SIDE})(?:\ ?(?P<steps>{_NUMBER}))?
    | (?P<steps_first>{_NUMBER})\ ?(?P<side_last>{_SIDE})
    | [ ,;/&] | \+(?=\ ?[A-Z]) | AND\b | THEN\b""",
    re.VERBOSE,
)
_CARRY_ON = ("", "-", "0", "NONE", "HOLD", "STEADY", "DRIFT", "CARRY ON", "NO CHANGE")


def read_order(typed: str) -> Order:
    """Return the order that a text spells. Refuse a text that is not wholly an order, whatever drive it is for."""
    text = " ".join(normalize("NFKC", typed).translate(_DASHES).upper().split())
    if len(text) > _LONGEST_ORDER:
        raise _bad_order(typed, f"it is too long; keep it within {_LONGEST_ORDER} characters")
    order = Order()
    if match := _NEW_VELOCITY.search(text):
        order = order._replace(new_velocity=int(match[1]))
    if old := _OLD_VELOCITY.match(text):
        order = order._replace(old_velocity=int(old[1] or old[2]))
    body = text[old.end() if old else 0 : match.start() if match else None].strip()
    if body not in _CARRY_ON:
        for token in _split_tokens(body, typed):
            order = _add_token(order, token, typed)
    if order.manoeuvres and (order.change or order.turns):
        raise _bad_order(typed, "it mixes cinematic and vector movement; write it like `P2+4`, or like `TP2 MD4`")
    return order


def is_order(typed: str) -> bool:
    """Say whether a text can be read as an order."""
    try:
        read_order(typed)
    except InputError:
        return False
    return True


def _split_tokens(body: str, typed: str) -> Iterator[re.Match[str]]:
    place = 0
    while place < len(body):
        token = _TOKEN.match(body, place)
        if token is None:
            word = re.split("[ ,;]", body[place:])[0]
            if word.isdecimal() and _OLD_VELOCITY.match(f"{word}+"):
                raise _bad_order(typed, f"{word} needs a sign or a side; write `+{word}`, `-{word}` or `P{word}`")
            fix = "write it like `+2`, `P2-1` or `Roll S1`; or for vector movement, like `TP3 MD4`"
            raise _bad_order(typed, f"{quote(word)} is not understood; {fix}")
        yield token
        place = token.end()


def _add_token(order: Order, token: re.Match[str], typed: str) -> Order:
    """Return an order with one more part. A separator adds nothing."""
    if token["action"]:
        action = _ACTIONS[token["action"]]
        if action in order.actions:
            raise _bad_order(typed, f"it says `{action}` twice; say it once")
        return order._replace(actions=order.actions | {action})
    if token["thruster"]:
        manoeuvre = Manoeuvre(_THRUSTERS[token["thruster"]], int(token["amount"]))
        if manoeuvre.thruster is Thruster.FACE and not 1 <= manoeuvre.amount <= CLOCK:
            raise _bad_order(typed, f"there is no facing {manoeuvre.amount}; give a clock number, 1 to {CLOCK}")
        return order._replace(manoeuvres=(*order.manoeuvres, manoeuvre)) if manoeuvre.amount else order
    if token["sign"]:
        if order.change:
            raise _bad_order(typed, "it changes velocity twice; give one change")
        is_faster = token["sign"].startswith(("+", "ACCEL"))
        return order._replace(change=int(token["change"]) * (1 if is_faster else -1))
    side, steps = token["side"] or token["side_last"], int(token["steps"] or token["steps_first"] or 1)
    if not side or not steps:
        return order
    if len(order.turns) == 2:
        raise _bad_order(typed, "it turns three times; give one turn, or two for a double course change")
    return order._replace(turns=(*order.turns, -steps if side in ("P", "PORT", "LEFT") else steps))


def _bad_order(typed: str, why: str) -> InputError:
    return refuse("bad-order", f"{quote(typed.strip())} is not an order: {why}")
