about_settings: {en: "Language, briefing, quiet hours and more", de: "Sprache, Überblick, Ruhezeit und mehr"}
title: {en: Your settings, de: Deine Einstellungen}
menu_hint:
  en: Tap what you'd like to change. The times of my messages are in /timers.
  de: Tipp an, was du ändern willst. Die Uhrzeiten meiner Nachrichten stehen unter /timers.
"on": {en: "on", de: an}
"off": {en: "off", de: aus}
nothing: {en: "–", de: "–"}
back: {en: ‹ Settings, de: ‹ Einstellungen}
unlink: {en: Unlink, de: Verknüpfung lösen}
undo: {en: Undo, de: Rückgängig}
already: {en: That's how it is already., de: Das ist schon so.}
not_on_offer:
  en: "I don't have that for “{label}”. You can choose from: {options}."
  de: "Das habe ich bei „{label}“ nicht. Zur Auswahl: {options}."
parents_only:
  en: That one is up to your parents, like all keys, limits and safety rules. Ask them! What you can change is in /settings.
  de: Das stellen deine Eltern ein, wie alle Schlüssel, Limits und Schutzregeln. Frag sie einfach! Was du selbst ändern kannst, steht unter /settings.
overruled:
  en: "“{label}” was changed in my set-up, and is now: {value}. You can choose again in /settings."
  de: "„{label}“ wurde in meiner Einrichtung geändert und ist jetzt: {value}. Unter /settings kannst du neu wählen."

part_choices: {en: Chosen in the chat, de: Im Chat gewählt}
none_chosen: {en: Nothing differs from the configuration., de: Nichts weicht von der Konfiguration ab.}
chosen: {en: "{key}: {value} (configured: {configured})", de: "{key}: {value} (konfiguriert: {configured})"}
chosen_overruled:
  en: "{key}: the configuration was changed after his choice, and wins."
  de: "{key}: Die Konfiguration wurde nach seiner Wahl geändert und gilt."
key_unused:
  en: "{key} is not set, though {needs} is. He can add it in /settings. In config.yaml, a # starts a comment."
  de: "{key} fehlt, obwohl {needs} gesetzt ist. Er kann es unter /settings eintragen. In config.yaml beginnt ein # einen Kommentar."
