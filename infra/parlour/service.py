"""What an entry point in the group `parlour.services` names: all that a service brings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from parlour.game import Game
from parlour.insights import Insight
from parlour.phrase import Phrase
from parlour.refusals import Refusal
from parlour.routes import Routes
from parlour.runtime.kind import Kind
from parlour.runtime.projection import Projection
from parlour.runtime.resources import Desk, Resources
from parlour.seating import Caller
from parlour.setting import Setting

__all__ = ["Bot", "Chore", "Resources", "Service", "Setting"]


@dataclass(frozen=True)
class Chore:
    """Housekeeping on a schedule. It may run late, twice or on two machines at once."""

    run: Callable[[Resources], None]
    """Celery knows it by this function's name."""
    every_seconds: int


@dataclass(frozen=True, kw_only=True)
class Bot:
    move: Callable[[dict[str, Any], Random], dict[str, Any] | None]
    """(the Table as the API gives it, chance) -> a command, or None to wait.

    The host has no seat, and is asked only when no player has anything to do.
    """
    players: int
    settings: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Service:
    name: str
    game: Game[Any] | None = None
    lookups: Callable[[Resources], object] = lambda _: None
    """Makes the `context.lookups` of the game's rules: word lists, packs, a judge."""
    refusals: Sequence[Refusal] = ()

    bot: Bot | None = None
    """Plays the game for `parlour simulate`."""

    web: Path | None = None
    """The folder with the game's `game.js`, `game.css`, `mark.svg` and `locales/`."""
    pages: Mapping[str, str] = field(default_factory=dict)
    """Pages outside rooms: a path such as `/wordle`, and the module in `web` that draws it."""
    routes: Sequence[Routes] = ()

    migrations: Path | None = None
    """A folder of Alembic revisions for the service's own tables."""
    projections: Sequence[Projection[Any]] = ()
    insights: Sequence[Insight] = ()
    """A game's own charts for the operator, beside those that every game has."""
    phases: Mapping[str, Phrase] = field(default_factory=dict)
    """What those charts call each phase in which a match can be abandoned."""
    chores: Sequence[Chore] = ()
    settings: Sequence[Setting[Any]] = ()
    """The service's own settings, which it reads with `resources.settings.get`."""

    personal_data: Callable[[Resources, Caller], Mapping[str, object]] = lambda *_: {}
    """What the service holds about a player, for their download. It must keep others' secrets."""
    forget: Callable[[Resources, Caller], None] = lambda *_: None
    """Erases what is a player's own outside the log, such as their packs. It may run twice."""

    # The rest is for Parlour's own services, and may change with any release.
    kinds: Sequence[Kind[Any]] = ()
    """The kinds of stream that the service keeps beside its matches."""
    desk: Callable[[Resources], Desk] | None = None
    """Answers the gateway's calls. A game needs none: its default is `Matches`."""
    commands: Any = None
    """The union of the commands that the desk of a service without a game takes."""
