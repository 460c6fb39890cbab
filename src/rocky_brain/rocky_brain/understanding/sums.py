"""The model writes a sum down, and code works it out, since a small model often gets it wrong."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable

import numpy as np

from rocky_brain.understanding.jobs import Job, Jobs

_SCHEMA = {
    "type": "object",
    "properties": {"sum": {"type": "string"}, "base": {"enum": [10, 6, 2]}},
    "required": ["sum", "base"],
}
_MOST_TOKENS = 50
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


async def worked_out(jobs: Jobs, question: str) -> str:
    """Such as "640/4 = 160", or nothing if the question holds no sum that can be done."""
    answer = await jobs.fill_in(Job.SUM, question, _SCHEMA, _MOST_TOKENS)
    written, base = str(answer.get("sum", "")).strip(), answer.get("base")
    try:
        result = float(_value(ast.parse(written, mode="eval").body))
        if base in (6, 2) and result.is_integer():
            return f"{written} is {np.base_repr(int(result), int(base))} in base {base}"
    except (SyntaxError, ValueError, TypeError, ArithmeticError):
        return ""
    return "" if written.isdigit() else f"{written} = {round(result, 3):.15g}"


def _value(node: ast.AST) -> float:
    """In floats, which overflow at once where a huge power of integers would hang."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
    raise ValueError("not arithmetic")
