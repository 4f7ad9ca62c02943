"""Recording how a run ended, and only what there is evidence for."""

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.cards import Card
from satchel.timers.alerts import Alerts
from satchel.timers.ledger import Ledger, Run
from satchel.timers.timer import LATE_SECONDS, Result, Timer, Trouble


class Outcomes:
    """Each method belongs in a transaction, so that message, ledger and alert change together."""

    def __init__(self, runtime: Runtime, ledger: Ledger, alerts: Alerts, outbox: OwnerOutbox) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._ledger, self._alerts, self._outbox = ledger, alerts, outbox

    def record(self, run: Run, timer: Timer, result: Result) -> Run:
        """What the job came to."""
        if result.not_before:
            return self._ledger.update(run, state="due", not_before=result.not_before.timestamp(), attempts=0)
        self._alerts.clear_parts(timer, but=result.trouble)
        if result.card:
            expires = timer.useful_until(self._clock, run) if timer.perishable and not run.pressed else None
            expires = result.expires.timestamp() if result.expires else expires
            card = self._marked(result.card, run, timer).model_copy(update={"lock_screen": timer.lock_screen})
            self._outbox.send(run.key, card, expires=expires)
            if result.trouble:
                self._alerts.failed(timer, run, result.trouble)
            reason = plain_text(result.trouble.cause) if result.trouble else result.reason
            return self._ledger.update(run, state="queued", reason=reason, tells=result.tells)
        self._note_told(result.tells)
        if not result.trouble or result.trouble.part:
            self._alerts.clear(timer, run)
        if result.trouble:
            return self._fail(run, timer, result.trouble)
        return self._ledger.update(run, state="skipped" if result.skipped else "nothing", reason=result.reason)

    def settle(self, run: Run, timer: Timer | None) -> None:
        """What became of its message. Only a message id from the chat service makes it delivered."""
        delivery = self._outbox.delivery(run.key)
        if not delivery or delivery.state == "failed":
            self._fail(run, timer, Trouble(self._say("not_delivered")))
        elif delivery.state == "expired":
            ending = {"state": "skipped"} if timer and timer.live else {"state": "failed", "untold": True}
            self._ledger.update(run, reason="not sent while it was of use", tells={}, **ending)
        elif delivery.state in ("delivered", "unconfirmed"):  # the second is offered again, and so not repeated
            self._note_told(run.tells)
            late = run.late or (not run.by_hand and self._clock.timestamp() > run.planned + LATE_SECONDS)
            self._ledger.update(run, state=delivery.state, message_id=delivery.message_id, late=late, tells={})
            if timer and delivery.state == "delivered":
                self._alerts.clear(timer, run)

    def _fail(self, run: Run, timer: Timer | None, trouble: Trouble) -> Run:
        if timer:
            self._alerts.failed(timer, run, trouble)
        reason = plain_text(trouble.cause)
        return self._ledger.update(run, state="failed", reason=reason, untold=not timer, pressed=False, tells={})

    def _note_told(self, tells: dict[str, object]) -> None:
        for key, value in tells.items():
            self._db.put(key, value)

    def _marked(self, card: Card, run: Run, timer: Timer) -> Card:
        if not run.late or timer.can_wait or timer.live:
            return card
        note = self._say("late", time=self._clock.when(self._clock.at(run.planned)))
        return card.model_copy(update={"text": paragraphs(note, Markdown(card.text))})
