by_keywords:
  en: Recall runs on keywords alone. `satchel setup` can add search by meaning.
  de: Ich suche nur nach Stichwörtern. Mit `satchel setup` kommt die Suche nach Bedeutung dazu.
by_meaning:
  en: Recall runs on keywords and on meaning.
  de: Ich suche nach Stichwörtern und nach Bedeutung.
damaged:
  en: I can't load the search model in {folder}, so I search my memory by keywords alone. Nothing is lost. `satchel setup` can fetch it again.
  de: Ich kann das Suchmodell in {folder} nicht laden und suche im Gedächtnis deshalb nur nach Stichwörtern. Verloren ist nichts. Mit `satchel setup` lässt es sich neu holen.
over:
  en: The trouble with my memory's search model is over.
  de: Das Problem mit dem Suchmodell für mein Gedächtnis ist behoben.
step_model:
  en: |
    Memory search by meaning (recommended)
    A small model on this machine finds a memory even if you ask in other words or in the other language.
    It takes about {memory} MB of RAM. Without it, I search by keywords and miss more.
  de: |
    Suche nach Bedeutung im Gedächtnis (empfohlen)
    Ein kleines Modell auf diesem Rechner findet Erinnerungen auch, wenn du mit anderen Worten oder auf Englisch fragst.
    Es braucht etwa {memory} MB Arbeitsspeicher. Ohne das Modell suche ich nach Stichwörtern und übersehe mehr.
ask_model:
  en: Type y to download it from Hugging Face ({size} MB, recommended), or a folder that holds it. Enter skips
  de: Tippe j für den Download von Hugging Face ({size} MB, empfohlen) oder einen Ordner, in dem es liegt. Enter überspringt
no_download:
  en: The download didn't finish ({why}). Check the connection and the free disk space.
  de: Der Download ist nicht fertig geworden ({why}). Prüf die Verbindung und den freien Speicherplatz.
no_model:
  en: "There's no working model in {folder}. It needs these files, complete: {files}."
  de: "In {folder} liegt kein funktionierendes Modell. Es braucht diese Dateien, vollständig: {files}."
