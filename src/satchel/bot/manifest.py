"""The chat itself, described as a feature is."""

from satchel.bot.tables import TABLES
from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.common.tools.calls import GROUP, GUEST, OWNER


def _hosts(settings: Settings) -> Hosts:
    models, voice, speech = (settings.model, settings.fallback), settings.transcription, settings.speech
    return {
        "privacy_model": [model.base_url or model.provider for model in models if model.name],
        "privacy_voice": [voice.name and (voice.base_url or settings.model.base_url)],
        "privacy_speech": [None if speech.piper_dir else speech.name and speech.base_url],
        "privacy_pictures": [settings.pictures.name and settings.pictures.base_url],
        "privacy_heartbeat": [settings.heartbeat_url.get_secret_value() if settings.heartbeat_url else None],
    }


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    tables=TABLES,
    servers=[Server("care", "safety.server", audiences={OWNER, GROUP, GUEST})],
    commands={"satchel": ["new", "app", "status", "privacy", "trusted", "sos"]},
    german_names={"neu": "new", "datenschutz": "privacy"},
)
