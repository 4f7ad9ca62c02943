terminal_hello:
  en: Write to Satchel. To press a button, type what is in its [brackets]. /help lists the commands, Ctrl-D leaves.
  de: Schreib Satchel. Für einen Knopf tippst du, was in seinen [Klammern] steht. /help zeigt die Befehle, Strg-D beendet.

# Set-up
how_to_skip:
  en: Enter alone skips a step and keeps what is set. `satchel setup` brings you back here.
  de: Enter allein überspringt einen Schritt und behält, was eingestellt ist. `satchel setup` führt wieder hierher.
step_telegram:
  en: |
    Telegram (without it, Satchel chats in this terminal)
      a. In Telegram, open https://t.me/BotFather and send /newbot
      b. Give the bot a name, then a username that ends in "bot"
      c. Copy the token from the answer and paste it here; it stays invisible
  de: |
    Telegram (ohne schreibt Satchel in diesem Terminal)
      a. In Telegram https://t.me/BotFather öffnen und /newbot senden
      b. Dem Bot einen Namen geben, dann einen Benutzernamen, der auf „bot“ endet
      c. Das Token aus der Antwort kopieren und hier einfügen; es bleibt unsichtbar
step_model:
  en: |
    Language model (without one, only commands and buttons work)
    A provider sees the chat, and each has terms for minors; Gemini and Meta forbid them.
    A model on your own network avoids both.
  de: |
    Sprachmodell (ohne gehen nur Befehle und Knöpfe)
    Ein Anbieter sieht den Chat, und jeder hat Regeln für Minderjährige; Gemini und Meta schließen sie aus.
    Ein Modell im eigenen Netz vermeidet beides.
step_voice:
  en: Voice notes (optional; needs a speech-to-text model with an OpenAI-compatible address)
  de: Sprachnachrichten (optional; braucht ein Spracherkennungsmodell mit OpenAI-kompatibler Adresse)
ask_more:
  en: That is enough to start. Go on to school, vocabulary, calendar, news, music, Brawl Stars, Steam and role-playing? (y/N)
  de: Das reicht für den Start. Weiter mit Schule, Vokabeln, Kalender, Nachrichten, Musik, Brawl Stars, Steam und Rollenspiel? (j/N)
other_server: {en: Another OpenAI-compatible server, de: Ein anderer OpenAI-kompatibler Server}
ask_token: {en: Token, de: Token}
ask_url: {en: Server address, de: Adresse des Servers}
ask_key: {en: API key (Enter for none), de: API-Schlüssel (Enter für keinen)}
ask_model:
  en: Model name, as the provider spells it
  de: Modellname, wie der Anbieter ihn schreibt
ask_pair_again: {en: Pair with another Telegram account? (y/N), de: Mit einem anderen Telegram-Konto verbinden? (j/N)}
trying: {en: Asking it to load a skill and call a tool …, de: Es soll zur Probe einen Skill laden und ein Werkzeug aufrufen …}
trying_long: {en: Sending it a prompt as long as a game's …, de: "Es bekommt einen Prompt, so lang wie im Rollenspiel …"}
open_link:
  en: |
    Open this link on the teenager's phone and press Start. It works once, for a day,
    and the bot answers as soon as Satchel runs:
    {link}
  de: |
    Diesen Link auf dem Handy des Jugendlichen öffnen und auf Start tippen. Er gilt einmal, einen Tag lang,
    und der Bot antwortet, sobald Satchel läuft:
    {link}
bad_token:
  en: ✗ That is no bot token. One has digits, a colon, then letters and digits. Try again, or skip with Enter.
  de: ✗ Das ist kein Bot-Token. Eines hat Ziffern, einen Doppelpunkt, dann Buchstaben und Ziffern. Noch einmal versuchen oder mit Enter überspringen.
bad_url:
  en: ✗ The address has to start with http:// or https://.
  de: ✗ Die Adresse muss mit http:// oder https:// beginnen.
stopped:
  en: Stopped. Your answers so far are saved, and `satchel setup` goes on from there.
  de: Abgebrochen. Die bisherigen Antworten sind gespeichert; mit `satchel setup` geht es weiter.
saved:
  en: Saved in {path}. `satchel` starts it, and `satchel doctor` checks everything.
  de: Gespeichert in {path}. `satchel` startet, und `satchel doctor` prüft alles.
saved_restart:
  en: Saved in {path}. Satchel is running, so restart it to use the changes.
  de: Gespeichert in {path}. Satchel läuft gerade; die Änderungen gelten nach einem Neustart.

# The doctor
part_folder: {en: Data folder, de: Datenordner}
part_skills: {en: Skills, de: Skills}
part_model: {en: Model, de: Modell}
part_fallback: {en: Fallback model, de: Ersatzmodell}
part_voice: {en: Voice notes, de: Sprachnachrichten}
part_process: {en: Satchel itself, de: Satchel selbst}
part_server:
  en: Server {name}
  de: Server {name}
not_set_up: {en: not set up, de: nicht eingerichtet}
all_well: {en: No faults., de: Keine Fehler.}
no_model_yet:
  en: No model is set up, so Satchel cannot chat, and only commands and buttons work. `satchel setup` adds one.
  de: Es ist kein Modell eingerichtet. Satchel kann sich nicht unterhalten, nur Befehle und Knöpfe gehen. `satchel setup` ändert das.
not_well: {en: The lines with ✗ need attention., de: Die Zeilen mit ✗ brauchen Aufmerksamkeit.}
folder_works:
  en: "{path}: written and read back, {gigabytes} GB free."
  de: "{path}: geschrieben und zurückgelesen, {gigabytes} GB frei."
store_damaged:
  en: "{path} is damaged."
  de: "{path} ist beschädigt."
disk_full:
  en: Only {megabytes} MB are free on the disk.
  de: Auf der Platte sind nur noch {megabytes} MB frei.
token_refused:
  en: Telegram does not accept this token. @BotFather shows it again under /mybots.
  de: Telegram nimmt dieses Token nicht an. @BotFather zeigt es unter /mybots noch einmal.
telegram_unreachable:
  en: Telegram cannot be reached. Is this machine online?
  de: Telegram ist nicht erreichbar. Ist dieser Rechner online?
not_paired:
  en: "{name} has no owner yet. Open {link} on the teenager's phone, and start Satchel."
  de: "{name} gehört noch niemandem. {link} auf dem Handy des Jugendlichen öffnen und Satchel starten."
owner_unreachable:
  en: "{name} cannot write to its owner, who has to open the chat and press Start, or unblock it."
  de: "{name} kann dem Besitzer nicht schreiben. Er muss den Chat öffnen und auf Start tippen oder den Bot entsperren."
telegram_works:
  en: "{name} reaches its owner."
  de: "{name} erreicht seinen Besitzer."
model_works:
  en: "{name} called a tool of a skill that it had to load ({seconds} s)."
  de: "{name} hat ein Werkzeug aus einem nachgeladenen Skill aufgerufen ({seconds} s)."
model_reads_all:
  en: It takes a prompt as long as a game's.
  de: Es nimmt einen Prompt an, der so lang ist wie im Rollenspiel.
model_cuts_prompts:
  en: >-
    {name} lost the start of a long prompt, so it would forget parts of chats and games without a word. Give it a context of
    16,384 tokens. For Ollama, set OLLAMA_CONTEXT_LENGTH=16384 where it runs, and restart it.
  de: >-
    {name} hat den Anfang eines langen Prompts verloren und würde Teile von Chats und Spielen stillschweigend vergessen. Es braucht
    einen Kontext von 16.384 Tokens. Bei Ollama: dort OLLAMA_CONTEXT_LENGTH=16384 setzen und neu starten.
model_fails_long_prompt:
  en: "{name} failed on a prompt as long as a game's. It needs a context of 16,384 tokens, and a slow machine a higher timeout_seconds. ({why})"
  de: "{name} ist an einem Prompt in Spiellänge gescheitert. Es braucht 16.384 Tokens Kontext, und ein langsamer Rechner mehr timeout_seconds. ({why})"
model_calls_no_tools:
  en: "{name} answered, but did not call the tool that it was offered. Satchel needs a model with tool calling."
  de: "{name} hat geantwortet, aber kein Werkzeug aufgerufen. Satchel braucht ein Modell, das Tool Calling kann."
voice_works:
  en: "{name} took a recording."
  de: "{name} hat eine Aufnahme angenommen."
server_works:
  en: "tools: {count}."
  de: "Werkzeuge: {count}."
running: {en: "running, with no open problem.", de: "läuft, ohne offenes Problem."}
not_running: {en: not running at the moment., de: läuft gerade nicht.}
