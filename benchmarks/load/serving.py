"""A Breakroom server in its own process, to be measured and killed."""

import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil


def allow_many_sockets() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000) if most > 0 else 10_000, most))


def cpu_seconds(pid: int) -> float:
    return float(sum(psutil.Process(pid).cpu_times()[:2]))


class Server:
    def __init__(self, folder: Path, database: str) -> None:
        self.database, self.port = database, 0
        # No page is asked for, so the client need not be built.
        self._client = folder / "client"
        (self._client / "assets").mkdir(parents=True, exist_ok=True)
        (self._client / "index.html").touch()

    def start(self) -> None:
        flags = ["--no-browser", "--port", str(self.port), "--database", self.database]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "breakroom", *flags],
            env=os.environ | {"BREAKROOM_CLIENT": str(self._client)},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout is not None
        greeting = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        if greeting is None:
            raise SystemExit("The server did not start.")
        self.port = int(greeting[1])
        self.seconds_for("/healthz")

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def seconds_for(self, path: str, secret: str = "") -> float:
        request = Request(f"http://127.0.0.1:{self.port}{path}")
        request.add_header("Authorization", f"Bearer {secret}")
        start = time.perf_counter()
        with build_opener(ProxyHandler({})).open(request) as response:
            response.read()
        return time.perf_counter() - start

    def megabytes(self) -> float:
        """Resident memory, its workers' included."""
        server = psutil.Process(self.process.pid)
        return float(sum(p.memory_info().rss for p in [server, *server.children(True)]) / 1e6)

    def workers_seconds(self) -> float:
        """The processor time that its live workers have used."""
        return sum(cpu_seconds(child.pid) for child in psutil.Process(self.process.pid).children())
