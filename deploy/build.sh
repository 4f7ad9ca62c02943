#!/bin/sh
# build.sh FOLDER [EXTRA]: this checkout as a virtual environment, with the pinned versions.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
python3 -m venv "$1"
"$1/bin/pip" install --quiet --disable-pip-version-check --no-cache-dir \
    --constraint "$checkout/constraints.txt" "$checkout${2:+[$2]}"
