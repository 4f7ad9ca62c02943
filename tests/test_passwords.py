"""A password stays out of logs and errors, and does not censor what people say."""

import pytest

from satchel.common.settings import Settings

WORDS = ["Sommerferien", "Fußballplatz", "Schalke04!", "Borussia Dortmund", "Spider-Man", "24.12.2011", "12345678"]
NO_WORDS = ["abcd-efgh-ijkl-mnop", "Xk3fP-9qLm2-ZZt7a", "S0mmer!2026", "correct horse battery staple"]


def with_password(password):
    return Settings(cloud={"password": password})


@pytest.mark.parametrize("password", WORDS + NO_WORDS)
def test_no_password_stays_in_an_error_and_none_can_be_tested_in_a_group(password):
    settings, text = with_password(password), f"is it {password} then"
    assert settings.redact(text) == "is it [secret] then"
    assert settings.redact_talk(text, group=True) == text
    assert settings.redact_talk(text) == (text if password in WORDS else "is it [secret] then")


@pytest.mark.parametrize("group", [False, True])
def test_a_key_goes_everywhere_even_if_it_looks_like_a_word(group):
    settings = Settings(model={"api_key": "ABCDEFABCDEFABCD"}, telegram={"token": "123456:onlyletters"})
    assert settings.redact_talk("ABCDEFABCDEFABCD 123456%3Aonlyletters", group=group) == "[secret] 123456%3A[secret]"
