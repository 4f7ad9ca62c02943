bomb:
  en: “{name}” unpacks to far more than a real document would, so I left it closed.
  de: „{name}“ wäre entpackt viel größer als ein echtes Dokument, darum lasse ich die Datei zu.
damaged:
  en: “{name}” is damaged, so I can't open it.
  de: „{name}“ ist beschädigt, darum kann ich die Datei nicht öffnen.
empty:
  en: “{name}” is empty.
  de: „{name}“ ist leer.
encrypted:
  en: “{name}” is locked with a password. Send me a copy without one, or a screenshot.
  de: „{name}“ ist mit einem Passwort geschützt. Schick mir eine Kopie ohne Passwort oder einen Screenshot.
not_utf8:
  en: “{name}” isn't saved as UTF-8 text. Save it again as UTF-8, or paste the text here.
  de: „{name}“ ist nicht als UTF-8-Text gespeichert. Speichere die Datei als UTF-8 oder kopier den Text hier rein.
old_format:
  en: “{name}” is in an old Office format. Save it as a PDF and I can read it.
  de: „{name}“ hat ein altes Office-Format. Als PDF gespeichert kann ich die Datei lesen.
too_heavy:
  en: “{name}” takes too much time or memory to open. A screenshot of the page would work.
  de: „{name}“ braucht zum Öffnen zu viel Zeit oder Speicher. Ein Screenshot der Seite würde gehen.
unknown_format:
  en: I can't read files like “{name}”. PDF, DOCX, PPTX, ODT, ODP, text, JPEG and PNG work.
  de: Dateien wie „{name}“ kann ich nicht lesen. PDF, DOCX, PPTX, ODT, ODP, Text, JPEG und PNG gehen.
