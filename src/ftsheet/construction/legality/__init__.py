"""The rules that a design must keep, and the advice to give when it does not."""
