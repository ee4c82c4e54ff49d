"""A room's pushes: who gets them, and what follows when something goes wrong on the way."""

from functools import partial

from parlour import Caller
from parlour_gateway.channel import Channel, Watcher, find_room
from tests.support.guests import eventually
from tests.support.quiz import QUESTIONS


def test_an_arrivals_view_wakes_nobody_else(site):
    party, links, woken = site.party(2), site.resources["rooms"].links, []
    party.host.start("familiada", questions=QUESTIONS)
    channel = Channel(party.code, find_room(links, party.code), links, lambda _: None)
    players = [guest.player for guest in party.players]
    for player in players:
        channel.watchers += (Watcher(Caller(player), False, partial(woken.append, player)),)
        channel.look([player])
    assert woken == players


def test_a_refresh_that_meets_a_bug_is_not_the_rooms_last(site, monkeypatch):
    party, links, failed = site.party(0), site.resources["rooms"].links, []
    channel = Channel(party.code, find_room(links, party.code), links, lambda _: None)
    with monkeypatch.context() as broken:
        broken.setattr(channel, "reload_room", lambda: failed.append(1) or 1 / 0)
        channel.room_changed()
        eventually(lambda: failed)
    site.guest().join(party.code, "Olek")
    channel.room_changed()
    eventually(lambda: b"Olek" in channel.room.view)
