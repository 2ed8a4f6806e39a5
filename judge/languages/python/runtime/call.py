"""One case, in a process of its own: the user's module is run afresh, and then its entry is called."""
from __future__ import annotations

import marshal
import sys
from types import CodeType, ModuleType

from account import account
from wire import Misfit, Reader, Writer, brief

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Program:
    """What build.py wrote."""

    code: CodeType
    role: str
    class_name: str
    function: str
    inputs: list[str]
    outputs: list[str]
    modules: list[str]

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            parts = marshal.load(file)
        self.code, self.role, self.class_name, self.function, self.inputs, self.outputs, self.modules = parts
        for name in self.modules + (["random"] if self.role == "generator" else []):
            __import__(name)

    def arguments(self, data: bytes) -> list[Any]:
        reader = Reader(data)
        values = [reader.value(kind) for kind in self.inputs]
        if self.role == "generator":
            values[-2] = sys.modules["random"].Random(values[-2])
        return values

    def results(self, returned: object) -> tuple[object, ...]:
        """One for each output."""
        if self.role == "filter":
            return (1 if returned else 0,)
        if self.role == "checker":
            if returned is not None and not isinstance(returned, str):
                raise Misfit(f'returned {brief(returned)}, not a reason to refuse, or "" or None to accept')
            return (returned or "",)
        if self.role != "generator":
            return (returned,)
        if not isinstance(returned, (tuple, list)) or len(returned) != len(self.outputs):
            wanted = ", ".join(self.outputs) + ("," if len(self.outputs) == 1 else "")
            raise Misfit(f"returned {brief(returned)}, not a tuple of the new arguments: ({wanted})")
        return tuple(returned)

    def call(self, data: bytes, depth: int) -> bytes:
        """Returns the account of a case that returned. `depth` is the limit on recursion."""
        arguments = self.arguments(data)
        module = sys.modules["solution"] = ModuleType("solution")
        module.__file__ = self.code.co_filename
        exec(self.code, module.__dict__)
        # Held, so that it is never destroyed.
        self.owner = getattr(module, self.class_name)() if self.class_name else module
        if sys.getrecursionlimit() != depth:
            sys.setrecursionlimit(depth)  # as on TopCoder, over any limit that the module set
        returned = getattr(self.owner, self.function)(*arguments)

        writer = Writer()
        for kind, value in zip(self.outputs, self.results(returned)):
            writer.value(kind, value)
        return account("returned", hint=writer.note, result=b"".join(writer.parts))
