terminal_hello:
  en: Write to Satchel. To press a button, type what is in its [brackets]. /help lists the commands, Ctrl-D leaves.
  de: Schreib Satchel. Für einen Knopf tippst du, was in seinen [Klammern] steht. /help zeigt die Befehle, Strg-D beendet.

# The way into the app
app_alone:
  en: There is no bot token, so Satchel runs with the app alone. `satchel app` prints a sign-in link.
  de: Ohne Bot-Token läuft Satchel nur mit der App. `satchel app` zeigt einen Link zum Anmelden.
link_on_request:
  en: "`satchel app` prints a link that signs a browser in to the app."
  de: "`satchel app` zeigt einen Link, der einen Browser in der App anmeldet."
scan_link:
  en: |
    Scan this with the teenager's phone, or open the link there. It signs one device in to the app,
    once and within {minutes} minutes. Whoever opens it can read the whole chat.
  de: |
    Mit dem Handy des Jugendlichen scannen oder den Link dort öffnen. Er meldet ein Gerät in der App an,
    einmal und innerhalb von {minutes} Minuten. Wer ihn öffnet, kann den ganzen Chat lesen.
open_link_here:
  en: |
    Open the app in a browser on this computer. The link works once, for {minutes} minutes.
    A phone needs an address, which `satchel setup` adds; then there is a QR code too.
  de: |
    Die App öffnet sich in einem Browser auf diesem Rechner. Der Link gilt einmal, {minutes} Minuten lang.
    Ein Handy braucht eine Adresse, die `satchel setup` anlegt; dann gibt es auch einen QR-Code.
start_first:
  en: Satchel is not running at the moment. The link opens once it does.
  de: Satchel läuft gerade nicht. Der Link öffnet sich, sobald es läuft.
app_not_served:
  en: Satchel runs, but the app does not answer at {local}. `satchel doctor` may say why. `satchel chat` runs without the app.
  de: Satchel läuft, aber die App antwortet nicht unter {local}. `satchel doctor` sagt vielleicht, warum. `satchel chat` läuft ohne die App.
chat_goes_on: {en: The chat here works all the same., de: Der Chat hier geht trotzdem.}

# The public address
step_address:
  en: |
    An address for phones (without one, the app and the game table open on this computer only)
  de: |
    Eine Adresse für Handys (ohne öffnen sich App und Spieltisch nur auf diesem Rechner)
address_now:
  en: "Now: {address}"
  de: "Zurzeit: {address}"
way_funnel:
  en: "Tailscale Funnel: his phone and his friends reach it. Needs a Tailscale account."
  de: "Tailscale Funnel: Sein Handy und seine Freunde erreichen es. Braucht ein Tailscale-Konto."
way_serve:
  en: "Tailscale Serve: only devices in your own Tailscale network reach it, so his friends do not."
  de: "Tailscale Serve: Nur Geräte im eigenen Tailscale-Netz erreichen es, seine Freunde also nicht."
way_caddy:
  en: "Caddy: his phone and his friends reach it. Needs a domain name, and ports opened in the router."
  de: "Caddy: Sein Handy und seine Freunde erreichen es. Braucht einen Domainnamen und Portfreigaben im Router."
way_own: {en: An address that already leads here, de: "Eine Adresse, die schon hierher führt"}
tailscale_steps:
  en: |
    Install Tailscale (https://tailscale.com/download, version 1.52 or newer). Then, in a second terminal:

      sudo tailscale up
      sudo tailscale {mode} --bg {local}

    Each may print a link at which you sign in or allow it. The second ends with an address like https://NAME.ts.net.
    For a second child on this computer, put --https=8443 after --bg, or it takes the first one's address.
  de: |
    Tailscale installieren (https://tailscale.com/download, ab Version 1.52). Dann in einem zweiten Terminal:

      sudo tailscale up
      sudo tailscale {mode} --bg {local}

    Beide zeigen vielleicht einen Link zum Anmelden oder Erlauben. Am Ende steht eine Adresse wie https://NAME.ts.net.
    Für ein zweites Kind auf diesem Rechner gehört --https=8443 hinter --bg, sonst bekommt es die Adresse des ersten.
after_funnel:
  en: This computer is inside your Tailscale network. Only a phone without Tailscale shows that friends get in too.
  de: Dieser Rechner ist im eigenen Tailscale-Netz. Dass auch Freunde hineinkommen, zeigt erst ein Handy ohne Tailscale.
after_serve:
  en: His phone needs the Tailscale app, switched on and signed in to the same network.
  de: Sein Handy braucht die Tailscale-App, eingeschaltet und im selben Netz angemeldet.
caddy_steps:
  en: |
    Written: {file}
    Point the name {name} at your internet connection, and have the router forward ports 80 and {outside}
    to this computer. Then, in a second terminal:

    {commands}
  de: |
    Geschrieben: {file}
    Der Name {name} muss auf den eigenen Internetanschluss zeigen, und der Router muss die Ports 80 und {outside}
    an diesen Rechner weiterleiten. Dann in einem zweiten Terminal:

    {commands}
ask_address: {en: The address, de: Die Adresse}
ask_domain: {en: "The address, such as tim.example.org", de: "Die Adresse, etwa tim.example.org"}
ask_done: {en: Press Enter when that is done, de: "Enter drücken, wenn das erledigt ist"}
bad_address:
  en: ✗ That is no address. Expected a name such as tim.example.org or example.org/tim.
  de: ✗ Das ist keine Adresse. Erwartet wird ein Name wie tim.example.org oder example.org/tim.
needs_https:
  en: ✗ This way gives an address with https://. Leave out the http://.
  de: ✗ Auf diesem Weg beginnt die Adresse mit https://. Bitte das http:// weglassen.
trying_address: {en: Fetching the address …, de: Die Adresse wird abgerufen …}
check_again: {en: Check again, de: Noch einmal prüfen}
other_address: {en: Take another way or address, de: Einen anderen Weg oder eine andere Adresse nehmen}
keep_unproven: {en: Save it although it is not proven, de: Ohne Nachweis speichern}
address_works:
  en: "{address} leads to this Satchel, and streams get through."
  de: "{address} führt zu diesem Satchel, und Streams kommen durch."
address_is_plain:
  en: It is not encrypted, so it is for your home network only, and without notifications, voice notes or installing.
  de: Sie ist unverschlüsselt, also nur fürs Heimnetz, und ohne Mitteilungen, Sprachnachrichten und Installieren.
port_taken:
  en: The app cannot be served, because another program is using port {port}. End that, or set another `web.port` in config.yaml.
  de: Die App geht nicht, weil ein anderes Programm Port {port} belegt. Es beenden oder in config.yaml einen anderen `web.port` eintragen.
cannot_listen:
  en: The app cannot be served at {local}. Check `web.host` and `web.port` in config.yaml.
  de: Die App geht nicht unter {local}. Bitte `web.host` und `web.port` in config.yaml prüfen.
name_not_found:
  en: The name {name} was not found. Check its spelling and its DNS entry, or that Tailscale is up. A new name can take ten minutes.
  de: Der Name {name} wurde nicht gefunden. Bitte Schreibweise und DNS-Eintrag prüfen, oder ob Tailscale läuft. Ein neuer Name kann zehn Minuten brauchen.
not_encrypted:
  en: "{address} is plain http beyond your home, so others could read the chat and take over the sign-in. Use https://."
  de: "{address} ist unverschlüsseltes http außerhalb des Heimnetzes; andere könnten mitlesen und die Anmeldung übernehmen. Bitte https:// nehmen."
no_connection:
  en: >-
    Nothing answers at {address}. Is Caddy or Tailscale running, and does the router forward the port? Some routers
    cannot reach their own address from inside; a phone on mobile data shows whether it is only that.
  de: >-
    Unter {address} antwortet nichts. Läuft Caddy oder Tailscale, und leitet der Router den Port weiter? Manche Router
    erreichen die eigene Adresse nicht von innen; ein Handy mit mobilen Daten zeigt, ob es nur daran liegt.
bad_certificate:
  en: "The certificate of {address} is not valid, so a phone would refuse it ({why})."
  de: "Das Zertifikat von {address} ist ungültig, ein Handy würde es ablehnen ({why})."
no_certificate:
  en: "{address} answers without a certificate for this name. Caddy may still be fetching one; `journalctl -u caddy` says what it lacks."
  de: "{address} antwortet ohne Zertifikat für diesen Namen. Vielleicht holt Caddy es noch; `journalctl -u caddy` sagt, was fehlt."
another_server:
  en: "{address} leads to another server (HTTP {status}), and not to this Satchel. It has to lead to {local}."
  de: "{address} führt zu einem anderen Server (HTTP {status}) und nicht zu diesem Satchel. Das Ziel muss {local} sein."
another_satchel:
  en: "{address} leads to another Satchel, perhaps another child's. It has to lead to {local}."
  de: "{address} führt zu einem anderen Satchel, vielleicht dem eines anderen Kindes. Das Ziel muss {local} sein."
proxy_misses:
  en: A proxy answers at {address}, but does not get through to Satchel (HTTP {status}). It has to lead to {local}.
  de: Unter {address} antwortet ein Proxy, der aber nicht zu Satchel durchkommt (HTTP {status}). Das Ziel muss {local} sein.
path_not_stripped:
  en: "{address} leads here, but with a path that Satchel does not know. The proxy has to remove the address's path; in Caddy, `handle_path` does."
  de: "{address} führt hierher, aber mit einem Pfad, den Satchel nicht kennt. Der Proxy muss den Pfad der Adresse entfernen; in Caddy tut das `handle_path`."
stream_buffered:
  en: "{address} leads here, but the proxy holds the event stream back, so replies would not show. Switch off its buffering and compression."
  de: "{address} führt hierher, aber der Proxy hält den Ereignis-Stream zurück, sodass Antworten nicht erscheinen. Bitte dort Puffern und Komprimieren abschalten."
stream_refused:
  en: "{address} leads here, but the event stream was refused (HTTP {status}), so replies would not show."
  de: "{address} führt hierher, aber der Ereignis-Stream wurde abgelehnt (HTTP {status}), sodass Antworten nicht erscheinen."
address_refused:
  en: "{address} leads here, but the running Satchel does not accept it. Restart Satchel. If that does not help, the proxy changes the Host header."
  de: "{address} führt hierher, aber das laufende Satchel nimmt die Adresse nicht an. Bitte Satchel neu starten. Hilft das nicht, ändert der Proxy den Host-Header."

# Set-up
how_to_skip:
  en: Enter alone skips a step and keeps what is set. `satchel setup` brings you back here.
  de: Enter allein überspringt einen Schritt und behält, was eingestellt ist. `satchel setup` führt wieder hierher.
step_telegram:
  en: |
    Telegram (optional; without it, Satchel chats in its own app in the browser)
      a. In Telegram, open https://t.me/BotFather and send /newbot
      b. Give the bot a name, then a username that ends in "bot"
      c. Copy the token from the answer and paste it here; it stays invisible
  de: |
    Telegram (optional; ohne schreibt Satchel in seiner eigenen App im Browser)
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
part_address: {en: Public address, de: Öffentliche Adresse}
app_in_use:
  en: "devices signed in: {count}."
  de: "angemeldete Geräte: {count}."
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
