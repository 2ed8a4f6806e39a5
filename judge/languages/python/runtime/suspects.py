"""What a source shows of why it might fail. The judge says it once, and only if a case does fail."""
from __future__ import annotations

import ast

PYTHON_2_NAMES = "basestring cmp long raw_input reduce unichr unicode xrange".split()
PYTHON_2_ATTRIBUTES = "has_key iteritems iterkeys itervalues maxint".split()
ROUNDINGS = "ceil floor int round trunc".split()


def name_in(node: ast.AST) -> str:
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def python_2_name(nodes: list[ast.AST], has_prelude: bool) -> ast.expr | None:
    bound = {name_in(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)}
    bound |= {getattr(node, field, None) or "" for node in nodes for field in ("name", "asname", "arg")}
    bound |= {"reduce"} if has_prelude or "*" in bound else set()
    for node in nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and name_in(node) not in bound:
            if name_in(node) in (PYTHON_2_NAMES if isinstance(node, ast.Name) else PYTHON_2_ATTRIBUTES):
                return node
    return None


def knows_true_division(node: ast.AST) -> bool:
    is_new = isinstance(node, (ast.FloorDiv, ast.JoinedStr, ast.Nonlocal, ast.NamedExpr, ast.AnnAssign))
    is_float = isinstance(getattr(node, "value", None), float) or name_in(node) in ("float", "Fraction")
    return is_new or is_float or bool(getattr(node, "annotation", None))


def python_2_division(nodes: list[ast.AST]) -> ast.BinOp | ast.AugAssign | None:
    if any(map(knows_true_division, nodes)):
        return None
    calls = [node for node in nodes if isinstance(node, ast.Call) and name_in(node.func) in ROUNDINGS]
    rounded = {argument for call in calls for argument in call.args}
    operations = [node for node in nodes if isinstance(node, (ast.BinOp, ast.AugAssign))]
    return next((node for node in operations if isinstance(node.op, ast.Div) and node not in rounded), None)


def suspicion(tree: ast.Module, path: str, outputs: str, has_prelude: bool) -> str:
    for statement in tree.body:
        called = getattr(getattr(statement, "value", None), "func", None)
        if isinstance(called, ast.Attribute) and (name_in(called.value), called.attr) == ("unittest", "main"):
            guard = 'put it under `if __name__ == "__main__":`'
            return f"{path}:{statement.lineno}: unittest.main() ends the program when it is imported; {guard}"
    nodes = list(ast.walk(tree))
    name = python_2_name(nodes, has_prelude)
    if name:
        return f"{path}:{name.lineno}: `{name_in(name)}` is from Python 2; the kit runs Python 3"
    division = None if "double" in outputs else python_2_division(nodes)
    if division:
        return f"{path}:{division.lineno}: this looks like Python 2, whose `/` on integers is Python 3's `//`"
    return ""
