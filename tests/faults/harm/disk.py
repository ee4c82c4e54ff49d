"""A disk that can be filled: a small tmpfs, or where none may be mounted, a limit on file size."""

import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread

import psutil

SIZE = "256m"


@contextmanager
def disk_for(folder, process):
    folder.mkdir(parents=True)
    mount = ["mount", "-t", "tmpfs", "-o", f"size={SIZE}", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        yield SizeLimit(process)
        return
    try:
        yield Tmpfs(folder)
    finally:
        # What was stored outlasts the mount, for whoever looks into a violation.
        kept = shutil.copytree(folder, folder.with_suffix(".kept"))
        subprocess.run(["umount", "--lazy", folder], check=True)
        kept.replace(folder)


class Tmpfs:
    name = "disk (tmpfs)"
    faults = ("fill",)

    def __init__(self, folder):
        self._ballast = folder / "ballast"

    @contextmanager
    def fill(self):
        """It also takes whatever space is freed meanwhile."""
        self._cut_logs_back()
        full, over = Event(), Event()

        def keep_full():
            with self._ballast.open("wb", buffering=0) as ballast:
                while not over.wait(0.02):
                    with suppress(OSError):
                        while ballast.write(bytes(1 << 20)):
                            pass
                    full.set()

        filling = Thread(target=keep_full)
        filling.start()
        full.wait(60)
        try:
            yield
        finally:
            over.set()
            filling.join()
            self._ballast.unlink()

    def _cut_logs_back(self):
        """SQLite writes over its old write-ahead log, and would need no new space for long."""
        for path in self._ballast.parent.glob("*.sqlite3"):
            # It is locked if the server is paused in the middle of a write.
            with suppress(sqlite3.OperationalError), closing(sqlite3.connect(path, 1)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


class SizeLimit:
    """Every write of the process to a file fails, that to its log as well."""

    name = "disk (RLIMIT_FSIZE)"
    faults = ("fill",)

    def __init__(self, process):
        self._process = process

    @contextmanager
    def fill(self):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        self._limit((0, usual[1]))
        try:
            yield
        finally:
            self._limit(usual)

    def _limit(self, limits):
        for member in self._process.family():
            with suppress(psutil.NoSuchProcess):
                member.rlimit(resource.RLIMIT_FSIZE, limits)
