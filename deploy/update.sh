#!/bin/sh
# Updates every instance to this checkout, or leaves all of them as they were. See docs/reference/operations.md.
set -eu
[ -w "${PREFIX:-}/" ] || { echo "Run this with sudo." >&2; exit 1; }
exec python3 -Bu "$(dirname "$0")/manage.py" update "$@"
