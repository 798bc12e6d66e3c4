"""The requests that need nothing but a session, each with its method, its path and its status."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, NamedTuple


class Route(NamedTuple):
    method: str
    path: str
    name: str
    """A module of this package, and a function in it. It is imported on first use."""
    status: int = 200

    @property
    def handler(self) -> Callable[..., Awaitable[Any]]:
        """Give a function of the session, the visitor, and what the request itself holds."""
        module, _, function = self.name.rpartition(".")
        return getattr(import_module(f"{__package__}.{module}"), function)  # type: ignore[no-any-return]


ROUTES = (
    Route("GET", "/lobby", "lobby.show_lobby"),
    Route("PUT", "/name", "lobby.rename", 204),
    Route("POST", "/tables", "lobby.open_table", 201),
    Route("GET", "/tables/{code}", "lobby.show_table"),
    Route("DELETE", "/tables/{code}", "lobby.give_up_table", 204),
    Route("GET", "/tables/{code}/door", "doors.show_door"),
    Route("PUT", "/tables/{code}/lock", "doors.lock"),
    Route("POST", "/tables/{code}/link", "doors.replace_link"),
    Route("DELETE", "/tables/{code}/guests/{guest}", "doors.remove_guest"),
    Route("GET", "/history/coups", "history.show_coups"),
    Route("GET", "/learning", "learning.show_learning"),
    Route("DELETE", "/learning", "learning.forget_learning", 204),
    Route("POST", "/learning/sittings", "learning.start_sitting"),
    Route("POST", "/learning/answers", "learning.mark_answer"),
)
