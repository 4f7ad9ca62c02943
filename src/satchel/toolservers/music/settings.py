"""What can be set for new music."""

from pydantic import Field

from satchel.common.config.setting_types import Link, Section, Url


class SpotifySettings(Section):
    client_id: str | None = Field(
        None, pattern=r"^[\w-]+$", description="Of an app at developer.spotify.com. Unset means no Spotify link."
    )
    redirect_uri: Link = Field("http://127.0.0.1:8000/callback", description="As entered there. Nothing listens on it.")
    accounts_url: Url = Field("https://accounts.spotify.com", description="The login server: scheme and host.")
    base_url: Url = Field("https://api.spotify.com", description="The Web API: scheme and host.")


class MusicSettings(Section):
    base_url: Url = Field("https://api.deezer.com", description="Deezer's API: scheme and host.")
    spotify: SpotifySettings = SpotifySettings()
