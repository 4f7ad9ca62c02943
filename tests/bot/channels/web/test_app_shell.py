"""The files of the app's page."""

import json
import re
import shutil

import httpx2
import pytest
from starlette.applications import Starlette

from satchel.bot.channels.web import shell
from satchel.bot.web.static import SHARED, shared_words, words_in


@pytest.fixture
def served(runtime):
    def client():
        transport = httpx2.ASGITransport(Starlette(routes=shell.routes(runtime)))
        return httpx2.AsyncClient(transport=transport, base_url="http://localhost/")

    return client


async def cached_by(client):
    return json.loads(re.match(r"const SHELL = (.*);", (await client.get("service-worker.js")).text)[1])


async def test_all_that_the_page_names_is_served_and_nothing_else(served):
    async with served() as client:
        page, cached = await client.get(""), await cached_by(client)
        icons = [icon["src"] for icon in (await client.get("app.webmanifest")).json()["icons"]]
        named = {*re.findall(r'(?:href|src)="([^#"]+)"', page.text), *icons}
        assert "app.js" in named and named <= {*cached["atOnce"], *cached["whenNeeded"]}
        for name in [*cached["atOnce"], *cached["whenNeeded"]]:
            assert (await client.get(name)).status_code == 200, name
        for name in ("screens.texts.yaml", "shell.py", "%2e%2e%2fshell.py"):
            assert (await client.get(name)).status_code == 404
        assert "unsafe" not in page.headers["Content-Security-Policy"] and not re.search("<script[^>]*>[^<]", page.text)
        assert page.headers["Content-Encoding"] == "gzip"
        assert "Content-Encoding" not in (await client.get("", headers={"Accept-Encoding": "identity"})).headers


async def test_another_language_or_a_changed_file_renews_the_service_worker(served, runtime, tmp_path, monkeypatch):
    async with served() as client:
        english = await cached_by(client)
        runtime.settings.language = "de"
        german = await cached_by(client)
        assert 'lang="de"' in (page := await client.get("")).text and "Nachricht" in page.text
    monkeypatch.setattr(shell, "FILES", shutil.copytree(shell.FILES, tmp_path / "files"))
    async with served() as client:
        assert await cached_by(client) == german
    (shell.FILES / "notice.js").write_text("// newer")
    async with served() as client:
        assert len({each["version"] for each in (english, german, await cached_by(client))}) == 3


async def test_scripts_have_words_for_all_that_they_say_and_read_no_string_as_html(runtime):
    scripts = "".join(path.read_text() for folder in (SHARED, shell.FILES) for path in folder.glob("*.js"))
    said = set(re.findall(r'"((?:app|list)_[a-z_]+)"', scripts))
    assert said and said <= (shared_words(runtime) | words_in(shell.FILES, runtime)).keys()
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|DOMParser|document\.write", scripts)
