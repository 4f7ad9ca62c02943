"""What Satchel remembers of him, and forgetting it."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.tables import TABLES


def _hosts(settings: Settings) -> Hosts:
    memory = settings.of(MemorySettings)
    return {"privacy_memory": [memory.neo4j.url if memory.store == "neo4j" else None]}


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    settings={"memory": MemorySettings},
    tables=TABLES,
    servers=[Server("memory", needs=["chat", "school"]), Server("chat", "chat.server", needs=["memory", "calendar"])],
    commands={"memory": ["memory", "profile", "remember", "correct"]},
    german_names={"merken": "remember", "profil": "profile"},
)
