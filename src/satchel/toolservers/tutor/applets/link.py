"""The buttons that open an applet, and the secret address behind them."""

import hashlib
import hmac
import re
import secrets

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.tools.cards import Button
from satchel.toolservers.tutor.lessons import Lesson
from satchel.toolservers.tutor.tutor import Tutor

MOUNT = "/applet"
SECRET = "tutor.applets.secret"  # in the database's state, from the first applet on


def possible(runtime: Runtime) -> bool:
    """Without a public address, his phone could not open one."""
    return bool(runtime.settings.web.public_url)


def buttons(tutor: Tutor, lesson: Lesson, place: int) -> list[list[Button]]:
    """Rows for the question's card. Skipping is the card's own business."""
    if not possible(tutor.runtime):
        return []
    base = str(tutor.runtime.settings.web.public_url).rstrip("/")
    url = f"{base}{MOUNT}/{token(tutor.runtime.db, lesson, place)}/"
    return [[Button(label=tutor.runtime.texts(__file__).plain("open"), url=url)]]


def token(db: Database, lesson: Lesson, place: int) -> str:
    if not (secret := db.get(SECRET)):
        db.put(SECRET, secret := secrets.token_hex(32))
    signed = f"{lesson.id}:{place}:{lesson.items[place].question}"
    return f"{lesson.id}-{place}-{hmac.new(secret.encode(), signed.encode(), hashlib.sha256).hexdigest()[:32]}"


def find(tutor: Tutor, given: str) -> tuple[Lesson, int] | None:
    """The lesson and the place in it that a token stands for."""
    parts = re.fullmatch(r"([0-9]{1,15})-([0-9]{1,3})-[0-9a-f]{32}", given)
    if not parts or not (lesson := tutor.courses.lesson(int(parts[1]))):
        return None
    place = int(parts[2])
    if place >= len(lesson.items) or lesson.items[place].kind != "applet":
        return None
    return (lesson, place) if hmac.compare_digest(given, token(tutor.runtime.db, lesson, place)) else None
