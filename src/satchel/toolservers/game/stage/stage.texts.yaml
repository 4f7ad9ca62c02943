line:
  en: "**{name}:** “{words}”"
  de: "**{name}:** „{words}“"

line_broken:
  en: Speech for the game isn't working. {why} The characters' lines still come as text. `satchel doctor` on my machine can tell you more.
  de: Das Vorlesen im Spiel funktioniert gerade nicht. {why} Was die Figuren sagen, kommt weiter als Text. `satchel doctor` auf meinem Rechner verrät dir mehr.
line_mended:
  en: The characters in the game have their voices back.
  de: Die Figuren im Spiel haben ihre Stimmen wieder.
picture_broken:
  en: The image model gave me no picture for the game. {why} The story goes on without it. `satchel doctor` on my machine can tell you more.
  de: Das Bildmodell hat mir kein Bild fürs Spiel geliefert. {why} Die Geschichte geht ohne weiter. `satchel doctor` auf meinem Rechner verrät dir mehr.
picture_mended:
  en: Pictures for the game work again.
  de: Bilder fürs Spiel klappen wieder.
fault_own: {en: Something went wrong on my side., de: Bei mir ist etwas schiefgegangen.}

sample_line: {en: Who goes there?, de: Wer ist da?}
speech_works: {en: "Each voice spoke: {names}.", de: "Jede Stimme hat gesprochen: {names}."}
pictures_work: {en: "{name} painted a picture.", de: "{name} hat ein Bild gemalt."}
half_set: {en: "Set {key} as well.", de: "Es fehlt noch {key}."}

ask_stage:
  en: Set up voices and pictures for the game? It works without them. (y/N)
  de: Stimmen und Bilder fürs Spiel einrichten? Es geht auch ohne. (j/N)
step_voices:
  en: Voices for the characters and the audiobook (optional)
  de: Stimmen für die Figuren und das Hörbuch (optional)
by_piper:
  en: Piper, on this machine and free of charge
  de: Piper, auf diesem Rechner und kostenlos
by_server:
  en: A text-to-speech model with an OpenAI-compatible address
  de: Ein Vorlesemodell mit OpenAI-kompatibler Adresse
no_piper:
  en: Piper is not installed. Install Satchel again with the extra `piper` (see docs/reference/voices.md), or skip with Enter.
  de: Piper ist nicht installiert. Installiere Satchel noch einmal mit dem Extra `piper` (siehe docs/reference/voices.md) oder überspringe mit Enter.
ask_download:
  en: Download five voices from Hugging Face (about {size} MB)? y, or a folder that holds them
  de: Fünf Stimmen von Hugging Face laden (etwa {size} MB)? j, oder ein Ordner, in dem sie liegen
no_download:
  en: The download failed ({why}). Try again, or skip with Enter.
  de: Der Download hat nicht geklappt ({why}). Noch einmal versuchen oder mit Enter überspringen.
step_pictures:
  en: Pictures of scenes (optional; needs an image model with an OpenAI-compatible address, and paints one as a test)
  de: Bilder von Szenen (optional; braucht ein Bildmodell mit OpenAI-kompatibler Adresse und malt eins zur Probe)
ask_url: {en: Server address, de: Adresse des Servers}
ask_key: {en: API key (Enter for none), de: API-Schlüssel (Enter für keinen)}
ask_model:
  en: Model name, as the provider spells it
  de: Modellname, wie der Anbieter ihn schreibt
ask_own_voices:
  en: Does it have other voices than OpenAI's (onyx, nova …)? (y/N)
  de: Hat es andere Stimmen als die von OpenAI (onyx, nova …)? (j/N)
voice_narrator: {en: The narrator's voice, de: Die Erzählstimme}
voice_deep_man: {en: A deep male voice, de: Eine tiefe Männerstimme}
voice_light_man: {en: A light male voice, de: Eine helle Männerstimme}
voice_deep_woman: {en: A deep female voice, de: Eine tiefe Frauenstimme}
voice_light_woman: {en: A light female voice, de: Eine helle Frauenstimme}
trying: {en: Trying it …, de: Ich probiere es aus …}
