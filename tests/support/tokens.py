"""Slips of the keyboard, for property tests of what reads typed words."""


def mutate(tokens, extra, chance):
    """Return the tokens after one or two changes, each of which adds one of `extra`, repeats one, or moves one."""
    tokens = list(tokens)
    for _ in range(chance.randint(1, 2)):
        change = chance.choice(("add", "repeat", "move"))
        if change == "move":
            token = tokens.pop(chance.randrange(len(tokens)))
        else:
            token = chance.choice(extra if change == "add" else tokens)
        tokens.insert(chance.randint(0, len(tokens)), token)
    return tokens
