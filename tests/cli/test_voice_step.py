"""The guided set-up keeps a service for voice notes only if it transcribes."""

from satchel.cli.setup import voice
from satchel.common.config import read_config
from satchel.common.config.setup_wizard import SetupWizard


def test_the_service_is_tried_before_it_is_kept(tmp_path, monkeypatch, model):
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
    wizard, url = SetupWizard(tmp_path), f"{model.url}/v1"
    wizard.keep({"model": {"name": "small", "base_url": url}, "telegram": {"token": f"123456:{'a' * 35}"}})
    replies = iter(["ears", url, ""] * 2)
    monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(replies))
    working, model.transcript = model.transcript, (404, {})
    assert not voice(wizard) and "transcription" not in read_config(tmp_path)
    model.transcript = working
    assert voice(wizard) and read_config(tmp_path)["transcription"]["name"] == "ears"
