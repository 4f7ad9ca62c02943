"""What can be set for it."""

from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr

from satchel.common.config.setting_types import Names, Section

StoreName = Literal["sqlite", "neo4j"]


class Neo4jSettings(Section):
    url: str = Field("bolt://127.0.0.1:7687", pattern=r"^(bolt|neo4j)(\+ss?c?)?://", description="The Neo4j server.")
    user: str = Field("neo4j", description="The user name there.")
    password: SecretStr | None = Field(None, description="Its password.")
    database: str = Field("neo4j", description="The database on that server.")


class MemorySettings(Section):
    store: StoreName = Field("sqlite", description="`sqlite` or `neo4j`. `satchel memory move` copies.")
    neo4j: Neo4jSettings = Neo4jSettings()
    model_dir: Path | None = Field(None, description="The embedding model's folder. Unset: recall by keywords alone.")
    domains: Names = Field(
        ["personal", "people", "school", "hobbies"],
        min_length=1,
        description="The positive list: no other domain is ever read. The first is the default.",
    )
