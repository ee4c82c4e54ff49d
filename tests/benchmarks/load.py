"""The load generator: rooms of sockets that play Wordle battles, against any `side`.

A move is done when it has been acknowledged and its effect is on every screen of its room.
"""

import asyncio
import gc
import time
from collections import deque
from contextlib import contextmanager
from itertools import count

from picows import WSListener, WSMsgType, ws_connect

# No level 1 answer is among them, so every match lasts six guesses a player.
GUESSES = ("soare", "salet", "roate", "tares", "lares", "aesir")


class Screen(WSListener):
    """One player's socket."""

    def __init__(self, room, player):
        self.room = room
        self.player = player
        self.transport = None
        self.last = b""
        """The newest view."""
        self.version = -1

    async def connect(self):
        url, headers = self.room.side.socket_of(self)
        await ws_connect(
            lambda: self, url, extra_headers=headers, websocket_handshake_timeout=30, proxy=None
        )

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_disconnected(self, _transport):
        self.transport, self.last = None, b""

    def on_ws_frame(self, _transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.room.side.read(self, frame.get_payload_as_bytes())

    def send(self, message):
        self.transport.send(WSMsgType.TEXT, message)

    def show(self, view, version):
        room, before = self.room, self.version
        self.last, self.version = view, version
        for move in room.moves:
            move.screens += before < move.version <= version
        room.settle()


class Move:
    def __init__(self, number, version, due):
        self.number = number
        self.version = version
        self.due = due
        self.screens = 0
        self.done = asyncio.get_running_loop().create_future()


class Room:
    def __init__(self, side, code, players):
        self.side = side
        self.code = code
        self.screens = [Screen(self, player) for player in players]
        self.moves = deque()
        self.match = None
        self.refused = []

    async def connect(self):
        await asyncio.gather(*(screen.connect() for screen in self.screens))
        await until(lambda: all(screen.last for screen in self.screens))

    async def begin(self):
        """Starts the next match, and waits until all may guess."""
        await self.side.start(self)
        await until(lambda: all(map(self.side.is_playing, self.screens)))
        self.played = self.acknowledged = 0
        self.first_version = max(screen.version for screen in self.screens)

    @property
    def length(self):
        return len(self.screens) * len(GUESSES)

    def play(self, due):
        row, seat = divmod(self.played, len(self.screens))
        self.played += 1
        move = Move(self.played, self.first_version + self.played, due)
        self.moves.append(move)
        self.side.guess(self.screens[seat], GUESSES[row])
        return move

    def acknowledge(self):
        self.acknowledged += 1
        self.settle()

    def settle(self):
        while self.moves:
            move = self.moves[0]
            if move.screens < len(self.screens) or self.acknowledged < move.number:
                return
            self.moves.popleft().done.set_result(time.monotonic() - move.due)

    def close(self):
        for screen in self.screens:
            if screen.transport:
                screen.transport.disconnect()


async def until(condition, seconds=300):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)


async def in_batches(work, rooms, size=25):
    for start in range(0, len(rooms), size):
        await asyncio.gather(*map(work, rooms[start : start + size]))


async def begin_all(rooms):
    """Twenty starts a second, so that their countdowns overlap."""

    async def begin(place, room):
        await asyncio.sleep(place / 20)
        await room.begin()

    await asyncio.gather(*map(begin, count(), rooms))


async def flat_out(rooms):
    """Plays a match in each room, each move once the last is done."""

    async def play(room):
        for _ in range(room.length):
            await room.play(time.monotonic()).done

    with _no_pauses():
        await _finish(rooms, map(play, rooms))


async def at_rate(rooms, rate, moves=None, sent=lambda room, move: None):
    """Plays by the clock, however late the answers are. Gives each wait from when it was due."""
    began, waits = time.monotonic(), []
    with _no_pauses():
        for number in range(moves or sum(room.length for room in rooms)):
            due, room = began + number / rate, rooms[number % len(rooms)]
            await asyncio.sleep(due - time.monotonic())
            move = room.play(due)
            sent(room, move)
            waits.append(move.done)
        return await _finish(rooms, waits)


@contextmanager
def _no_pauses():
    """The generator's own garbage collector would count as the server's delay."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _finish(rooms, work):
    everything = asyncio.gather(*work)
    async with asyncio.timeout(600):
        while not everything.done():
            await asyncio.wait([everything], timeout=1)
            refused = [reply for room in rooms for reply in room.refused]
            assert not refused, f"{len(refused)} moves were refused: {refused[0]}"
    return everything.result()
