"""His notes."""

from pydantic import Field

from satchel.common.config.setting_types import Section, Url
from satchel.common.feature import Feature, Server


class NoteSettings(Section):
    shown: int = Field(10, description="How many notes the list shows.")
    base_url: Url = Field("https://notes.example", description="Stands for an outside service. It is never called.")


FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_notes": [settings.of(NoteSettings).base_url]},
    settings={"notes": NoteSettings},
    tables={"notes": ["CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL, text TEXT);"]},
    servers=[Server("notes")],
    commands={"school": ["note", "notes"]},
    german_names={"notizen": "notes"},
)
