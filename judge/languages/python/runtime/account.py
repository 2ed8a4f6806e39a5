"""What a case tells the judge of its end. program/hosted.h lists the parts."""
from __future__ import annotations

import sys
from types import TracebackType

from prelude import SORTED_CONTAINERS
from wire import Misfit, strings

MAX_CALLS = 8
LAZY_IN_PYTHON_3 = ("dict_items", "dict_keys", "dict_values", "filter", "map", "range", "zip")
LIST_METHODS = "append clear copy extend insert pop remove reverse sort".split()
CHANGES = ("item assignment", "item deletion", "concatenate")
ENDINGS: dict[type, str] = {RecursionError: "stack", MemoryError: "memory"}


def account(
    ending: str, message: str = "", place: str = "", hint: str = "", trace: str = "", result: bytes = b""
) -> bytes:
    texts = [text.encode("utf-8", "replace") for text in (ending, message, place, hint, trace)]
    return strings(*texts, result)


def innermost_calls(link: TracebackType | None, path: str) -> tuple[list[str], int]:
    """The last calls in the user's file, innermost first and with repeats folded, and the whole depth."""
    calls: list[str] = []
    depth = 0
    last = None
    while link is not None:
        code = link.tb_frame.f_code
        call = (code, link.tb_lasti)
        if call != last and code.co_filename == path:
            calls = [f"{path}:{link.tb_lineno}: in {code.co_name}"] + calls[:MAX_CALLS - 1]
        last = call
        depth += 1
        link = link.tb_next
    return list(dict.fromkeys(calls)), depth


def hint_for(error: BaseException, message: str, depth: int, traits: list[str]) -> str:
    quoted = message.split("'")[1::2]
    missing = quoted[-1] if quoted and isinstance(error, (NameError, AttributeError, ImportError)) else ""
    is_change = missing in LIST_METHODS or any(change in message for change in CHANGES)
    if "tuple" in message and is_change and "tuples" in traits:
        return "arrays arrive as tuples, as on TopCoder; make a list(...) of one to change it"
    if isinstance(error, (TypeError, AttributeError)) and quoted and quoted[0] in LAZY_IN_PYTHON_3:
        return f"a `{quoted[0]}` was a list in Python 2; the kit runs Python 3, so make a list(...) of it"
    if missing == "sortedcontainers" or (missing in SORTED_CONTAINERS and "prelude" in traits):
        return f"install sortedcontainers: {sys.executable} -m pip install sortedcontainers"
    too_soon = isinstance(error, RecursionError) and depth < min(sys.getrecursionlimit() // 2, 100000)
    if too_soon and "memoises" in traits and (3, 12) <= sys.version_info < (3, 14):
        return "Python 3.12 and 3.13 have a low limit on recursion through lru_cache; use a dict"
    return ""


def account_of_error(error: BaseException, path: str, traits: list[str]) -> bytes:
    if isinstance(error, Misfit):
        return account("fault", str(error))
    if isinstance(error, SystemExit):
        code = 0 if error.code is None else error.code
        return account("fault", f"called exit({code!r}) before returning")
    calls, depth = innermost_calls(error.__traceback__, path)
    message = str(error)
    return account(
        ENDINGS.get(type(error), "exception"),
        type(error).__name__ + (message and ": " + message),
        calls[0].rpartition(": in ")[0] if calls else "",
        hint_for(error, message, depth, traits),
        "".join(call + "\n" for call in calls),
    )
