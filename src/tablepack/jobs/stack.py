"""Room on Python's frame stack, for deep recursion such as layout."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def with_stack_room(work: Callable[[], T]) -> T:
    """Call `work` from a frame so large that the stack block made for it holds every later frame too.

    CPython keeps frames in 16 kB blocks, and frees each as soon as it is empty. A loop at the edge of one
    therefore maps and unmaps memory on every call: https://github.com/python/cpython/issues/142183
    """
    return work()


with_stack_room.__code__ = with_stack_room.__code__.replace(co_stacksize=2**15)
