"""Writes out what a synthesiser would misread: money, years, times, titles, signs and units."""

from __future__ import annotations

import calendar
import re
from collections.abc import Callable

from num2words import num2words

_NUMBER = r"\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,15})?(?!\d)"
#: One and several of the unit, and of its hundredth.
_CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
}
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_TITLES = {"Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Dr": "Doctor", "Prof": "Professor"}
_TITLES |= {"St": "Saint", "Mt": "Mount"}
_UNITS = {"km": "kilometre", "cm": "centimetre", "mm": "millimetre", "kg": "kilogram"}
_UNITS |= {"ml": "millilitre", "lb": "pound", "lbs": "pound", "oz": "ounce", "°": "degree"}
_SCALE_NAMES = {"C": " Celsius", "F": " Fahrenheit"}
_MONTH = "|".join(calendar.month_name[1:])
# Four digits are a year only after one of these: a door code or a count is not.
_BEFORE_A_YEAR = (
    r"(?i:\b(?:in|since|from|until|till|by|of|year|born|before|after|around|circa)"
    rf"|\b(?:{_MONTH})(?: \d\d?(?:st|nd|rd|th)?)?,?|\b\d{{4}} (?:to|and))"
)
_YEAR = r"(?:1[1-9]|20)\d\d"


def _words(number: str) -> str:
    whole, _, decimals = number.replace(",", "").partition(".")
    said = [num2words(int(whole)), *(["point", *map(num2words, decimals)] if decimals else [])]
    return " ".join(said).replace(",", "")


def _money(found: re.Match[str]) -> str:
    one, several, small, smalls = _CURRENCIES[found["sign"]]
    whole, _, part = found["amount"].replace(",", "").partition(".")
    if found["scale"] or len(part) > 2:
        scale = _SCALES.get((found["scale"] or "").strip().lower(), found["scale"] or "")
        return " ".join(f"{_words(found['amount'])} {scale} {several}".split())
    hundredths = int(part.ljust(2, "0"))
    amounts = [(int(whole), one, several)] * bool(int(whole) or not hundredths)
    amounts += [(hundredths, small, smalls)] * bool(hundredths)
    return " and ".join(
        f"{_words(str(n))} {name if n == 1 else names}" for n, name, names in amounts
    )


def _time(found: re.Match[str]) -> str:
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if hour > 12 or hour == 0:
        hour, half = hour % 12 or 12, "p" if 12 < hour < 24 else "a"
    minutes = f"{'oh ' * (minute < 10)}{num2words(minute)}" if minute else "" if half else "o'clock"
    return " ".join(filter(None, (num2words(hour), minutes, half and f"{half.upper()}M")))


def _year(found: re.Match[str]) -> str:
    said: str = num2words(int(found["year"]), to="year")
    return f"{found['before']}{said}"


def _decade(found: re.Match[str]) -> str:
    return re.sub("y$", "ie", num2words(int(found[1]), to="year")) + "s"


def _measure(found: re.Match[str]) -> str:
    plural = "s" * (found["amount"] != "1")
    return f"{found['amount']} {_UNITS[found['unit']]}{plural}{_SCALE_NAMES.get(found['of'], '')}"


_HALF = r" ?(?P<half>[apAP])(?:[mM]\b|\.[mM]\.?)"
_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<![\w)])(?<!\d )[-−](?=[$£€]?\d)", "minus "),
    (
        rf"(?P<sign>[$£€])(?P<amount>{_NUMBER})(?P<scale> (?:thousand|[mb]illion)|(?i:k|m|bn)\b)?",
        _money,
    ),
    (rf"(?<![\d:])(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?![\d:]\d|\d)(?:{_HALF})?", _time),
    (rf"(?<![\d.])(?P<hour>1[0-2]|[1-9])(?:\.(?P<minute>[0-5]\d))?{_HALF}", _time),
    (r"\b((?:1[1-9]|20)\d0)['’]?s\b", _decade),
    (rf"(?P<before>{_BEFORE_A_YEAR} )(?P<year>{_YEAR})\b(?![.,]\d| [a-z]+s\b(?<!was))", _year),
    (
        rf"(?P<amount>{_NUMBER}) ?(?P<unit>{'|'.join(_UNITS)})(?:(?<=°) ?(?P<of>[CF]))?(?!\w)",
        _measure,
    ),
    (rf"\b({'|'.join(_TITLES)})\.?(?= [A-Z])", lambda found: _TITLES[found[1]]),
    (r"(?<=\d) ?%", " percent"),
)


def spoken_form(text: str) -> str:
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text
