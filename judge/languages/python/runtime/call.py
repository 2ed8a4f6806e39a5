"""One case, in a process of its own: the user's module is run afresh, and then its entry is called."""
from __future__ import annotations

import gc
import marshal
import sys
from types import CodeType, ModuleType

from account import account
from link import CALLS, record
from nodes import Table
from objects import offered
from prelude import prelude
from wire import Misfit, Reader, Writer, brief

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Where the file has a class of this name, the site still passes and wants its own.
ALWAYS_THE_SITES = ("ListNode", "TreeNode")


class Head:
    """A CALL of program/hosted.h."""

    def __init__(self, call: list[str], nodes: list[str]) -> None:
        self.name, parameters, self.result, _ = call
        words = parameters.split()
        self.kinds = [word.partition("@")[0] for word in words]
        self.takes_previous = "@previous" in parameters
        self.withheld = [at for at, word in enumerate(words) if "@withheld" in word]
        self.read_back = [at for at, word in enumerate(words) if word.endswith("@back")]
        outputs = [self.result] + [self.kinds[at] for at in self.read_back]
        self.gives_nodes = any(kind.rstrip("[]") in nodes + ["Tuple"] for kind in outputs)

    def passed(self, values: list[Any]) -> list[Any]:
        return [value for at, value in enumerate(values) if at not in self.withheld]


class Program:
    """What build.py wrote. program/hosted.h explains the parts."""

    code: CodeType
    role: str
    class_name: str
    traits: list[str]

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            parts = marshal.load(file)
        self.code, self.role, self.class_name, self.traits, lines, count, calls, modules = parts
        self.names = prelude("sorted-containers" in self.traits) if "prelude" in self.traits else {}
        tables = list(map(Table, lines))
        for table in tables:
            self.names.update(offered(table.name) or {table.name: table.record()})
        self.tables = {table.name: table for table in tables[:count]}
        self.heads = [Head(call, list(self.tables)) for call in calls]
        self.methods = self.heads[1:]  # for a helper, those of the runs that it takes
        for name in modules + (["random"] if self.role == "generator" else []):
            __import__(name)
        # In a case, counting a reference to each name would copy the hundreds of pages that they lie on.
        self.module = ModuleType("solution")
        self.module.__dict__.update(self.names, __file__=self.code.co_filename)

    def run(self, data: bytes, depth: int) -> bytes:
        """Returns the account of a case that returned. `depth` is the limit on recursion."""
        module = sys.modules["solution"] = self.module
        exec(self.code, module.__dict__)
        self.depth = depth
        is_judged = self.role == "solution" and "prelude" in self.traits
        site_classes = {name: self.names[name] for name in ALWAYS_THE_SITES} if is_judged else {}
        self.reader = Reader(data, self.tables, tuple if "tuples" in self.traits else list)
        self.writer = Writer(self.tables, "prelude" in self.traits, site_classes)
        while self.reader.at < len(data):
            self.take_tables(module)
            if "run" in self.traits:
                self.call_each(getattr(module, self.class_name))
            else:
                self.call_once(module)
        return account("returned", hint=self.writer.note, result=bytes(self.writer.data))

    def take_tables(self, module: ModuleType) -> None:
        """The collector would search the new nodes again and again."""
        was_collecting = gc.isenabled()
        gc.disable()
        for name, table in self.tables.items():
            is_own = name not in self.writer.site_classes and not offered(name)
            make = getattr(module, name) if is_own else self.names[name]
            table.take(make, self.reader.numbers("int"), self.reader.numbers("int"))
        if was_collecting:
            gc.enable()

    def lift_recursion_limit(self) -> None:
        if sys.getrecursionlimit() != self.depth:
            sys.setrecursionlimit(self.depth)  # as on TopCoder, over any limit that the module set

    def call_each(self, make: Any) -> None:
        self.lift_recursion_limit()
        count, read, write = self.reader.count, self.reader.value, self.writer.value
        head = self.heads[count()]
        values = list(map(read, head.kinds))
        record[CALLS] += 1
        owner = self.owner = make(*head.passed(values))
        result = None
        while (number := count()) >= 0:
            head = self.heads[number]
            values = [result] if head.takes_previous else list(map(read, head.kinds))
            record[CALLS] += 1
            result = getattr(owner, head.name)(*values)
            if head.result != "void":
                write(head.result, result)
            if head.gives_nodes:
                self.writer.give_tables()

    def call_once(self, module: ModuleType) -> None:
        head = self.heads[0]
        values = list(map(self.argument, head.kinds))
        record[CALLS] += 1
        # Held, so that the last is never destroyed.
        self.owner = getattr(module, self.class_name)() if self.class_name else module
        self.lift_recursion_limit()
        if self.role == "generator":
            values[-2] = sys.modules["random"].Random(values[-2])
        result = getattr(self.owner, head.name)(*head.passed(values))
        if self.role == "generator":
            values = self.new_arguments(result, head.kinds[:-2])
        self.writer.value(head.result, self.answer(result))
        for at in head.read_back:
            if head.kinds[at] == "Tuple[]":
                self.write_calls(*values)
            else:
                self.writer.value(head.kinds[at], values[at])
        if head.gives_nodes:
            self.writer.give_tables()

    def argument(self, kind: str) -> Any:
        read = self.reader.value
        if not kind.startswith("Tuple"):
            return read(kind)
        methods = map(self.methods.__getitem__, iter(self.reader.count, -1))
        return [read(one.result) if kind == "Tuple" else list(map(read, one.kinds)) for one in methods]

    def answer(self, result: object) -> object:
        if self.role == "checker" and result is not None and not isinstance(result, str):
            raise Misfit(f'returned {brief(result)}, not a reason to refuse, or "" or None to accept')
        return bool(result) if self.role == "filter" else (result or "") if self.role == "checker" else result

    def new_arguments(self, result: object, kinds: list[str]) -> list[Any]:
        if not isinstance(result, (tuple, list)) or len(result) != len(kinds):
            wanted = ", ".join(kinds) + ("," if len(kinds) == 1 else "")
            raise Misfit(f"returned {brief(result)}, not a tuple of the new arguments: ({wanted})")
        return list(result)

    def write_calls(self, names: list[str], arguments: list[list[Any]]) -> None:
        numbers = {method.name: number for number, method in enumerate(self.methods)}
        for name, values in zip(names, arguments):
            if name not in numbers or len(values) != len(self.methods[numbers[name]].kinds):
                raise Misfit(f"returned a call of {brief(name)} with {brief(values)}, which fits no method")
            self.writer.value("int", numbers[name])
            for kind, value in zip(self.methods[numbers[name]].kinds, values):
                self.writer.value(kind, value)
        self.writer.value("int", -1)
