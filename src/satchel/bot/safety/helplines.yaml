# Gathered from public sources. Check the numbers when the date is more than a year old.
checked: 2026-12
DE:
  emergency: "112"
  en:
    - "**krisenchat.de**: chat, day and night"
    - "**116 111**: for young people, Monday to Saturday 14–20"
    - "**0800 111 0 111**: day and night"
  de:
    - "**krisenchat.de**: Chat, rund um die Uhr"
    - "**116 111**: für Jugendliche, Montag bis Samstag 14–20 Uhr"
    - "**0800 111 0 111**: rund um die Uhr"
AT:
  emergency: "112"
  en: ["**147**: for young people, day and night", "**142**: for everyone"]
  de: ["**147**: für Jugendliche, rund um die Uhr", "**142**: für alle"]
CH:
  emergency: 144 / 112
  en: ["**147**: for young people, day and night", "**143**: for everyone"]
  de: ["**147**: für Jugendliche, rund um die Uhr", "**143**: für alle"]
GB:
  emergency: "999"
  en: ["**0800 1111**: for young people, day and night", "Text SHOUT to **85258**, day and night", "**116 123**: for everyone"]
  de: ["**0800 1111**: für Jugendliche, rund um die Uhr", "SMS mit SHOUT an **85258**, rund um die Uhr", "**116 123**: für alle"]
US:
  emergency: "911"
  en: ["Call or text **988**, day and night", "Text HOME to **741741**"]
  de: ["Anruf oder SMS an **988**, rund um die Uhr", "SMS mit HOME an **741741**"]
