# Sourced by ./play and ./check, which set $root. Makes .venv and keeps it and the client current.

venv="$root/.venv"

find_python() {
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Breakroom needs Python 3.11 or newer, and found none." >&2
    exit 1
}

# set_up NAME PIP_ARGUMENTS: installs unless the stamp NAME, or that of ./check, which installs
# everything, shows that nothing has changed.
set_up() {
    stamp="$venv/.$1"
    shift
    if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
        python=$(find_python)
        "$python" -m venv --clear "$venv" >&2
    fi
    # First, so that a missing Node.js is a plain message and not a failed pip build.
    "$venv/bin/python" "$root/tools/client_build.py"
    wanted=$(echo "$root" | cat - "$root/pyproject.toml" "$root/requirements-dev.txt" | cksum)
    if ! grep -qsxF "$wanted" "$stamp" "$venv/.check"; then
        echo "Installing Python packages..." >&2
        (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint requirements-dev.txt "$@") >&2
        echo "$wanted" >"$stamp"
    fi
}
