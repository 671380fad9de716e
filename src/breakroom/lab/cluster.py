"""Workers on a Dask cluster. Its scheduler gives a lost worker's batches to the others."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from time import monotonic
from typing import Any, TypeVar

from breakroom.lab.errors import WorkersLost, require_extra

T = TypeVar("T")

CONNECT_SECONDS = 10
WORKER_SECONDS = 120
RECOUNT_SECONDS = 5


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads, self._recount = 1, 0.0
        self._version = version("breakroom")

    def size(self) -> int:
        # Workers may join or leave in mid-run.
        if monotonic() >= self._recount:
            with _losses():
                self._threads = max(1, sum(self._client.nthreads().values()))
            self._recount = monotonic() + RECOUNT_SECONDS
        return self._threads

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        with _losses():
            future = self._client.submit(_checked, self._version, task, *arguments, pure=False)

        def wait() -> T:
            with _losses():
                result: T = future.result()
            return result

        return wait


def _checked(wanted: str, task: Callable[..., T], *arguments: object) -> T:
    if (found := version("breakroom")) != wanted:
        raise ValueError(f"A worker has Breakroom {found}, and needs {wanted} to play alike.")
    return task(*arguments)


@contextmanager
def _losses() -> Iterator[None]:
    try:
        yield
    except ValueError:
        raise
    # Dask has no common base for a lost scheduler, a closed client and a task it cannot load.
    except (Exception, CancelledError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise WorkersLost(
            f"The cluster gave up: {cause}\nCheck that its scheduler is running,"
            " and that it and every worker have Breakroom installed."
        ) from None


@contextmanager
def connect(address: str) -> Iterator[_Cluster]:
    require_extra("cluster", "--cluster", "distributed")
    import distributed

    # Dask takes an empty address as a wish to start a cluster here.
    if not (address := address.strip()):
        raise ValueError("--cluster takes a scheduler's address, such as tcp://HOST:8786.")
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ValueError(f"Cannot reach a Dask scheduler at {address!r}: {error}") from None
    try:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise ValueError(
                f"The scheduler at {address!r} had no worker for {WORKER_SECONDS} seconds."
                f" Start one with: dask worker {address}"
            ) from None
        yield _Cluster(client)
    finally:
        client.close()
