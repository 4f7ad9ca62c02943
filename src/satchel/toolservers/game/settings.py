"""What can be set for it."""

from pydantic import Field

from satchel.common.config.setting_types import Count, Section


class GameSettings(Section):
    gather_seconds: float = Field(2, ge=0, le=30, description="How long the game master waits for more actions.")
    turn_seconds: int = Field(
        120, ge=0, description="How long a fight waits for a player before it skips his turn. With 0 it waits for ever."
    )
    daily_tokens: Count = Field(1_500_000, ge=0, description="Tokens per local day at the table, beside his own.")
    voices_per_night: int = Field(12, ge=0, description="Spoken lines in one night.")
    pictures_per_night: int = Field(4, ge=0, description="Pictures of scenes in one night.")
