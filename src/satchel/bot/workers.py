"""The bot's own background work, which starts as a feature's does."""

from satchel.bot.channels.web.push.notifier import send_pushes
from satchel.bot.web.pages import serve_pages

WORKERS = [serve_pages, send_pushes]
