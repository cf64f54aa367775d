"""A battle to play in a test."""

from tests.support.ships import design_file


class Game:
    """A battle in `g.game`, played through the command line."""

    def __init__(self, cli):
        self._cli = cli

    def start(self, *fleets, **ships):
        """Each keyword is a ship's name, with its systems and then any other keys of its design."""
        for name, systems in ships.items():
            keys = systems[-1] if systems and isinstance(systems[-1], dict) else {}
            design_file(*(s for s in systems if s is not keys), file=f"{name}.yaml", name=name, **keys)
        self.run(f"game new g.game {' '.join([*fleets, *(f'{name}.yaml' for name in ships)])}")
        return self

    def run(self, line):
        result = self._cli(line)
        assert result.status == 0, result.err
        return result

    def resolve(self, line):
        return self.run(f"resolve {line} --game g.game --json").json

    def do(self, command, words=""):
        return self.run(f"game {command} g.game {words}").out

    def ship(self, name):
        return self.run(f"game status g.game {name} --json").json["ships"][0]

    def marks(self, name, start=""):
        return [mark for mark in self.ship(name)["marks"] if mark.startswith(start)]

    def refuses(self, line):
        result = self._cli(f"{line} --game g.game" if line.startswith("resolve") else line)
        assert result.status in (1, 2) and not result.out and len(result.err.splitlines()) == 1, result
        return result.err
