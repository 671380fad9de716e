"""Save files: read within a limit, replaced whole or not at all, and never someone else's."""

import os
import tempfile
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from breakroom.engine.saves import MAX_SAVE_BYTES


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_SAVE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Cannot read the save {path}: {error.strerror}.") from None


def write(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".breakroom-")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(handle)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)


def claim(path: Path, data: bytes, resumed: Path | None) -> None:
    """Write the first save, or raise a ValueError that says why this file will not do."""
    try:
        if path.exists():
            if not path.is_file():
                raise ValueError(f"Cannot save to {path}: it is not a file. Name one with --save.")
            if not os.access(path, os.W_OK):
                raise ValueError(f"Cannot save to {path}: it is read-only. Use another --save.")
            if path.stat().st_size and not (resumed and path.samefile(resumed)):
                raise ValueError(
                    f"{path} already exists. Go on with it by --resume, or --save to a new file."
                )
        write(path, data)
    except OSError as error:
        raise ValueError(f"Cannot save to {path}: {error.strerror}.") from None


def write_new(game: str, data: bytes) -> Path:
    """Save under an unused name: here, or failing that in the user's data folder."""
    try:
        return _write_new(Path(), game, data)
    except OSError:
        return _write_new(user_data_path("breakroom", appauthor=False), game, data)


def _write_new(folder: Path, game: str, data: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{game}{f'-{number}' if number > 1 else ''}.save.json"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    try:
        write(path, data)
    except OSError:
        path.unlink()
        raise
    return path
