#!/bin/sh
# Installs Satchel for one child on Debian or Ubuntu. Safe to repeat. See docs/reference/operations.md.
set -eu
[ -w "${PREFIX:-}/" ] || { echo "Run this with sudo." >&2; exit 1; }
command -v apt-get >/dev/null || { echo "This script is for Debian and Ubuntu." >&2; exit 1; }

set -- "$(dirname "$0")/manage.py" install "$@"
packages="python3-venv ca-certificates tesseract-ocr tesseract-ocr-deu"
for package in $packages; do
    if ! dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed'; then
        apt-get update -qq
        # shellcheck disable=SC2086
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
        break
    fi
done
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    { echo "Satchel needs Python 3.11: Debian 12, Ubuntu 24.04, or newer." >&2; exit 1; }
exec python3 -Bu "$@"
