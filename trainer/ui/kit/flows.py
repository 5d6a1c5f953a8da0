"""Lets a sequence of dialogs and long work be written from top to bottom, without blocking."""

from collections.abc import Callable, Coroutine, Generator
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


class Pause(Generic[Outcome]):
    """Something that a flow awaits. `begin` is given a function to call with the outcome.

    The flow goes on when that is called. If it never is, as when a dialog is cancelled, it ends.
    """

    def __init__(self, begin: Callable[[Callable[..., None]], object]) -> None:
        self.begin = begin

    def __await__(self) -> Generator["Pause[Outcome]", Outcome, Outcome]:
        return (yield self)


def flow(steps: Callable[Arguments, Coroutine[Any, Any, None]]) -> Callable[Arguments, None]:
    """Makes an `async def` into a plain function, which returns at the first pause."""

    @wraps(steps)
    def start(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        _go_on(steps(*args, **kwargs), None)

    return start


def _go_on(under_way: Coroutine[Any, Any, None], outcome: object) -> None:
    try:
        pause = under_way.send(outcome)
    except StopIteration:
        return
    waiting = [under_way]

    def end_pause(outcome: object = None) -> None:
        if waiting:  # a second call must not answer the next question
            _go_on(waiting.pop(), outcome)

    pause.begin(end_pause)
