"""Compiles sources, and checks what can be known of their fit without running them.

program/hosted.h describes the messages.
"""
from __future__ import annotations

import ast
import keyword
import marshal
import warnings
from types import CodeType

from link import give_result, reply_and_await_case, take_input
from prelude import SORTED_CONTAINERS
from suspects import name_in, suspicion
from wire import Reader, strings, text_bytes

MAX_LINE = 200

# A program has the trait if it uses one of the names.
TRAITS = {"memoises": ("cache", "lru_cache"), "sorted-containers": SORTED_CONTAINERS}

# Importing one of these changes nothing that a case could notice, so the host does it once for all cases.
HARMLESS_MODULES = frozenset(
    "array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq "
    "itertools json math operator queue random re statistics string threading typing".split()
)

# Threads and libraries such as numpy reserve far more address space than they use. A program is "plain",
# and can have that capped, if it imports only these.
PLAIN_MODULES = HARMLESS_MODULES - {"threading"} | {"__future__", "sys", "time"}

PYTHON_2_FORMS = (
    r"\b(print|exec)\s+[^\s(=]|^\s*(except|raise)\s+[\w.]+\s*,|"
    r"\b(\d+[lL]|0+[1-7]\d*)\b|<>|`|\bur['\"]|lambda\s*\("
)


def syntax_error_text(error: SyntaxError, path: str, source: bytes) -> str:
    import re

    lines = [line.decode("utf-8-sig", "replace") for line in source.splitlines()] or [""]
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1]
    column = max(error.offset or 1, 1)
    text = f"{path}:{number}:{column}: error: {error.msg}\n"
    if line.strip() and len(line) <= MAX_LINE:
        text += f"    {line.expandtabs()}\n    {' ' * len(line[:column - 1].expandtabs())}^\n"
    if re.search(PYTHON_2_FORMS, re.sub(r"""(["']).*?\1|#.*""", '""', line[:MAX_LINE])):
        text += f"{path}:{number}: note: this looks like Python 2; the kit runs Python 3\n"
    return text


def bindings(scope: list[ast.stmt], name: str) -> list[ast.AST]:
    """Whatever may give the name a value in this scope, erring towards more."""
    found: list[ast.AST] = []
    pending: list[ast.AST] = list(scope)
    while pending:
        node = pending.pop()
        if isinstance(node, (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)):
            binds = node.name == name
        elif isinstance(node, ast.alias):
            binds = (node.asname or node.name) in (name, "*")
        elif isinstance(node, ast.Name):
            binds = node.id in ("exec", "globals") or (node.id == name and isinstance(node.ctx, ast.Store))
        else:
            binds = False
            pending.extend(ast.iter_child_nodes(node))
        if binds:
            found.append(node)
    return found


def may_take(definitions: list[ast.AST], count: int) -> bool:
    function = definitions[0]
    if len(definitions) > 1 or not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return True
    most = len(function.args.posonlyargs + function.args.args)
    return most - len(function.args.defaults) <= count and (count <= most or function.args.vararg is not None)


def may_gain_method(tree: ast.Module, owner: ast.ClassDef, method: str) -> bool:
    inherits = any(getattr(base, "id", "") != "object" for base in owner.bases)
    if inherits or owner.decorator_list or owner.keywords:
        return True
    return any(
        (isinstance(node, ast.Attribute) and node.attr == method and isinstance(node.ctx, ast.Store))
        or getattr(node, "id", "") == "setattr"
        or getattr(node, "name", "") in ("__getattr__", "__getattribute__", "__new__")
        for node in ast.walk(tree)
    )


def method_misfit(tree: ast.Module, class_name: str, method: str, count: int, is_run: bool) -> str:
    classes = bindings(tree.body, class_name)
    if not classes:
        others = ", ".join([node.name for node in tree.body if isinstance(node, ast.ClassDef)][:5])
        others = others and f" (the file defines {others})"
        return f"there is no class named {class_name} at the top level{others}"
    owner = classes[0]
    if len(classes) > 1 or not isinstance(owner, ast.ClassDef) or may_gain_method(tree, owner, method):
        return ""
    methods = bindings(owner.body, method)
    constructors = bindings(owner.body, "__init__")
    if is_run and method == class_name:
        fits = may_take(constructors, count + 1) if constructors else count == 0
        return "" if fits else f"{class_name}.__init__ does not take the right parameters"
    if not methods:
        return f"{class_name} has no method named {method}"
    if not may_take(methods, count + 1):
        return f"{class_name}.{method} does not take the right parameters"
    if constructors and not is_run and not may_take(constructors, 1):
        return f"{class_name} needs a constructor without arguments"
    return ""


def function_misfit(tree: ast.Module, function: str, count: int) -> str:
    functions = bindings(tree.body, function)
    if not functions:
        return f"there is no function named {function}"
    return "" if may_take(functions, count) else f"{function} does not take the right parameters"


def imported_modules(tree: ast.Module) -> set[str]:
    names = {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    return names | {node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}


def compiled(source: bytes, path: str) -> tuple[ast.Module, CodeType, str]:
    """The tree, the code and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        tree = ast.parse(source, path)
        warnings.simplefilter("always", SyntaxWarning)
        code = compile(source, path, "exec", dont_inherit=True, optimize=0)
    return tree, code, "".join(f"{path}:{one.lineno}: warning: {one.message}\n" for one in caught)


def misfit_of(tree: ast.Module, class_name: str, calls: list[list[str]], is_run: bool) -> str:
    """Of the first call that cannot be made, with what was expected."""
    for function, inputs, _, declaration in calls if is_run else calls[:1]:
        count = sum("@withheld" not in kind for kind in inputs.split())
        if class_name:
            misfit = method_misfit(tree, class_name, function, count, is_run)
        else:
            misfit, declaration = function_misfit(tree, function, count), declaration.replace("self, ", "", 1)
        if misfit:
            return f"{misfit}\nexpected: {class_name and f'class {class_name}: '}{declaration}\n"
    return ""


def build(
    text: str, path: str, role: str, class_name: str, said: str, nodes: str, tables: str, *rest: str
) -> tuple[str, bytes, str]:
    source = text_bytes(text)
    try:
        tree, code, messages = compiled(source, path)
    except SyntaxError as error:
        return syntax_error_text(error, path, source), b"", ""
    except ValueError as error:  # such as a null byte
        return f"{path}:1: error: {error}\n", b"", ""
    except (RecursionError, MemoryError):
        return f"{path}: error: it is nested too deeply for Python to compile\n", b"", ""

    calls = [list(rest[at:at + 4]) for at in range(0, len(rest), 4)]
    calls[0][0] += "_" if keyword.iskeyword(calls[0][0]) else ""
    if class_name and not bindings(tree.body, class_name) and bindings(tree.body, calls[0][0]):
        if role == "solution":
            messages += f"{path}: note: cannot be submitted: {calls[0][0]} is not in a class {class_name}\n"
        class_name = ""
    misfit = misfit_of(tree, class_name, calls, "run" in said.split())
    if misfit:
        return f"{path}: {misfit}", b"", ""
    names = set(map(name_in, ast.walk(tree)))
    traits = said.split() + [trait for trait, signs in TRAITS.items() if names.intersection(signs)]
    if imported_modules(tree) <= PLAIN_MODULES and not names & {"__import__", "exec", "eval", "modules"}:
        traits.append("plain")
    modules = sorted(imported_modules(tree) & HARMLESS_MODULES)
    program = marshal.dumps((code, role, class_name, traits, nodes.splitlines(), int(tables), calls, modules))
    return messages, program, suspicion(tree, path, "".join(call[2] for call in calls), "prelude" in traits)


if __name__ == "__main__":
    while reply_and_await_case():
        messages, program, hint = build(*Reader(take_input(), {}).value("String[]"))
        give_result(strings(text_bytes(messages), program, text_bytes(hint)))
