"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from tests.support import free_port, needs
from tests.support.office import eventually

PASSWORD = "hunter2hunter2"


def _holds_memory(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Postgres:
    def __init__(self):
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        needs(found, "PostgreSQL is not installed")
        self.programs = Path(found).resolve().parent
        self.port = free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = (f"office{number}" for number in count())

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dtom-postgres-"))
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self.folder, self._user)
        options = ["--username=dtom", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        assert self._run("initdb", "data", "--encoding=UTF8", "--no-locale", *options).wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)  # -9 would leave its shared memory behind
        self.process.wait()
        shutil.rmtree(self.folder)

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", "-D", "data", *options)
        eventually(self._is_ready)

    def kill(self):
        """Every process of it, with -9: the next start recovers from the write-ahead log."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)  # so that it starts no more
            workers = psutil.Process(self.process.pid).children()
            for process in (*workers, self.process):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            eventually(lambda: not any(map(_holds_memory, workers)))

    def url(self, name):
        return f"postgresql://dtom:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        import psycopg

        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _is_ready(self):
        assert self.process.poll() is None, "PostgreSQL did not start"
        try:  # as `pg_ctl --wait` does; after a kill, the file is at first the dead server's
            lines = (self.folder / "data/postmaster.pid").read_text().split()
        except FileNotFoundError:
            return False
        return lines[:1] == [str(self.process.pid)] and lines[-1] == "ready"

    def _run(self, program, *arguments):
        return subprocess.Popen(
            [self.programs / program, *arguments],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
