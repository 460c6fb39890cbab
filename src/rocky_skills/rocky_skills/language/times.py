"""When something is to happen, from words and to words. All times are local."""

from __future__ import annotations

import calendar
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr
from num2words import num2words

from rocky_skills.language import durations
from rocky_skills.language.durations import DURATION
from rocky_skills.language.numbers import in_digits

_WEEKDAY = "|".join(calendar.day_name)
_MONTH = "|".join(calendar.month_name[1:])
_SHORTEST_MONTH = 28  # days
_NTH = r"\d\d?(?:st|nd|rd|th)"
#: The hour that each means, if no other is given.
_PARTS = {"morning": 9, "afternoon": 15, "evening": 19, "night": 20, "tonight": 20}
_NAMED_HOURS = {"noon": 12, "midday": 12, "lunchtime": 12, "lunch time": 12, "midnight": 0}
_FREQUENCIES = {"minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY"}
_FREQUENCIES |= {"month": "MONTHLY", "year": "YEARLY"}
_ADVERBS = {"hourly": "hour", "daily": "day", "nightly": "night", "everyday": "day"}
_ADVERBS |= {"weekly": "week", "monthly": "month", "yearly": "year"}
_DAY_SETS = {"weekday": "MO,TU,WE,TH,FR", "weekend": "SA,SU", "school day": "MO,TU,WE,TH,FR"}
_DAY_NAME = rf"(?:{_WEEKDAY}|{'|'.join(_DAY_SETS)})"

_ON_DAYS = (
    rf"(?:(?:every|each) (?P<other>other )?{_DAY_NAME}s?|(?:on |at )?{_DAY_NAME}s)"
    rf"(?:(?:,? and|,) {_DAY_NAME}s?)*"
)
#: "The weekly report" says nothing of how often to remind, though "my weekly reminder" does.
_NO_DETERMINER = "".join(rf"(?<!\b{word} )" for word in "the my our your his her their".split())
_EVERY = (
    rf"(?:every|each|once an?) (?:single )?(?P<count>\d{{1,3}} |other |half (?:an )?)?"
    rf"(?P<unit>{'|'.join([*_FREQUENCIES, *_PARTS])})s?"
    rf"|(?:{_NO_DETERMINER}|(?=\w+ (?:reminder|alarm)))(?P<adverb>{'|'.join(_ADVERBS)})"
)
_AFTER = rf"(?:in|after) (?:about |another )?{DURATION}(?:['’]?s? time)?|{DURATION} from now"
_DAY = (
    rf"(?:on |for )?(?:(?P<near>(?:the )?day after tomorrow|tomorrow|today)"
    rf"|(?:(?:{_WEEKDAY}),? )?(?P<date>(?:the )?(?:{_NTH}|\d\d?) (?:of )?(?:{_MONTH})"
    rf"|(?:{_MONTH}) (?:the )?(?:{_NTH}|\d\d?)"
    rf"|(?<=on )the {_NTH})(?: of (?:the|every|each) month)?"
    rf"|(?:(?:this|next) (?:coming )?)?(?P<weekday>{_WEEKDAY})(?: next week)?"
    rf"|next (?P<next>week|month|year))(?!['’])"
)
_PART = rf"(?:in the |this |at )?(?P<part>{'|'.join(_PARTS)})s?"
_MERIDIEM = r"[ap]\.? ?m\b\.?"
_CLOCK = (
    r"(?P<at>(?:at|for|by|around) (?:about |around )?)?(?:"
    rf"(?P<named>{'|'.join(_NAMED_HOURS)})|"
    r"(?:(?:a )?(?P<part>half|quarter|\d\d?)(?: minutes)? (?P<side>past|after|to) "
    r"|(?P<half>half ))?"
    r"(?P<hour>[01]?\d|2[0-4])(?:(?P<colon>[:.])? ?(?P<minute>[0-5]\d))?"
    rf"(?P<oclock> o['’]? ?clock)?(?: ?(?P<meridiem>{_MERIDIEM}))?)"
    r"(?!\w| (?:sec|min|hour|day|week))"
)
#: "For two" is a time only where no noun follows it.
_BARE_HOUR = r"(?!for \d+ (?!to\b|in\b|on\b|this|tonight|please|about|so\b)[a-z])"


@dataclass(frozen=True)
class When:
    due: datetime | timedelta
    rule: str = ""  # how it repeats, as an iCalendar RRULE
    repeats: str = ""  # the same in words


class _Words:
    """Words from which each phrase is taken out as it is found."""

    def __init__(self, words: str) -> None:
        self.rest = re.sub(r"(?i)(?<=\d )oh? (?=\d\b)", "0", in_digits(words))  # seven oh five
        self.rest = re.sub(
            r"(?i)(?:every |from )?Monday (?:to|through) Friday", "weekdays", self.rest
        )

    @property
    def tidied(self) -> str:
        return re.sub(r" (?=[,.!?])", "", " ".join(self.rest.split()))

    def take(self, pattern: str, *, only_with: tuple[str, ...] = ()) -> re.Match[str] | None:
        for found in re.finditer(rf"\b(?:{pattern})(?!\w)", self.rest, re.IGNORECASE):
            if not only_with or any(map(found.group, only_with)):
                self.rest = f"{self.rest[: found.start()]} {self.rest[found.end() :]}"
                return found
        return None


def found_in(text: str, now: datetime, *, waking: bool = False) -> tuple[When | None, str]:
    """The time that is named, and the other words. For `waking`, "at six" is in the morning."""
    words = _Words(text)
    rule, repeats, every_part = _repetition(words)
    after = words.take(_AFTER)
    wait = durations.found_in(after[0]) if after else None
    if after and wait and wait < timedelta(1) and not rule:
        before = after.string[: after.start()]
        if not found_in(before, now)[0]:  # any time that follows is part of the subject
            return When(wait), words.tidied
    while rule and words.take(_ON_DAYS):  # "Bins go out on Mondays, so every Monday…"
        pass
    day = _day(words.take(_DAY), now.date())
    clock = words.take(_CLOCK, only_with=("named", "side", "oclock", "meridiem", "colon"))
    clock = clock or words.take(_BARE_HOUR + _CLOCK, only_with=("at",))
    named_part = words.take(_PART) if day or rule or clock else None
    named_part = named_part or words.take(rf"(?=in the|this|tonight){_PART}")
    part = named_part["part"].lower() if named_part else every_part
    rest = words.tidied
    if wait and not (clock or part or rule):
        return When(wait), rest
    if rule and not (clock or part) and re.search("MINUTELY|HOURLY", rule):
        return When(rrulestr(rule, dtstart=now).after(now), rule, repeats), rest
    if not (day or clock or part or rule):
        return None, rest
    day = (now + wait).date() if wait else day
    hours = _times(clock, part or "morning" * waking) if clock else [time(_PARTS.get(part, 9))]
    if rule or (day and day != now.date()):  # the one that falls in waking hours
        hours = [min(hours, key=lambda each: not 7 <= each.hour < 19)]
    days = [day] if day else [now.date(), now.date() + timedelta(1)]
    moments = sorted(datetime.combine(each, hour) for each in days for hour in hours)
    due = next((each for each in moments if each > now), moments[-1])
    if "MONTHLY" in rule and due.day > _SHORTEST_MONTH:  # or a shorter month would be skipped
        rule += f";BYMONTHDAY={','.join(map(str, range(_SHORTEST_MONTH, due.day + 1)))};BYSETPOS=-1"
    return When(rrulestr(rule, dtstart=due).after(now) if rule else due, rule, repeats), rest


def without_day(text: str) -> str:
    return re.sub(rf"(?i)\b(?:{_DAY})(?!\w)", "", text)


def clock(moment: datetime) -> str:
    """Such as "9:05 in the morning"."""
    part = "morning" if moment.hour < 12 else "afternoon" if moment.hour < 18 else "evening"
    hour = moment.hour % 12 or 12
    said = f"{hour}:{moment:%M}" if moment.minute else f"{hour} o'clock"
    return f"{said} at night" if not 4 <= moment.hour < 22 else f"{said} in the {part}"


def calendar_day(day: date) -> str:
    return f"{day:%A}, {day:%B} {num2words(day.day, to='ordinal_num')}"


def spoken(moment: datetime, now: datetime) -> str:
    """Such as "tomorrow at 9 o'clock in the morning"."""
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((moment.date() - now.date()).days)
    return f"{near or f'on {calendar_day(moment)}'} at {clock(moment)}"


def _repetition(words: _Words) -> tuple[str, str, str]:
    """The rule, the same in words, and the part of the day that it names."""
    if found := words.take(_ON_DAYS):
        names = [each.lower() for each in re.findall(_DAY_NAME, found[0], re.IGNORECASE)]
        days = ",".join(_DAY_SETS.get(name, name[:2].upper()) for name in names)
        listed = " and ".join(name if name in _DAY_SETS else name.title() for name in names)
        rule = f"FREQ=WEEKLY;INTERVAL={2 if found['other'] else 1};BYDAY={days}"
        return rule, f"every {(found['other'] or '').lower()}{listed}", ""
    if not (found := words.take(_EVERY)):
        return "", "", ""
    unit = (found["unit"] or _ADVERBS[found["adverb"].lower()]).lower()
    unit, part = ("day", unit) if unit in _PARTS else (unit, "")
    said = (found["count"] or "1").strip().lower()
    count = max(int(said), 1) if said.isdigit() else 2
    if said.startswith("half"):
        unit, count = "minute", 30
    repeats = f"every {count} {unit}s" if count > 1 else f"every {unit}"
    return f"FREQ={_FREQUENCIES[unit]};INTERVAL={count}", repeats, part


def _day(found: re.Match[str] | None, today: date) -> date | None:
    if not found:
        return None
    if near := (found["near"] or "").lower():
        return today + timedelta({"today": 0, "tomorrow": 1}.get(near, 2))
    if found["next"]:
        ahead: date = today + relativedelta(**{f"{found['next'].lower()}s": 1})
        return ahead
    start = today + timedelta(1) if found["weekday"] else today
    if found[0].lower().endswith("next week"):
        start = today + timedelta(7 - today.weekday())
    named = found["weekday"] or found["date"]
    step = relativedelta(years=1) if re.search(_MONTH, named, re.I) else relativedelta(months=1)
    for steps in range(5):  # the 29th of February may be years away
        try:
            default = datetime.combine(start + steps * step, time())
            day: date = parser.parse(named, default=default, fuzzy=True).date()
        except ValueError:
            continue
        if day >= today:
            return day
    return None


def _times(found: re.Match[str], part: str) -> list[time]:
    """Both times of day, if it is not said which."""
    if found["named"]:
        return [time(_NAMED_HOURS[found["named"].lower()])]
    hour, said = int(found["hour"]), (found["part"] or found["half"] or "0").strip().lower()
    minutes = {"half": 30, "quarter": 15}.get(said) or int(said)
    if (found["side"] or "").lower() == "to":  # ten to twelve is in the same part of the day as 11
        hour, minutes = hour - 1, 60 - minutes
    minutes += int(found["minute"] or 0)
    if int(found["hour"]) > 12 or found["hour"].startswith("0"):
        hours = [hour]
    elif found["meridiem"]:
        hours = [hour % 12 + 12 * (found["meridiem"][0] in "pP")]
    elif part:
        is_small_hour = part.endswith("night") and hour % 12 < 5
        hours = [hour % 12 + 12 * (part != "morning" and not is_small_hour)]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return [time(*divmod((60 * each + minutes) % 1440, 60)) for each in hours]
