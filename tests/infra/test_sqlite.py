"""What only SQLite needs, under gevent as in the server."""

import subprocess
import sys

TWO_WRITERS = """
from gevent import monkey; monkey.patch_all()
import sys, gevent, pathlib
from parlour.store.sqlite import SqliteDatabase

database = SqliteDatabase(pathlib.Path(sys.argv[1]))

def write(name):
    for _ in range(4):
        with database.write():
            print(name, end="")

gevent.joinall([gevent.spawn(write, name) for name in "ab"], raise_error=True)
"""


def test_a_writer_that_never_pauses_takes_turns_with_another(tmp_path):
    order = subprocess.check_output([sys.executable, "-c", TWO_WRITERS, tmp_path / "one.sqlite3"])
    assert order == b"abababab"
