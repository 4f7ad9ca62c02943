"""The buttons that open an applet, and the secret address behind them."""

import hashlib
import hmac
import secrets

from satchel.common.cards import Button
from satchel.common.database import Database
from satchel.common.runtime import Runtime
from satchel.tutor.lessons import Lesson
from satchel.tutor.tutor import Tutor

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
    """It is tied to the applet's code, so one that is made anew has a new address."""
    if not (secret := db.get(SECRET)):
        db.put(SECRET, secret := secrets.token_hex(32))
    signed = f"{lesson.id}:{place}:{lesson.items[place].applet}"
    return hmac.new(secret.encode(), signed.encode(), hashlib.sha256).hexdigest()[:32]
