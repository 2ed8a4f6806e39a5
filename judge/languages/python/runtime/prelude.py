"""The names that LeetCode gives a solution. Later ones hide earlier ones, so the order matters."""
from __future__ import annotations

MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json"
).split()
SORTED_CONTAINERS = ("SortedDict", "SortedKeyList", "SortedList", "SortedSet")


def prelude(wants_sorted_containers: bool) -> dict[str, object]:
    names: dict[str, object] = {}
    for module in MODULES + ["builtins"]:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES)}\nfrom typing import *", names)
    if wants_sorted_containers:
        try:
            exec(f"from sortedcontainers import {', '.join(SORTED_CONTAINERS)}", names)
        except ImportError:
            pass  # the case that needs it gets a hint
    return names
