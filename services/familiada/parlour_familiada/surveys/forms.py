"""What guests have answered to surveys. A host gets the words, and never who wrote them."""

from collections.abc import Mapping

import msgspec
from sqlalchemy import ColumnElement, delete, exc, func, insert, select

from parlour import Caller, RefusedError, Value
from parlour.service import Resources
from parlour_familiada.refusals import NO_SURVEY, SURVEY_FULL
from parlour_familiada.surveys.tally import MOST_GUESTS
from parlour_familiada.tables import forms

_ANSWERS = msgspec.json.Decoder(dict[str, str])


class Form(Value):
    survey: str
    person: int
    answers: dict[str, str]
    """By the question's id."""


class Forms:
    def __init__(self, resources: Resources) -> None:
        self._database = resources.database

    def hand_in(self, caller: Caller, survey: str, person: int, answers: Mapping[str, str]) -> None:
        """Replaces what this person handed in before. With no answers, takes it back."""
        this = _by(caller) & (forms.c.survey == survey) & (forms.c.person == person)
        row = {"survey": survey, "player": caller.player, "person": person}
        try:
            with self._database.write() as connection:
                self._database.take_turn(connection, f"forms of {survey}")
                connection.execute(delete(forms).where(this))
                if not answers:
                    return
                handed_in = select(func.count()).where(forms.c.survey == survey)
                if connection.execute(handed_in).scalar_one() >= MOST_GUESTS:
                    raise RefusedError(SURVEY_FULL.about(most=MOST_GUESTS))
                connection.execute(
                    insert(forms).values(answers=msgspec.json.encode(answers), **row)
                )
        except exc.IntegrityError:
            # The host deleted the survey a moment ago.
            raise RefusedError(NO_SURVEY) from None

    def counts(self, surveys: list[str]) -> dict[str, int]:
        query = select(forms.c.survey, func.count()).where(forms.c.survey.in_(surveys))
        with self._database.read() as connection:
            found = connection.execute(query.group_by(forms.c.survey)).all()
        return dict.fromkeys(surveys, 0) | {row[0]: row[1] for row in found}

    def to(self, survey: str) -> list[Form]:
        return self._read(forms.c.survey == survey)

    def by(self, caller: Caller, survey: str | None = None) -> list[Form]:
        return self._read(_by(caller) & (forms.c.survey == survey) if survey else _by(caller))

    def erase(self, caller: Caller) -> None:
        with self._database.write() as connection:
            connection.execute(delete(forms).where(_by(caller)))

    def _read(self, which: ColumnElement[bool]) -> list[Form]:
        with self._database.read() as connection:
            rows = connection.execute(select(forms).where(which).order_by(forms.c.person)).all()
        return [Form(row.survey, row.person, _ANSWERS.decode(row.answers)) for row in rows]


def _by(caller: Caller) -> ColumnElement[bool]:
    return forms.c.player.in_(caller.ids)
