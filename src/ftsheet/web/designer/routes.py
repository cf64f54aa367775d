"""The designer's routes. All take POST, so that no other site can call one through a link or a picture."""

from functools import partial

from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer import edits, files, printing, trials
from ftsheet.web.request_queue import Handler, RequestQueue


def list_designer_routes(index: DesignIndex, drafting: RequestQueue) -> dict[str, Handler]:
    """Return the handler of each route, by its name. Slow work has queues of its own, so no edit waits."""
    slow, playing = RequestQueue(at_once=2), RequestQueue(at_once=1)
    return {
        "designer/library": partial(files.list_library, index),
        "designer/stock": partial(files.list_stock, index),
        "designer/import": slow.queued(files.import_pasted),
        "designer/open": partial(files.open_text, index),
        "designer/save": partial(files.save_text, index),
        "designer/rename": partial(files.rename_file, index),
        "designer/edit": drafting.queued(partial(edits.edit_draft, index)),
        "designer/palette": slow.queued(partial(edits.show_palette, index)),
        "designer/picture": slow.queued(partial(edits.show_picture, index)),
        "designer/try": drafting.queued(partial(edits.keep_for_fire, index)),
        "designer/print": slow.queued(partial(printing.print_draft, index)),
        "designer/enemies": partial(trials.list_enemies, index),
        "designer/simulate": playing.queued(partial(trials.simulate_draft, index)),
    }
