"""All of a service's types and tables: its own, and those that its game gets from the runtime."""

from typing import Any, get_type_hints

from sqlalchemy import Table

from parlour.game import Game, View
from parlour.runtime.kind import Kind, members
from parlour.runtime.match import match_kind
from parlour.runtime.match_projection import match_projection
from parlour.runtime.projection import Projection
from parlour.service import Service
from parlour.value import Value


def command_types(service: Service) -> tuple[type[Value], ...]:
    union = service.game.commands if service.game else service.commands
    return members(union) if union else ()


def view_types(game: Game[Any]) -> tuple[type[View], ...]:
    return members(get_type_hints(game.view).get("return", View))


def kinds_of(service: Service) -> list[Kind[Any]]:
    return [*([match_kind(service.game)] if service.game else []), *service.kinds]


def projections_of(service: Service) -> list[Projection[Any]]:
    return [*([match_projection(service.game)] if service.game else []), *service.projections]


def tables_of(service: Service) -> list[Table]:
    """Each once, though projections of different kinds may share one."""
    return list(dict.fromkeys(table for each in projections_of(service) for table in each.tables))
