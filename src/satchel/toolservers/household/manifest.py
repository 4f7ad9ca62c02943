"""The family's own servers, and messages that they leave for him."""

from satchel.common.feature import Feature
from satchel.toolservers.household.settings import HouseholdSettings
from satchel.toolservers.household.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_household": list(settings.of(HouseholdSettings).servers)},
    settings={"household": HouseholdSettings},
    tables=TABLES,
)
