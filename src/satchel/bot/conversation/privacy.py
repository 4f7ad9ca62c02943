"""/privacy: what is stored of him, and which outside services see what."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from satchel.bot.chat.access import TELEGRAM
from satchel.common.feature import features
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.tools.cards import Card


def privacy_card(runtime: Runtime, chat: int) -> Card:
    say = runtime.texts(__file__)
    backups = say("privacy_backups", days=runtime.settings.backups.keep_days)
    messenger = say("privacy_telegram") if runtime.chats.channel(chat) == TELEGRAM else ""
    services = lines(messenger, *_outside_services(runtime), backups)
    return Card(text=paragraphs(say("privacy_stored"), services, say("privacy_nobody")))


def _outside_services(runtime: Runtime) -> Iterator[Markdown]:
    for feature in features():
        for sentence, urls in feature.hosts(runtime.settings).items() if feature.enabled(runtime.settings) else ():
            if hosts := dict.fromkeys(urlsplit(url).hostname or url for url in urls if url):
                yield runtime.texts(feature.file)(sentence, host=join(", ", hosts))
