"""Files that are refused before the matches are played, and replaced only when they are whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


@contextmanager
def output(path: Path) -> Iterator[TextIO]:
    try:
        if path.is_dir():
            raise ValueError(f"Cannot write {path}: it is a folder. Give a file's name.")
        # A pipe or a device has to be written as it is.
        direct = path.exists() and not path.is_file()
        target = path if direct else path.resolve()
        if not direct and target.exists() and not os.access(target, os.W_OK):
            raise ValueError(f"Cannot write {path}: it is read-only.")
        draft = target if direct else target.with_name(f".{target.name}.{os.getpid()}.part")
        file = draft.open("w", encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None
    try:
        with file:
            yield file
    except BaseException:
        if not direct:
            draft.unlink(missing_ok=True)
        raise
    try:
        if not direct:
            draft.replace(target)
    except OSError as error:
        raise ValueError(
            f"Cannot replace {path}: {error.strerror}. Is it open in another program?"
            f" Its contents are in {draft}."
        ) from None
