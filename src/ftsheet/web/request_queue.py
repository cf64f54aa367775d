"""Limits on slow requests, so that they hold up neither each other nor a tap on a sheet."""

from collections.abc import Callable
from threading import BoundedSemaphore

from bottle import request

from ftsheet.dice.odds import Interrupted, interrupted_when
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal

QUEUE_LENGTH = 8

Handler = Callable[[Form], Answer | bytes]


class RequestQueue:
    """Admits up to `QUEUE_LENGTH` requests of one kind, and runs `at_once` of them side by side.

    A request whose client has gone is not started, and stops working out odds if it has begun.
    """

    def __init__(self, at_once: int = QUEUE_LENGTH) -> None:
        self._places, self._turns = BoundedSemaphore(QUEUE_LENGTH), BoundedSemaphore(at_once)

    def queued(self, handler: Handler) -> Handler:
        """The handler, made to take a place in this queue."""
        return lambda form: self._run(handler, form)

    def _run(self, handler: Handler, form: Form) -> Answer | bytes:
        if not self._places.acquire(blocking=False):
            raise Refusal(503, "the server is busy; try again in a moment")
        has_client_gone = request.environ.get("waitress.client_disconnected", lambda: False)
        try:
            with self._turns, interrupted_when(has_client_gone):
                return handler(form)
        except Interrupted:
            raise Refusal(408, "the connection was closed before the answer was ready; ask again") from None
        finally:
            self._places.release()
