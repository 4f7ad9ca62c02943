"""The set-up step: the embedding model, downloaded or from a folder."""

from pathlib import Path

from satchel.common.config.setup_wizard import SetupWizard, Step
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.memory.recall import index
from satchel.toolservers.memory.settings import MemorySettings

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ["config.json", "sentencepiece.bpe.model", "model.safetensors"]
DOWNLOAD_MB, MEMORY_MB = 476, 170


def embedding_model(wizard: SetupWizard) -> bool:
    say = wizard.texts(index.__file__).plain
    print(say("step_model", memory=MEMORY_MB))
    answer = wizard.ask(say("ask_model", size=DOWNLOAD_MB), now=wizard.settings().of(MemorySettings).model_dir)
    if answer.lower() in ("", "n", "no", "nein"):
        return True
    download = answer.lower() in ("y", "yes", "j", "ja")
    folder = (wizard.home / "embedding-model" if download else Path(answer.strip("'\"")).expanduser()).absolute()

    async def works(runtime: Runtime) -> str:
        if not _holds_model(folder):
            raise Failure(runtime.texts(index.__file__)("no_model", folder=folder, files=", ".join(FILES)))
        return say("by_meaning")

    if download and not _holds_model(folder):
        try:
            _download(folder)
        except Exception as error:  # the hub's client raises those of whichever HTTP library it is built on
            print(f"✗ {say('no_download', why=type(error).__name__)}", end="\n\n")
            return False
    return wizard.keep_if_it_works({"memory": (wizard.values.get("memory") or {}) | {"model_dir": str(folder)}}, works)


def _download(folder: Path) -> None:
    """Draws a progress bar for each file. What is there does not work, so it is fetched anew."""
    from huggingface_hub import hf_hub_download

    for name in FILES:
        hf_hub_download(REPOSITORY, name, local_dir=folder, force_download=True, token=False)


def _holds_model(folder: Path) -> bool:
    from satchel.common.models.embedding import Embedder

    try:
        Embedder(folder)
    except index.MODEL_FAULTS:
        return False
    return True


STEPS: list[Step] = []  # `embedding_model` is among the first questions, since it is recommended
