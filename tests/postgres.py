"""A real PostgreSQL of the tests' own, reached by a socket in its folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """The folder that holds initdb and pg_ctl, or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).resolve().parent for path in found if path), None)


class Postgres:
    def __enter__(self):
        # Not under pytest's folder, which only its owner may enter.
        self.folder, self._numbers = Path(tempfile.mkdtemp(prefix="breakroom-")), count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=breakroom", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self.folder, env={"LC_ALL": "C"}, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        settings = f"-k {self.folder} -c listen_addresses="
        self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """The URL of an empty database."""
        name = f"tables{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://breakroom@/{name}?host={self.folder}"
