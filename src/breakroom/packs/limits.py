"""How large a pack may be. docs/packs.md states these figures, and a test holds it to them."""

FILES = 50
FILE_BYTES = 1_000_000
PACK_BYTES = 4_000_000
ZIP_BYTES = 2_000_000
# Counts folders, and the files that a pack ignores.
ZIP_ENTRIES = 500
ROWS = 2_000
COLUMNS = 200
COPIES = 100
TEXT = 2_000
NUMBER = 1_000_000_000
NESTING = 20
# Of processor time, so that a busy machine fails no pack. A standard pack takes about one.
TRIAL_SECONDS = 20
FAULTS = 50
