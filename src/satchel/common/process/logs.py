"""A bounded log that holds no secret."""

import logging
import logging.handlers
import os
from pathlib import Path

from satchel.common.config.settings import Settings

LOG_BYTES = 1_000_000


def start_logging(home: Path, settings: Settings, *, to_console: bool) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return settings.redact(super().format(record))

    os.umask(0o077)  # whatever it writes is his alone
    handlers: list[logging.Handler] = [
        logging.handlers.RotatingFileHandler(home / "satchel.log", "a", LOG_BYTES, 2, "utf-8", delay=True)
    ]
    if to_console:
        handlers.append(logging.StreamHandler())
    for handler in handlers:
        handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=handlers, force=True)  # at INFO, httpx2 logs every address
    logging.getLogger("satchel").setLevel(logging.INFO)
    logging.raiseExceptions = False  # on a full disk it would print each record, secrets and all
    logging.captureWarnings(True)
