"""Converting between units, with pint."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from rocky_skills.language.numbers import NUMBER, in_digits

#: What people call a unit, and pint's name for it. Pint alone would take "in" and "at" for units.
_NAMES = {
    name: name.replace("re", "er") if name.endswith("tre") else name
    for name in """metre meter centimetre centimeter millimetre millimeter kilometre kilometer mile
    yard foot gram kilogram milligram ounce pound stone tonne litre liter millilitre milliliter pint
    gallon quart cup teaspoon tablespoon second minute hour day week fortnight year kelvin acre
    hectare knot""".split()
} | {
    "miles per hour": "mph",
    "miles an hour": "mph",
    "kilometres per hour": "kph",
    "kilometers per hour": "kph",
    "kilometres an hour": "kph",
    "kilometers an hour": "kph",
    "metres per second": "m/s",
    "meters per second": "m/s",
    "fluid ounce": "fluid_ounce",
    "light year": "light_year",
    "inches": "inch",
    "inch": "inch",
    "feet": "foot",
    "kilo": "kg",
    "celsius": "degC",
    "centigrade": "degC",
    "fahrenheit": "degF",
    "°c": "degC",
    "°f": "degF",
    **{short: short for short in "mph kph km cm mm kg ml lb oz ft".split()},
}
_UNIT = "|".join(sorted(_NAMES, key=len, reverse=True))
_AMOUNT = (
    rf"(?:(?P<minus>minus |-)?(?P<number>{NUMBER})(?P<half> and a half)?|\b(?P<an>(?:half )?an?)\b)"
)
_MENTION = re.compile(rf"(?:{_AMOUNT} ?(?:degrees? )?|\b)(?P<said>(?P<unit>{_UNIT})s?)\b")


@dataclass(frozen=True)
class Conversion:
    amount: float
    unit: str  # as it was said
    result: float
    into: str


@cache
def registry() -> Any:
    import pint  # slow to import

    return pint.UnitRegistry()


def conversion_in(words: str) -> Conversion | None:
    """Of the one amount that is named, such as "five feet two inches", to the one bare unit."""
    text = in_digits(words).lower()
    mentions = list(_MENTION.finditer(text))
    amounts = [each for each in mentions if each["number"] or each["an"]]
    bare = [each for each in mentions if each not in amounts]
    if len(bare) != 1 or not amounts or len(re.findall(NUMBER, text)) > len(amounts):
        return None
    if amounts[1:] and text[amounts[0].end() : amounts[-1].start()].strip() not in ("", "and"):
        return None
    try:
        first, *rest = (registry().Quantity(_amount(x), _NAMES[x["unit"]]) for x in amounts)
        whole = sum(rest, first)
        result = whole.to(_NAMES[bare[0]["unit"]]).magnitude
    except TypeError:  # pint's errors for units of different kinds
        return None
    return Conversion(whole.magnitude, amounts[0]["said"], float(result), bare[0]["said"])


def _amount(found: re.Match[str]) -> float:
    if found["an"]:
        return 0.5 if "half" in found["an"] else 1.0
    return (float(found["number"][:18]) + 0.5 * bool(found["half"])) * (-1 if found["minus"] else 1)
