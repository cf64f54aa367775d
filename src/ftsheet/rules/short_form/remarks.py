"""The warnings about one short form."""

from ftsheet.messages.english import quote
from ftsheet.messages.problems import Problem, warning


class Remarks:
    """Collects what a short form says to no effect, and what it says that has two readings.

    Neither is refused, because designs and games that were stored with such a short form must go on opening.
    """

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.warnings: list[Problem] = []

    def report_unused(self, token: str) -> None:
        """Warn of a word or a sign that changes nothing."""
        self._add("unused-word", f"{quote(token)} has no effect in {quote(self.typed)}; remove it")

    def report_repeat(self, token: str) -> None:
        """Warn of something that is said more than once."""
        self._add("unused-word", f"{quote(self.typed)} says {quote(token)} twice; say it once")

    def report_other_unit(self, word: str, taken: str, rating_name: str | None) -> None:
        """Warn that a number which the player called `word` is read as a rating of another name."""
        reading = f"{quote(self.typed)} is read as `{taken}`, whose number is its {rating_name}"
        self._add("unused-word", f"{reading}; remove {quote(word)}, and check the number")

    def report_two_readings(self, token: str, taken: str, other: str, meaning: str) -> None:
        """Warn that `token` is read as the spelling `taken`, though it may have the `meaning` that `other` spells."""
        reading = f"in {quote(self.typed)}, {quote(token)} is read as in `{taken}`"
        self._add("two-readings", f"{reading}; write that, or `{other}` {meaning}")

    def _add(self, code: str, message: str) -> None:
        if warning(code, message) not in self.warnings:
            self.warnings.append(warning(code, message))
