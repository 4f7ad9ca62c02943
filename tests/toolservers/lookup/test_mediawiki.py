"""The client against a real MediaWiki on loopback: `pytest -m mediawiki -n 0`."""

import os
import socket
import subprocess
from pathlib import Path

import pytest

from satchel.common.runtime import BOT_NAME
from satchel.common.tools.calls import Caller
from tests.support.standins.server import eventually
from tests.support.tool_calls import calling

pytestmark = pytest.mark.mediawiki

MEDIAWIKI = Path("/usr/share/mediawiki")
PAGES = {
    "Ätna": "Der '''Ätna''' ist ein [[Vulkan]] auf Sizilien.\n== Ausbrüche ==\n" + "Er bricht aus. " * 600 + "Ende.",
    "Etna": "#REDIRECT [[Ätna]]",
    "Stromboli (Insel)": "Eine Insel mit einem Vulkan, nördlich vom Ätna.",
    "Ranzen": "== Ranzen (Deutsch) ==\n=== Substantiv, m ===\nWorttrennung:\n:Ran·zen, Plural: Ran·zen\n\n"
    "Bedeutungen:\n:[1] [[Tasche]] für die Schule\n:[2] dicker Bauch\n\nBeispiele:\n:[1] Er ist schwer.",
    "Satchel": "==English==\n===Noun===\n'''satchel''' (plural satchels)\n# A [[bag]] with a strap.\n# A school bag.",
}


@pytest.fixture
def mediawiki(tmp_path):
    (folder := tmp_path / "wiki").mkdir()
    (folder / "w").symlink_to(MEDIAWIKI)
    environment = os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"

    def maintain(script, *arguments, text=""):
        command = ["php", MEDIAWIKI / "maintenance" / script, *arguments]
        subprocess.run(command, input=text, text=True, env=environment, check=True)

    maintain(
        *("install.php", "--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", f"--server=http://{host}"),
        *("--scriptpath=/w", "--extensions=TextExtracts", "--pass=only-for-this-test", "Test", "Admin"),
    )
    for title, text in PAGES.items():
        maintain("edit.php", title, text=text)
    maintain("runJobs.php")
    with subprocess.Popen(["php", "-S", host, "-t", folder], env=environment) as server:
        try:
            eventually(lambda: listens(host))
            yield f"http://{host}"
        finally:
            server.terminate()


def listens(host):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", int(host.partition(":")[2])))


async def test_searching_reading_and_defining(runtime, mediawiki):
    runtime.settings.lookup.wikipedia_url = runtime.settings.lookup.wiktionary_url = mediawiki
    runtime.db.put(BOT_NAME, "tims_bot")
    command = Caller(via="command")
    async with calling(runtime, "lookup") as call:
        redirected = await call("wikipedia", command, topic="etna")
        assert redirected.text == "Der Ätna ist ein Vulkan auf Sizilien.\n\n📖 Source: Ätna · Wikipedia · CC BY-SA 4.0"
        assert (await call("read", **redirected.data["read_on"])).data["text"].endswith("Ende.</outside>")
        assert "Source: Stromboli (Insel)" in (await call("wikipedia", topic="insel vulkan")).text
        others = await call("wikipedia", command, topic="Ätna")
        assert (await call(**others.button("Stromboli"))).text.startswith("Eine Insel")
        for nothing in ("Nirgendwo", "a[b]", "x|y"):
            assert "has nothing on" in (await call("wikipedia", topic=nothing)).text

        german, english = [(await call("define", command, word=word)).text for word in ("ranzen", "satchel")]
        assert german.startswith(
            "Ranzen, Plural: Ranzen · Substantiv, m · Deutsch\n1. Tasche für die Schule\n2. dicker"
        )
        assert english.startswith(
            "satchel (plural satchels) · Noun · English\n1. A bag with a strap.\n2. A school bag."
        )
