"""Finds the installed services by their entry points, since nothing here may import one."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from parlour.setting import StartupError

if TYPE_CHECKING:
    from parlour.service import Service

GATEWAY = "gateway"
ROOMS = "rooms"


@cache
def _entries() -> dict[str, EntryPoint]:
    def place(entry: EntryPoint) -> tuple[bool, bool, str]:
        is_plug_in = entry.dist is None or entry.dist.name != "parlour"
        return entry.name != ROOMS, is_plug_in, entry.name

    found = sorted(entry_points(group="parlour.services"), key=place)
    return {entry.name: entry for entry in found}


def service_names() -> list[str]:
    """Rooms, Parlour's games, then plug-ins, which so move no default port. This imports none."""
    return list(_entries())


@cache
def load_service(name: str) -> "Service":
    # Imported late, like the service itself: see `parlour.cli`.
    from parlour.clashes import clashes_within

    service: Service = _entries()[name].load()
    _refuse(name, clashes_within(name, service))
    return service


def installed_services() -> dict[str, "Service"]:
    from parlour.clashes import clashes_with_rooms

    services = {name: load_service(name) for name in service_names()}
    for name in services.keys() - {ROOMS}:
        _refuse(name, clashes_with_rooms(services[name], services[ROOMS]))
    return services


def _refuse(name: str, clashes: Iterable[str]) -> None:
    if found := "; ".join(clashes):
        raise StartupError(f"Mend or uninstall the plug-in {name}: {found}.")


def gateway_factory() -> Any:
    return entry_points(group="parlour.gateway")[GATEWAY].load()
