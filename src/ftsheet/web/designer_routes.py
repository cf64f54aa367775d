"""The designer's routes. All take POST, so that no other site can call one through a link or a picture."""

from functools import partial

from ftsheet.web import designer_edits, designer_files, designer_printing, designer_trials
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.request_queue import Handler, RequestQueue


def list_designer_routes(index: DesignIndex, drafting: RequestQueue) -> dict[str, Handler]:
    """The handler of each route, by its name. Battles and other slow work have their own queues, so no edit waits."""
    slow, playing = RequestQueue(at_once=2), RequestQueue(at_once=1)
    return {
        "designer/library": partial(designer_files.list_library, index),
        "designer/stock": partial(designer_files.list_stock, index),
        "designer/import": slow.queued(designer_files.import_pasted),
        "designer/open": partial(designer_files.open_text, index),
        "designer/save": partial(designer_files.save_text, index),
        "designer/rename": partial(designer_files.rename_file, index),
        "designer/edit": drafting.queued(partial(designer_edits.edit_draft, index)),
        "designer/palette": slow.queued(partial(designer_edits.show_palette, index)),
        "designer/picture": slow.queued(partial(designer_edits.show_picture, index)),
        "designer/try": drafting.queued(partial(designer_edits.keep_for_fire, index)),
        "designer/print": slow.queued(partial(designer_printing.print_draft, index)),
        "designer/enemies": partial(designer_trials.list_enemies, index),
        "designer/simulate": playing.queued(partial(designer_trials.simulate_draft, index)),
    }
