"""Emphasis within a phrase, as a terminal's codes."""

import click


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def alarming(text: str) -> str:
    return click.style(text, fg="red", bold=True)
