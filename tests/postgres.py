"""A throw-away PostgreSQL on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.broker import free_port
from tests.scenes import wait_until

PASSWORD = "database-secret"


def program(name):
    """Debian keeps the server's programs off the PATH."""
    folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"]]))
    assert path, "PostgreSQL is not installed"
    return path


class Postgres:
    """Has a folder of its own: it will not run as root, and no one else may enter root's."""

    def __init__(self, fsync=False):
        self.port, self._fsync = free_port(), fsync
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        self._process = None
        self._how = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._how["user"] = "nobody"
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        options = "-D data -U test -A password --pwfile password -E UTF8 --no-locale --no-sync"
        subprocess.run([program("initdb"), *options.split()], check=True, **self._how)

    def start(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port)]
        command = [program("postgres"), "-D", "data", "-k", "", f"--fsync={self._fsync}", *address]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._how)
        wait_until(lambda: subprocess.call([program("pg_isready"), "-q", *address]) == 0)
        return self

    def stop(self):
        """Cuts off its clients, as a restart by systemd does."""
        if self._process:
            self._process.send_signal(signal.SIGINT)
            self._process.wait()

    def empty(self):
        with self.connect() as db:
            db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def connect(self):
        url = f"postgresql://test:{PASSWORD}@127.0.0.1:{self.port}/postgres?sslmode=disable"
        return psycopg.connect(url, autocommit=True)

    def environment(self):
        return {
            "PGHOST": "127.0.0.1",
            "PGPORT": str(self.port),
            "PGUSER": "test",
            "PGPASSWORD": PASSWORD,
            "PGDATABASE": "postgres",
            "PGSSLMODE": "disable",
        }

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)
