read_aloud:
  en: 🔊 Read aloud
  de: 🔊 Vorlesen
caption:
  en: 🔊 Read aloud
  de: 🔊 Vorgelesen
no_voice:
  en: I can't read that aloud right now. You can carry on with the text, or try again.
  de: Vorlesen klappt gerade nicht. Mach einfach mit dem Text weiter oder versuch es noch mal.
