"""The game file: the only code that reads, locks and writes one. docs/formats.md gives its format."""
