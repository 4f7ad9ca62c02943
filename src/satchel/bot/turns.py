"""The bot's own policies, which join the conversation as a feature's do."""

from satchel.bot.channels.web.commands import AppCommands

POLICIES = [AppCommands]
