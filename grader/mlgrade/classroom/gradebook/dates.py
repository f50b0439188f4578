"""Dates and times as people, spreadsheets and Moodle write them."""

import re
import warnings
from datetime import date, datetime, time, tzinfo
from functools import lru_cache

from mlgrade.errors import Problem

END_OF_DAY = time(23, 59, 59)


def read_time(text: str, place: str, zone: tzinfo | None, hour: time = time.min) -> datetime:
    """A date alone means that day at `hour`, and a time that names no zone is in `zone`."""
    try:
        moment = datetime.combine(date.fromisoformat(text), hour)
    except ValueError:
        try:
            moment = _parse(text, hour)
        except Problem as problem:
            raise Problem(f"{place}: {problem}") from None
    if moment.tzinfo is None:
        return moment.replace(tzinfo=zone)
    return moment.astimezone(zone) if zone else moment


@lru_cache(maxsize=50_000)
def _parse(text: str, hour: time) -> datetime:
    advice = "Write it like 2027-01-31 23:59."
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d", text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    from dateutil import parser

    plain = re.sub(r"(UTC|GMT)(?=[+-])", "", text)  # dateutil would turn the sign round
    start = time.min if re.search(r"(?i)\d:\d|\d ?[ap]\.?m", text) else hour
    dotted, year_first = bool(re.match(r"\d\d?\.\d\d?\.", text)), re.match(r"\d{4}", text)
    # Two readings, with other defaults and the other order of day and month, must agree.
    readings = (date(2000, 1, 1), dotted), (date(2004, 3, 3), not year_first)
    try:
        with warnings.catch_warnings(action="error"):  # an unknown time zone is only a warning
            first, second = (
                parser.parse(plain, default=datetime.combine(day, start), dayfirst=flag)
                for day, flag in readings
            )
    except (ValueError, OverflowError, Warning):
        raise Problem(f"{text!r} is not a date and time. {advice}") from None
    if first != second:
        raise Problem(f"{text!r} can be read as more than one day. {advice}")
    return first
