"""Takes the port, says where the lobby is, and runs the server."""

import errno
import gc
import signal
import socket
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from threading import Thread
from types import FrameType

import ifaddr
import uvicorn

from breakroom.server.api import working_games
from breakroom.server.app import create_app, find_client
from breakroom.server.garbage import Collector
from breakroom.server.guard import read_origin
from breakroom.server.outbox import Socket
from breakroom.server.protocol import MAX_MESSAGE_BYTES, Network
from breakroom.store.database import Database

MOST_FILES = 10_000


class _Server(uvicorn.Server):
    _collector = Collector()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # A second Ctrl-C would abandon a shutdown that is short anyway, with a traceback.
        self.should_exit = True

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick(counter)
        return await super().on_tick(counter)


def launch(
    host: str, port: int, location: str | None, open_browser: bool, origins: Sequence[str]
) -> None:
    client, named = find_client(), list(map(read_origin, origins))
    with _listen(host, port) as listener:
        database = Database(location, exclusive=True)
        address, port = listener.getsockname()[:2]
        network = Network(named + [_origin(shared, port) for shared in _shared_addresses(address)])
        # A browser keeps its profile by address, so --host 0.0.0.0 must not change this one.
        lobby = _origin("127.0.0.1" if ip_address(address).is_unspecified else address, port)
        config = uvicorn.Config(
            create_app(database, client, network),
            log_level="warning",
            ws=Socket,
            # Roomy, so that a message over the limit gets a reason rather than a closed socket.
            ws_max_size=32 * MAX_MESSAGE_BYTES,
            # Compression doubles the processor time that a move takes.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        working_games()
        print(_greeting(lobby, network, str(database.name)), flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(lobby,), daemon=True).start()
        _make_room()
        server = _Server(config)
        # Uvicorn does this too, but only from when it is up until just before it is down.
        signal.signal(signal.SIGINT, server.handle_exit)
        server.run([listener])
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _make_room() -> None:
    """Defaults that do not suit thousands of sockets."""
    # `on_tick` does the collecting, and is spared the libraries.
    gc.freeze()
    gc.disable()
    # The writer thread needs a moment between statements, and must not wait 5 ms for each.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if most == resource.RLIM_INFINITY else min(most, MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise ValueError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ValueError(
                f"Port {port} is already in use. Is Breakroom running already?"
                " Stop it, or choose another with --port."
            ) from None
        raise ValueError(f"Cannot listen on {host!r}, port {port}: {error}") from None
    # Connections inherit this. Without it an update and its acknowledgement go 40 ms apart.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _shared_addresses(bound: str) -> list[str]:
    """This machine's addresses that other devices can use, home networks first."""
    found = [bound]
    if ip_address(bound).is_unspecified:
        ips = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        found = [ip for ip in ips if isinstance(ip, str)]
    usable = [
        ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _origin(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _greeting(lobby: str, network: Network, database: str) -> str:
    friends = (
        f"Friends can open {' or '.join(network.origins)}"
        if network.origins
        else "Only this computer can reach it. To let your network in, add --host 0.0.0.0"
    )
    return f"Breakroom is open at {lobby}\n{friends}\nTables are kept in {database}\nCtrl-C stops."
