"""What can be set for it."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from satchel.common.config.setting_types import Secret, Section, Url


def _tag(typed: str) -> str:
    tag = "".join(typed.upper().replace("O", "0").split()).removeprefix("#")
    if not re.fullmatch(r"[0289PYLQGRJCUV]{3,15}", tag):
        raise ValueError("expected the tag below his picture in the game, made of 0289PYLQGRJCUV")
    return tag


class BrawlStarsSettings(Section):
    tag: Annotated[str, AfterValidator(_tag)] | None = Field(
        None, description="His player tag, without the `#`, which starts a comment in `config.yaml`."
    )
    api_key: Secret | None = Field(None, description="From developer.brawlstars.com. It is bound to an IP address.")
    base_url: Annotated[Url, AfterValidator(lambda url: url.removesuffix("/v1"))] = Field(
        "https://api.brawlstars.com", description="The API, or a [proxy](gaming.md#a-key-is-bound-to-an-address)."
    )

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.tag and not self.api_key:
            raise ValueError("expected api_key beside the tag")
        return self
