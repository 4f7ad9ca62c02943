arrived:
  en: Hi! I'm Satchel, an AI that runs role-playing games. Whoever I belong to starts one here with /game@{bot}.
  de: Hi! Ich bin Satchel, eine KI, die Rollenspiele leitet. Die Person, der ich gehöre, startet hier eins mit /game@{bot}.
closed:
  en: I don't take part in this group until you open it with /game@{bot}. For anything else, write to me directly.
  de: In dieser Gruppe mache ich erst mit, wenn du sie mit /game@{bot} öffnest. Für alles andere schreib mir direkt.
hello:
  en: Hi {name}! I'm an AI, not a person. What you play here goes into the group's book; /privacy says who sees what.
  de: Hi {name}! Ich bin eine KI, kein Mensch. Was du hier spielst, kommt ins Buch der Gruppe; /privacy sagt, wer was sieht.
take_a_seat:
  en: "{name}, want to play? /join gives you a character. Until then I, the AI game master, leave your messages alone."
  de: "{name}, willst du mitspielen? Mit /join bekommst du eine Figur. Bis dahin lasse ich, die KI-Spielleitung, deine Nachrichten in Ruhe."
anonymous:
  en: You're writing anonymously, so I can't tell who you are. Switch off "Remain anonymous" in your admin rights, or pick yourself as the sender, and send it again.
  de: Du schreibst anonym, deshalb weiß ich nicht, wer du bist. Schalte in deinen Admin-Rechten „Anonym bleiben“ aus oder wähl dich selbst als Absender, und schick es noch mal.
too_long:
  en: "{name}, that's more than I can take as one move ({limit} characters). Can you make it shorter?"
  de: "{name}, das ist zu viel für einen Zug ({limit} Zeichen). Geht es kürzer?"
too_fast:
  en: Telegram lets me send 20 messages a minute here, and I'm behind. I'm skipping new commands until I've caught up.
  de: Telegram erlaubt mir hier 20 Nachrichten pro Minute, und ich hänge hinterher. Neue Befehle lasse ich aus, bis ich aufgeholt habe.
deaf:
  en: "⚠️ **I can't hear ordinary messages here yet**, because Telegram's privacy mode is on. Make me an admin of this group. Or send /setprivacy to @BotFather, choose Disable, then remove me and add me again."
  de: "⚠️ **Normale Nachrichten höre ich hier noch nicht**, weil Telegrams Privatsphäre-Modus an ist. Macht mich zum Admin dieser Gruppe. Oder schickt /setprivacy an @BotFather, wählt Disable, entfernt mich und fügt mich neu hinzu."
unheard:
  en: If I only react to commands, remove me from the group and add me again, or make me an admin.
  de: Falls ich nur auf Befehle reagiere, entfernt mich aus der Gruppe und fügt mich neu hinzu, oder macht mich zum Admin.
no_model:
  en: I have no language model, so one of you will have to narrate. Dice, sheets and the map work.
  de: Ich habe kein Sprachmodell, erzählen muss also jemand von euch. Würfel, Figuren und Karte funktionieren.
help:
  en: Just write what your character does. Start a message with // and I'll ignore it. I read text only, no photos or voice notes.
  de: Schreibt einfach, was eure Figur tut. Nachrichten mit // am Anfang überlese ich. Ich lese nur Text, keine Fotos oder Sprachnachrichten.
privacy:
  en: |
    While a game is running, what the players write goes to a language model, which may run at an outside company. It is kept, with the rolls and sheets, on the host's machine and in the group's book. Anyone with the table's link can see the map, sheets, rolls and latest scene. Friends whom the host has invited to play in the browser also read your moves.

    I don't keep or pass on messages that start with //, messages from people who haven't joined, or anything written between games. The host's private chat with me doesn't exist here.

    What you /whisper to me in private goes to the model and is kept on the host's machine too, but not in the book or on the page. A hidden roll is shown to everyone when the night ends.
  de: |
    Solange ein Spiel läuft, geht das, was die Mitspielenden schreiben, an ein Sprachmodell, das bei einer fremden Firma laufen kann. Es bleibt mit Würfen und Figuren auf dem Rechner des Gastgebers und im Buch der Gruppe. Wer den Link zum Spieltisch hat, sieht Karte, Figuren, Würfe und die letzte Szene. Wen der Gastgeber zum Spielen im Browser eingeladen hat, liest auch eure Züge.

    Nachrichten mit // am Anfang, von Leuten ohne Figur oder zwischen den Spielen speichere ich nicht und gebe sie nicht weiter. Den privaten Chat des Gastgebers mit mir gibt es hier nicht.

    Was ihr mir mit /whisper privat schreibt, geht auch ans Modell und bleibt auf dem Rechner des Gastgebers, kommt aber nicht ins Buch und nicht auf die Seite. Einen verdeckten Wurf sehen am Ende des Abends alle.
about_whisper:
  en: Do something that the others don't see
  de: Etwas tun, das die anderen nicht sehen
about_privacy:
  en: Who sees what
  de: Wer was sieht
about_help:
  en: How to play
  de: So wird gespielt
about_sos:
  en: Helplines, if it's serious
  de: Hilfe, wenn es ernst ist
stop:
  en: ⏸ Stop
  de: ⏸ Stopp
skip:
  en: ⏭ Skip scene
  de: ⏭ Szene überspringen
take_a_break:
  en: ☕ _You've been playing for a good while. Time for a short break?_
  de: ☕ _Ihr spielt schon eine ganze Weile. Zeit für eine kurze Pause?_
not_changed:
  en: One change didn't go through. What /sheet and /map show is what counts.
  de: Eine Änderung ging nicht durch. Es gilt, was /sheet und /map zeigen.
retry:
  en: Try again
  de: Noch mal versuchen
no_answer:
  en: My language model isn't answering, so the story has to wait. Dice, sheets, the map and /sos still work.
  de: Mein Sprachmodell antwortet nicht, die Geschichte muss also warten. Würfel, Figuren, Karte und /sos gehen weiter.
lost:
  en: Sorry, I lost the thread there.
  de: Sorry, da habe ich den Faden verloren.
budget:
  en: I've used up today's budget for narrating, and can go on after midnight. Dice, sheets, the map and /sos still work.
  de: Mein Budget fürs Erzählen ist für heute aufgebraucht, nach Mitternacht geht es weiter. Würfel, Figuren, Karte und /sos gehen noch.
broke:
  en: Sorry, something went wrong on my side.
  de: Sorry, da ist bei mir etwas schiefgegangen.
at_the_table:
  en: A word outside the game. If that was about you and not your character, you don't have to deal with it alone.
  de: Kurz außerhalb des Spiels. Falls es da um dich ging und nicht um deine Figur, musst du da nicht allein durch.
  override_in: safety
not_in_the_book:
  en: _What is written here in the next few hours stays out of the book._
  de: _Was hier in den nächsten Stunden geschrieben wird, kommt nicht ins Buch._
  override_in: safety
only_a_game:
  en: That was only my character
  de: Das war nur meine Figur
  override_in: safety
play_on:
  en: Good to know. The story goes into the book as usual; just put that move in other words.
  de: Gut zu wissen. Die Geschichte kommt wie immer ins Buch; schreib den Zug einfach noch mal mit anderen Worten.
  override_in: safety
