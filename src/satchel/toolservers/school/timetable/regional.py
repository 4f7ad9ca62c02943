"""Prints a region's school and public holidays as JSON. Run as a process of its own, which takes its memory along."""

import json
import sys

import holidays


def main(region: str, language: str, year: int) -> None:
    country, _, part = region.partition("-")
    found: dict[str, dict[str, str]] = {}
    if hasattr(holidays, country):  # its list of countries would load them all
        known = holidays.country_holidays(country)
        for category in {"public", "school"}.intersection(known.supported_categories):
            days = holidays.country_holidays(
                country,
                subdiv=part if part in known.subdivisions else None,
                years=range(year - 2, year + 3),
                language={"en": "en_US"}.get(language, language),
                categories=category,
            )
            found[category] = {day.isoformat(): name for day, name in days.items()}
    print(json.dumps(found))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
