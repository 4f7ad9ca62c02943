"""/privacy: what is stored of him, and which outside services see what."""

from urllib.parse import urlsplit

from satchel.bot.channels.channel import TERMINAL_CHAT
from satchel.common.config.settings import Settings
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import join, lines, paragraphs
from satchel.common.tools.cards import Card


def privacy_card(runtime: Runtime, chat: int) -> Card:
    say = runtime.texts(__file__)
    in_use = {service: hosts for service, hosts in _hosts(runtime.settings).items() if hosts}
    seen_by = (say(f"privacy_{service}", host=join(", ", hosts)) for service, hosts in in_use.items())
    services = lines(say("privacy_telegram") if chat != TERMINAL_CHAT else "", *seen_by)
    return Card(text=paragraphs(say("privacy_stored"), services, say("privacy_nobody")))


def _hosts(settings: Settings) -> dict[str, list[str]]:
    """For each kind of outside service, where it is. Empty for one that is not set up."""
    voice, ics, spotify = settings.transcription, settings.school.ics_url, settings.music.spotify
    addresses: dict[str, list[str | None]] = {
        "model": [model.base_url or model.provider for model in (settings.model, settings.fallback) if model.name],
        "voice": [voice.name and (voice.base_url or settings.model.base_url)],
        "speech": [None if settings.speech.piper_dir else settings.speech.name and settings.speech.base_url],
        "pictures": [settings.pictures.name and settings.pictures.base_url],
        "transit": [settings.transit.base_url],
        "weather": [settings.weather.base_url if settings.place.latitude is not None else None],
        "school": [settings.school.untis.server, ics.get_secret_value() if ics else None, settings.cloud.url],
        "calendar": [settings.calendar.url],
        "music": [settings.music.base_url],
        "spotify": [spotify.base_url if spotify.client_id else None],
        "brawlstars": [settings.brawlstars.base_url if settings.brawlstars.api_key else None],
        "steam": [settings.steam.base_url if settings.steam.api_key else None],
        "memory": [settings.memory.neo4j.url if settings.memory.store == "neo4j" else None],
        "household": list(settings.household.servers),
    }
    return {
        service: list(dict.fromkeys(urlsplit(url).hostname or url for url in urls if url))
        for service, urls in addresses.items()
    }
