"""One case, in a process of its own: the user's module is run afresh, and then its entry is called."""
from __future__ import annotations

import marshal
import sys
from types import CodeType, ModuleType

from account import account
from link import CALLS, record
from prelude import prelude
from wire import COUNT, Misfit, Reader, Writer, brief

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Program:
    """What build.py wrote. program/hosted.h explains the parts."""

    code: CodeType
    role: str
    class_name: str
    traits: list[str]
    methods: list[tuple[str, list[str], list[str]]]  # the name, the inputs and the outputs of each

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.code, self.role, self.class_name, self.traits, self.methods, modules = marshal.load(file)
        self.function, self.inputs, self.outputs = self.methods[0]
        self.design = {name: (inputs, outputs[0]) for name, inputs, outputs in self.methods[1:]}
        self.names = prelude("sorted-containers" in self.traits) if "prelude" in self.traits else {}
        for name in modules + (["random"] if self.role == "generator" else []):
            __import__(name)

    def run(self, data: bytes, depth: int) -> bytes:
        """Returns the account of a case that returned. `depth` is the limit on recursion."""
        module = sys.modules["solution"] = ModuleType("solution")
        module.__dict__.update(self.names, __file__=self.code.co_filename)
        exec(self.code, module.__dict__)
        self.depth = depth
        reader = Reader(data, tuple if "tuples" in self.traits else list, module)
        writer = Writer("prelude" in self.traits)
        while reader.at < len(data):
            reader.linked.clear()
            values = [reader.value(kind.partition("@")[0]) for kind in self.inputs]
            record[CALLS] += 1
            if self.design and self.class_name:
                self.call_each(getattr(module, self.class_name), values[0], values[1], writer)
            else:
                self.call_once(module, values, reader, writer)
        return account("returned", hint=writer.note, result=b"".join(writer.parts))

    def lift_recursion_limit(self) -> None:
        if sys.getrecursionlimit() != self.depth:
            sys.setrecursionlimit(self.depth)  # as on TopCoder, over any limit that the module set

    def call_each(self, make: Any, names: list[str], arguments: list[list[Any]], writer: Writer) -> None:
        self.lift_recursion_limit()
        writer.parts.append(COUNT.pack(len(names)))
        self.owner = make(*arguments[0])
        writer.part("void", None)
        for name, values in zip(names[1:], arguments[1:]):
            record[CALLS] += 1
            writer.part(self.design[name][1], getattr(self.owner, name)(*values))

    def call_once(self, module: ModuleType, values: list[Any], reader: Reader, writer: Writer) -> None:
        # Held, so that the last is never destroyed.
        self.owner = getattr(module, self.class_name)() if self.class_name else module
        self.lift_recursion_limit()
        returned = getattr(self.owner, self.function)(*self.passed(values, reader))
        if "node-value" in self.traits:
            writer.nodes(self.outputs[0], returned, alone=True)
        elif self.design and self.role == "generator":
            self.write_calls(writer, *self.results(returned, values))
        else:
            for kind, value in zip(self.outputs, self.results(returned, values)):
                writer.value(kind, value)

    def passed(self, values: list[Any], reader: Reader) -> list[Any]:
        if self.role == "generator":
            return values[:-2] + [sys.modules["random"].Random(values[-2]), values[-1]]
        nodes = reader.linked[0] if reader.linked else []
        arguments = []
        for kind, value in zip(self.inputs, values):
            if "@" not in kind:
                arguments.append(value)
            elif kind.endswith("@cycle") and 0 <= value < len(nodes):
                nodes[-1].next = nodes[value]
            elif kind.endswith("@node"):
                arguments.append(next((node for node in nodes if node.val == value), None))
                if arguments[-1] is None:
                    raise Misfit(f"the case has no node with the value {value}")
        return arguments

    def results(self, returned: object, values: list[Any]) -> tuple[Any, ...]:
        """At least one for each output."""
        if self.role == "filter":
            return (1 if returned else 0,)
        if self.role == "checker":
            if returned is not None and not isinstance(returned, str):
                raise Misfit(f'returned {brief(returned)}, not a reason to refuse, or "" or None to accept')
            return (returned or "",)
        if self.role != "generator":
            return (returned, values[0])
        if not isinstance(returned, (tuple, list)) or len(returned) != len(self.outputs):
            wanted = ", ".join(self.outputs) + ("," if len(self.outputs) == 1 else "")
            raise Misfit(f"returned {brief(returned)}, not a tuple of the new arguments: ({wanted})")
        return tuple(returned)

    def write_calls(self, writer: Writer, names: list[str], arguments: list[list[Any]]) -> None:
        constructor = self.methods[1][0]
        if len(names) != len(arguments) or constructor not in names[:1] or constructor in names[1:]:
            raise Misfit(f"the calls must start with the one {constructor}, and each have its arguments")
        writer.value("String[]", names)
        writer.parts.append(COUNT.pack(len(names)))
        for name, values in zip(names, arguments):
            if name not in self.design or len(values) != len(self.design[name][0]):
                raise Misfit(f"returned a call of {brief(name)} with {brief(values)}, which fits no method")
            writer.parts.append(COUNT.pack(len(values)))
            for kind, value in zip(self.design[name][0], values):
                writer.part(kind, value)
