"""Arithmetic, from words to an exact result."""

from __future__ import annotations

import ast
import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction

from rocky_skills.language.numbers import NUMBER, in_digits

_N = rf"(-?{NUMBER})"
_FRACTIONS = {"half": 2, "3rd": 3, "quarter": 4, "5th": 5, "10th": 10}
#: Applied in order. What is left must be nothing but arithmetic.
_REWRITES = (
    (r"^(?:(?:um|er|so|and|ok|okay|hey|quick|please|now)\W+)*", ""),
    (r"^(?:(?:can|could) you |do you know )?(?:tell me |work out |calculate |i need )?", ""),
    (r"^(?:what(?:'?s| is| are| do| does)?|how much is) ", ""),
    (r"(?:,? (?:is|make|equals?|please|for me|what))*[ ?.!=]*$", ""),
    (r"\b(?:the|a) ", ""),
    (rf"{_N} and half\b", r"(\1+1/2)"),
    (r"(^|plus |times |by |minus )(?:minus|negative) ", r"\1-"),
    (rf"{_N} ?(?:%|per ?cent) of", r"\1/100*"),
    *((rf"(\d+) {name}s? of", rf"\1/{count}*") for name, count in _FRACTIONS.items()),
    *((rf"\b{name} of", f"1/{count}*") for name, count in _FRACTIONS.items()),
    (rf"square root of {_N}", r"(\1)**(1/2)"),
    (rf"cube root of {_N}", r"(\1)**(1/3)"),
    (rf"{_N} squared", r"(\1)**2"),
    (rf"{_N} cubed", r"(\1)**3"),
    (r"to power(?: of)?|\^", "**"),
    (rf"^(?:take|subtract) {_N} (?:away )?from {_N}$", r"\2-\1"),
    (rf"^multiply {_N} (?:by|and) ", r"\1*"),
    (rf"^divide {_N} by ", r"\1/"),
    (rf"^(?:add (?:up |together )?|sum of )?{_N}(?:, {_N},?)? (?:and|to) {_N}$", r"\1+0\2+\3"),
    (r"\+0(?=\d)", "+"),
    (r"^(?:double|twice) ", "2*"),
    (r"plus|add", "+"),
    (r"minus|take away|subtract", "-"),
    (r"times|multiplied by|lots of|[x×]", "*"),
    (r"divided by|shared by|over|÷", "/"),
)
_OPERATORS: dict[type[ast.AST], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_LONGEST = 200  # characters
_MOST_BITS = 120  # of a result, beyond which it is no use aloud


def written(words: str) -> str | None:
    """Such as "9*6", if the words are a plain sum and nothing else."""
    text = in_digits(words[-_LONGEST:]).lower().replace("’", "'")
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    is_sum = re.fullmatch(r"[\d.+*/() -]+", text) and re.search(r"[\d)] ?[-+*/]", text)
    return text.replace(" ", "") if is_sum and not re.search(r"\d +\d", text) else None


def value_of(sum_: str) -> Fraction | None:
    """None if it is no arithmetic, or has no result that could be said."""
    try:
        result = _value(ast.parse(sum_[:_LONGEST].strip(), mode="eval").body)
    except (SyntaxError, ValueError, TypeError, ArithmeticError):
        return None
    return result if int(result).bit_length() <= _MOST_BITS else None


def spoken(value: Fraction | float, places: int = 4) -> str:
    """It says "about" unless it is exact."""
    exact = Fraction(value)
    if 0 < abs(exact) < 1:  # as many digits that count
        places -= math.ceil(math.log10(abs(exact.numerator)) - math.log10(exact.denominator))
    scaled = round(abs(exact) * 10**places)
    whole, part = divmod(scaled, 10**places)
    digits = f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")
    error = abs(Fraction(scaled, 10**places) - abs(exact))
    is_exact = error <= abs(exact) * Fraction(isinstance(value, float), 10**12)
    return f"{'' if is_exact else 'about '}{'minus ' * (exact < 0)}{digits}"


def _value(node: ast.AST) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            return _power(_value(left), _value(right))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
    raise ValueError("not arithmetic")


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    rough = math.pow(base, exponent)  # it overflows at once, where integers would hang
    if exponent.denominator == 1 and abs(exponent) <= _MOST_BITS:
        return base ** int(exponent)
    return Fraction(f"{rough:.13g}")  # so that the cube root of 27 is 3
