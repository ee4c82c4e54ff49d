"""A room's pushes, when something goes wrong on the way."""

from parlour_gateway.channel import Channel, find_room
from tests.support.guests import eventually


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
