read_aloud:
  en: 🔊 Read aloud
  de: 🔊 Vorlesen
