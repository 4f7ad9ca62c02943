"""A game group in the Telegram stand-in, played through the real process."""

from tests.support.game_tools import GROUP, NAMES, TIM


class Group:
    def __init__(self, satchel, telegram, chat=GROUP):
        self.satchel, self.telegram, self.chat = satchel, telegram, chat
        telegram.names |= NAMES

    @property
    def messages(self):
        return [message for message in self.telegram.messages if message.chat == self.chat]

    def post(self, text=None, user=TIM, **content):
        return self.telegram.send(text, user=user, chat=self.chat if self.chat < 0 else None, **content)

    def say(self, text=None, user=TIM, **content):
        """Write, and return all that the bot answers as one text."""
        return self._answer(lambda: self.post(text, user, **content))

    def tap(self, label, user=TIM, message=None):
        """The newest button with that label."""
        message = message or next(each for each in reversed(self.messages) if any(label in b for b in each.buttons))
        self.telegram.press(message, label, user)

    def press(self, label, user=TIM, message=None):
        return self._answer(lambda: self.tap(label, user, message))

    def _answer(self, act):
        self.satchel.clock.skip(seconds=30)  # people take their time, so the flood limit does not bite
        before = self.messages
        act()
        self.satchel.settle()
        return "\n".join(message.text for message in self.messages if message not in before)
