"""Builds the browser client into the package, unless the build there is current."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parent.parent
WEB = ROOT / "web"
BUILT = ROOT / "src" / "breakroom" / "server" / "client"
NEEDS_NODE = (
    "Building Breakroom from source needs Node.js 20.19 or newer, with npm, for the browser client"
)


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        if file.is_file() and not file.name.endswith(".gen.ts"):
            digest.update(file.relative_to(WEB).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()


def _stamped(stamp: Path, digest: str) -> bool:
    return stamp.is_file() and stamp.read_text() == digest


def _npm(*arguments: str) -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise SystemExit(f"{NEEDS_NODE}, and found none. Install it, or install a built wheel.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if [int(part) for part in re.findall(r"\d+", version)] < [20, 19]:
        raise SystemExit(f"{NEEDS_NODE}, and found {version or 'a broken one'}.")
    # Standard output is left to the command that follows, which may be printing JSON.
    if subprocess.run([npm, *arguments], cwd=WEB, stdout=sys.stderr).returncode:
        raise SystemExit(f"`npm {' '.join(arguments)}` failed in {WEB}; its output is above.")


def install_packages() -> None:
    stamp, digest = WEB / "node_modules" / ".stamp", _digest(WEB.glob("package*.json"))
    if not _stamped(stamp, digest):
        _npm("ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
        stamp.write_text(digest)


def build_client() -> None:
    stamp, digest = BUILT / ".stamp", _digest([*WEB.glob("*"), *WEB.glob("src/**/*")])
    if not _stamped(stamp, digest):
        print("Building the browser client...", file=sys.stderr)
        install_packages()
        _npm("run", "--silent", "build")
        stamp.write_text(digest)


if __name__ == "__main__":
    if "--packages" in sys.argv:
        install_packages()
    build_client()
