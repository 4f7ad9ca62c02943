"""What the doctor tries, besides its servers."""

from satchel.common.config.checks import Check
from satchel.common.runtime import Runtime
from satchel.toolservers.game.stage.checks import check_pictures, check_speech


def checks(runtime: Runtime) -> dict[str, Check]:
    say = runtime.texts(__file__).plain
    return {say("part_speech"): check_speech, say("part_pictures"): check_pictures}
