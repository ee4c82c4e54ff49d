"""The word of each UTC day.

A language's days are one stream, so replicas that pick at once agree on a day's word, and even
two that stand on either side of midnight cannot pick the same word twice.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from random import Random

from parlour import Decision, Event
from parlour.durations import date_of
from parlour.ids import derived_id
from parlour.runtime.kind import Kind
from parlour_wordle.content import USUAL_LENGTH, Edition, Language, Lexicon

NO_REPEAT = timedelta(days=365)
HEAD_START = timedelta(days=30)
"""How far the archive of a new site reaches back."""


class DayPicked(Event):
    language: Language
    day: date
    word: str
    edition: Edition

    def is_secret(self, now: int) -> bool:
        return self.day >= date_of(now)


Calendar = Mapping[date, DayPicked]
"""In the order of picking. A day that nobody asked for is picked when the archive opens it."""


def stream_id(language: Language) -> str:
    return derived_id("calendar", language)


def pick(
    calendar: Calendar, language: Language, day: date, lexicon: Lexicon, chance: Random
) -> Decision:
    if day in calendar:
        return ()
    near = [each for each in calendar.values() if abs(each.day - day) <= NO_REPEAT]
    near.sort(key=lambda each: abs(each.day - day), reverse=True)
    distance = {each.word: abs(each.day - day) for each in near}
    pool = lexicon.answers(1, USUAL_LENGTH)
    fresh = [word for word in pool if word not in distance]
    # Only a gap in the archive, with a year on either side, can use up a small imported list.
    word = chance.choice(fresh) if fresh else max(pool, key=distance.__getitem__)
    return [DayPicked(language, day, word, lexicon.edition)]


def archive_begins(calendar: Calendar) -> date:
    return next(iter(calendar)) - HEAD_START


def evolve(calendar: Calendar, event: DayPicked) -> Calendar:
    return {**calendar, event.day: event}


kind: Kind[Calendar] = Kind(
    name="calendar", events=DayPicked, begin=lambda event: evolve({}, event), evolve=evolve
)
