"""Ship sheets, fleet books and exact odds for Full Thrust. The names in `__all__` are the whole public API."""

# Not imported from `typing`, which loads sooner once the command line has set up the garbage collector.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from ftsheet.api import (
        Document,
        InputError,
        Problem,
        check,
        load,
        render,
        render_book,
        render_pack,
        resolve,
        run,
        simulate,
        worth,
    )

__all__ = [
    "Document",
    "InputError",
    "Problem",
    "check",
    "load",
    "render",
    "render_book",
    "render_pack",
    "resolve",
    "run",
    "simulate",
    "worth",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line pays for none of it.
    if name not in __all__:
        raise AttributeError(f"module 'ftsheet' has no attribute {name!r}")
    from ftsheet import api

    return getattr(api, name)
