"""The tables of problem/nodes.h to objects and back, by the names of their fields alone."""
from __future__ import annotations

from array import array
from itertools import repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# A field's default, and how the constructor takes it.
HOLDINGS = {
    "number": ("0", "{0}"),
    "flag": ("False", "{0}"),
    "link": ("None", "{0}"),
    "numbers": ("None", "[] if {0} is None else {0}"),
    "links": ("None", "[] if {0} is None else {0}"),
}


class Table:
    """Of one class, which a line of program/hosted.h describes."""

    def __init__(self, line: str) -> None:
        self.name, *words = line.split()
        self.fields = [word.split(":") for word in words]
        self.sent: list[Any] = [None]  # so that the row -1 is None
        self.forget_answer()

    def forget_answer(self) -> None:
        self.met: list[Any] = []
        self.rows = {id(None): -1}

    def record(self) -> Any:
        """The class as the site has it. Its older starters call the first field `x`."""
        parameters = ", ".join(f"{name}={HOLDINGS[holds][0]}" for name, holds in self.fields)
        lines = [f"self.{name} = {HOLDINGS[holds][1].format(name)}" for name, holds in self.fields]
        lines[0] += " if x is None else x"
        names = [name for name, _ in self.fields]
        members: dict[str, Any] = {}
        exec(f"def __init__(self, {parameters}, *, x=None): {'; '.join(lines)}", {}, members)
        if self.name != "Node":  # whose links may go round
            members["__repr__"] = lambda node: "%s{%s}" % (
                self.name, ", ".join([f"{name}: {getattr(node, name)}" for name in names]))
        return type(self.name, (), members)

    def take(self, make: Any, cells: list[int], lists: list[int]) -> None:
        width = len(self.fields)
        try:
            nodes = list(map(make, cells[::width]))
        except TypeError:  # a class of the user's own may want every field
            nodes = [object.__new__(make) for _ in cells[::width]]
        self.sent = nodes + [None]
        for at, (name, holds) in enumerate(self.fields):
            column: Any = cells[at::width]
            if holds.endswith("s"):
                column = [lists[place + 1:place + 1 + lists[place]] for place in column]
            if holds == "links":
                column = [[self.sent[row] for row in rows] for rows in column]
            elif holds == "link":
                column = map(self.sent.__getitem__, column)
            elif holds == "flag":
                column = map(bool, column)
            any(map(setattr, nodes, repeat(name), column))

    def row_of(self, node: object) -> int:
        row = self.rows.setdefault(id(node), len(self.met))
        if row == len(self.met):
            self.met.append(node)
        return row

    def give(self, ints: Callable[[list[Any]], array[int]]) -> tuple[array[int], ...]:
        """The cells, the lists and what became of each node that was sent. `ints` takes a column's values."""
        met, rows = self.met, self.rows
        links = [(name, holds == "links") for name, holds in self.fields if holds.startswith("link")]
        for node in met:
            for name, is_list in links:
                child = getattr(node, name)
                if is_list:
                    for item in child or ():
                        self.row_of(item)
                elif id(child) not in rows:
                    rows[id(child)] = len(met)
                    met.append(child)
        cells, lists = array("i", bytes(4 * len(met) * len(self.fields))), array("i")
        for at, (name, holds) in enumerate(self.fields):
            column = list(map(getattr, met, repeat(name)))
            if holds.endswith("s"):
                for row, items in enumerate(column):
                    column[row] = len(lists)
                    items = [rows[id(one)] for one in items or ()] if holds == "links" else list(items or ())
                    lists += ints([len(items)] + items)
            elif holds == "link":
                column = list(map(rows.__getitem__, map(id, column)))
            elif holds == "flag":
                column = list(map(bool, column))
            cells[at::len(self.fields)] = ints(column)
        self.forget_answer()
        return cells, lists, array("i", map(rows.get, map(id, self.sent[:-1]), repeat(-1)))
