"""The set-up step: voices and pictures for the game. One Enter skips both."""

from pathlib import Path
from typing import Any

from satchel.common.config.checks import Check
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.models.piper import ENDINGS, PIPER_VOICES, has_voice, is_installed
from satchel.common.models.speech import VOICES
from satchel.toolservers.game.stage.checks import check_pictures, check_speech

REPOSITORY = "rhasspy/piper-voices"
DOWNLOAD_MB = 320


def voices_and_pictures(wizard: SetupWizard) -> bool:
    if wizard.agrees(wizard.texts(__file__).plain("ask_stage")):
        wizard.walk(_voices, _pictures)
    return True


def _voices(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_voices"))
    choice = wizard.choose([say("by_piper"), say("by_server")])
    if choice is None:
        return True
    return _piper(wizard) if choice == 0 else _server(wizard, "speech", check_speech)


def _pictures(wizard: SetupWizard) -> bool:
    print(wizard.texts(__file__).plain("step_pictures"))
    return _server(wizard, "pictures", check_pictures)


def _server(wizard: SetupWizard, section: str, check: Check) -> bool:
    say, old = wizard.texts(__file__).plain, wizard.values.get(section) or {}
    if not (url := wizard.ask(say("ask_url"), now=old.get("base_url"))):
        return True
    # The key and the names of voices belong to the server that they were set for.
    kept: dict[str, Any] = old if old.get("base_url") == url and not old.get("piper_dir") else {}
    key = wizard.ask(say("ask_key"), secret=True, now=kept.get("api_key") and "…") or kept.get("api_key")
    if not (name := wizard.ask(say("ask_model"))):
        return True
    values = kept | {"base_url": url, "api_key": key or None, "name": name}
    if section == "speech" and wizard.agrees(say("ask_own_voices")):
        names = {voice: wizard.ask(say(f"voice_{voice}")) for voice in VOICES}
        values["voices"] = {voice: name for voice, name in names.items() if name}
    print(say("trying"))
    return wizard.keep_if_it_works({section: values}, check)


def _piper(wizard: SetupWizard) -> bool:
    say, settings = wizard.texts(__file__).plain, wizard.settings()
    if not is_installed():
        print(f"✗ {say('no_piper')}", end="\n\n")
        return False
    answer = wizard.ask(say("ask_download", size=DOWNLOAD_MB), now=settings.speech.piper_dir)
    if answer.lower() in ("", "n", "no", "nein"):
        return True
    download = answer.lower() in ("y", "yes", "j", "ja")
    folder = (wizard.home / "voices" if download else Path(answer.strip("'\"")).expanduser()).absolute()
    own = settings.speech.voices.model_dump(exclude_none=True) if settings.speech.piper_dir else {}
    try:
        for name in (PIPER_VOICES[settings.language] | own).values():
            if download and not has_voice(folder, name):
                _download(folder, name)
    except Exception as error:  # the hub's client raises those of whichever HTTP library it is built on
        print(f"✗ {say('no_download', why=type(error).__name__)}", end="\n\n")
        return False
    print(say("trying"))
    change = {"speech": {"piper_dir": str(folder)} | ({"voices": own} if own else {})}
    return wizard.keep_if_it_works(change, check_speech)


def _download(folder: Path, name: str) -> None:
    """Draws a progress bar for each file. The hub keeps `en_US-john-medium` in `en/en_US/john/medium`."""
    from huggingface_hub import hf_hub_download

    place = f"{name.partition('_')[0]}/{name.replace('-', '/')}"
    for file in (name + ending for ending in ENDINGS):
        fetched = hf_hub_download(REPOSITORY, f"{place}/{file}", local_dir=folder / ".download", token=False)
        Path(fetched).replace(folder / file)
