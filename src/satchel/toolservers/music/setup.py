"""The set-up step: the optional Spotify link. Deezer needs nothing."""

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Failure
from satchel.toolservers.music.deezer import Deezer
from satchel.toolservers.music.linking import Linking
from satchel.toolservers.music.settings import MusicSettings
from satchel.toolservers.music.spotify import Spotify


def music(wizard: SetupWizard) -> bool:
    say, now = wizard.texts(__file__).plain, wizard.settings().of(MusicSettings).spotify
    print(say("step_music", redirect=now.redirect_uri))
    if not (client_id := wizard.ask(say("ask_client_id"), now=now.client_id)):
        return True
    kept = wizard.values.get("music", {})
    change = {"music": kept | {"spotify": kept.get("spotify", {}) | {"client_id": client_id}}}

    async def invite(runtime: Runtime) -> str:
        return say("open_login", url=Spotify(runtime).login_url())

    async def log_in(runtime: Runtime) -> str:
        linking = Linking(runtime, Deezer(runtime))
        if not (answer := linking.read_address(address)):
            raise Failure(runtime.texts(__file__)("not_the_address", redirect=now.redirect_uri))
        return plain_text(await linking.log_in(answer))

    if not wizard.works(change, invite):
        return False
    if address := wizard.ask(say("ask_address")):
        return wizard.keep_if_it_works(change, log_in)
    wizard.keep(change)
    print(say("link_later"))
    return True


STEPS = [music]
