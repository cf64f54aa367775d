"""The game file: the only code that reads, locks and writes one. docs/game.md gives its format."""
