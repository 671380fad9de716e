"""The games as PettingZoo environments and OpenSpiel games. They need the `rl` extra."""

from importlib.util import find_spec

if not find_spec("numpy"):
    raise ImportError("The adapters need Breakroom's `rl` extra: pip install '.[rl]' in a clone.")
