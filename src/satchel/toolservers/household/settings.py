"""The settings for other agents in the household: servers that Satchel may ask, and senders that may write to him."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator

from satchel.common.config.setting_types import Names, Secret, SecretUrl, Section

HOUSEHOLD = "household"  # the one server of ours that stands for them all
MAX_SERVERS = 10
MAX_TOOLS = 20


def proxied_name(server: str, tool: str) -> str:
    """Server names hold no underscore, so two servers cannot meet in one name. Model APIs take no dot."""
    return f"{server}_{tool.replace('.', '_')}"


def _server_name(name: str) -> str:
    if len(name) > 20 or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise ValueError("expected a name of up to 20 lower-case letters, digits and hyphens")
    return name


def _filled(value: Any) -> Any:
    """Many servers take an empty filter for no filter."""
    if value in (None, "", "~", "null", [], {}):
        raise ValueError("expected a value; an empty one could mean everything")
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _filled(part)
    return value


def _variables(values: Any) -> Any:
    """Checked as a whole, since the complaint about one key would quote it, and `KEY=secret` is one key."""
    if isinstance(values, dict) and not all(re.fullmatch(r"\w+", name) for name in values):
        raise ValueError("expected lines like `NAME: value`")
    return values


def _listed(value: Any) -> Any:
    entries = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(entries, list):
        raise ValueError("expected a list, with `- name: ...` for each tool")
    return [{"name": entry} if isinstance(entry, str) else entry for entry in entries]


class ListedTool(Section):
    name: str = Field(pattern=r"^[A-Za-z0-9_.-]+$", description="A tool on the positive list, as the server calls it.")
    pin: dict[str, Annotated[Any, AfterValidator(_filled)]] = Field({}, description="Arguments that code always sets.")


class OutsideServer(Section):
    description: str = Field(min_length=1, max_length=300, description="What it knows. The model chooses by this line.")
    triggers: Annotated[str, BeforeValidator(lambda it: ", ".join(map(str, it)) if isinstance(it, list) else it)] = (
        Field("", description="Words that bring its tools into the prompt, separated by commas.")
    )
    command: str | None = Field(None, description="The program of a stdio server.")
    arguments: list[str] = Field([], description="Its arguments. No shell reads them.")
    environment: Annotated[dict[str, SecretStr], BeforeValidator(_variables)] = Field(
        {}, description="Its variables. Each value counts as a secret."
    )
    url: SecretUrl | None = Field(None, description="The address of an HTTP server, in place of `command`.")
    key: Secret | None = Field(None, description="Sent to `url` as a bearer token.")
    # A list, because in a mapping a pin left blank would be dropped as "the default" before anyone could object.
    tools: Annotated[list[ListedTool], BeforeValidator(_listed)] = Field([], max_length=MAX_TOOLS)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("expected either command or url")
        if (self.url and (self.arguments or self.environment)) or (self.command and self.key):
            raise ValueError("expected arguments and environment beside command, and key beside url")
        if len({tool.name.replace(".", "_") for tool in self.tools}) < len(self.tools):
            raise ValueError("expected each tool only once")
        return self


class Sender(Section):
    label: str | None = Field(None, max_length=40, description="What he reads as the sender. Unset: the name.")
    topics: Names = Field([], description="The positive list of what this sender may write about.")


class HouseholdSettings(Section):
    servers: dict[Annotated[str, AfterValidator(_server_name)], OutsideServer] = Field({}, max_length=MAX_SERVERS)
    senders: dict[Annotated[str, AfterValidator(str.lower)], Sender] = Field({})

    @property
    def in_use(self) -> dict[str, OutsideServer]:
        return {name: server for name, server in self.servers.items() if server.tools}
