from satchel.bot.tools.schemas import lean

TEXT, NULL = {"type": "string"}, {"type": "null"}


def test_a_schema_loses_only_what_says_nothing():
    meaningful = {
        "required_or_null": {"anyOf": [TEXT, NULL]},
        "default": TEXT | {"default": "never"},
        "free": {"type": "boolean", "default": False},
        "count": {"type": "integer", "default": 0},
    }
    wordy = {"day": {"anyOf": [TEXT, NULL], "default": None, "description": "When"}, "name": TEXT | {"default": ""}}
    assert lean({"properties": meaningful | wordy}) == {
        "properties": meaningful | {"day": TEXT | {"description": "When"}, "name": TEXT}
    }
