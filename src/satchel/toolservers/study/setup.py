"""Its step in the guided set-up: a first word list."""

from pathlib import Path

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.toolservers.study.vocabulary.importing import lists


def word_list(wizard: SetupWizard) -> bool:
    say = wizard.texts(lists.__file__).plain
    print(say("step_words"))
    if not (answer := wizard.ask(say("ask_file"))):
        return True
    # A file that is dragged into a terminal comes in quotation marks, or with a backslash before each space.
    path = Path(answer.strip("'\"").replace("\\ ", " ")).expanduser()

    async def take(runtime: Runtime) -> str:
        return plain_text(await lists.Lists(runtime).import_file(path))

    return wizard.works({}, take)


STEPS = [word_list]
