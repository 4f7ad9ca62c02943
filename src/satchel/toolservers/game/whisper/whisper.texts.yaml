about_whisper: {en: A secret action in the game, de: Eine heimliche Aktion im Spiel}
about_privacy: {en: Who sees what, de: Wer was sieht}
about_help: {en: What works here, de: Was hier geht}
about_sos: {en: "Helplines, if it's serious", de: "Hilfe, wenn es ernst ist"}

# In the group
open_chat: {en: 🤫 Whisper, de: 🤫 Flüstern}
in_private:
  en: Tell me in private what you do in secret.
  de: Schreib mir privat, was du heimlich tust.
not_secret:
  en: Oops, everyone here could read that, so it's no secret, and I haven't played it. Write it as an ordinary move, or whisper to me in private.
  de: Ups, das konnten hier alle lesen. Geheim ist es also nicht, und ich habe es nicht gespielt. Schreib es als normalen Zug, oder flüster mir privat etwas zu.
rolled_in_secret:
  en: "🔒 Roll #{number} is hidden. You'll see it when the night ends."
  de: "🔒 Wurf #{number} ist verdeckt. Ihr seht ihn am Ende des Abends."

# In private
hello:
  en: Hi! I'm an AI, not a person, and here I'm only your game master. /privacy says who sees what.
  de: Hi! Ich bin eine KI, kein Mensch, und hier nur deine Spielleitung. /privacy sagt, wer was sieht.
listening:
  en: 🤫 What does **{hero}** do in secret? ({campaign})
  de: 🤫 Was tut **{hero}** heimlich? ({campaign})
how_as_friend: {en: Just write it here., de: Schreib es einfach hier rein.}
how_as_owner:
  en: "Start with /whisper, like this: `/whisper I pocket the key`"
  de: "Fang mit /whisper an, etwa so: `/whisper ich steck den Schlüssel ein`"
hidden_rolls:
  en: If it takes a roll, everyone sees at the night's end who rolled, and for what.
  de: Braucht es einen Wurf, sehen am Ende des Abends alle, wer wofür gewürfelt hat.
go_on_as_owner: {en: _🤫 Go on with_ /whisper, de: _🤫 Weiter mit_ /whisper}
help:
  en: |
    While your group is playing, write here what your character does in secret. Everything else happens in the group.

    /seat – Your link for playing in the browser
    /privacy – Who sees what
    /sos – Helplines, if it's serious
  de: |
    Solange eure Gruppe spielt, kannst du hier schreiben, was deine Figur heimlich tut. Alles andere läuft in der Gruppe.

    /seat – Dein Link zum Spielen im Browser
    /privacy – Wer was sieht
    /sos – Hilfe, wenn es ernst ist
privacy:
  en: |
    What you whisper goes through Telegram to a language model, which may run at an outside company. It is kept on the host's machine for about 90 days, and normally {days} days longer in backups. I don't show it to the host or the group, and it stays out of the book and the page. Whoever runs that machine can still read its disk.

    In the group, the game master knows in one sentence what your character did, and is told to keep it secret. It can slip. Everyone sees a hidden roll and its purpose when the night ends.

    I don't keep what you write between games. If you use /sos, I tell nobody.
  de: |
    Was du flüsterst, geht über Telegram an ein Sprachmodell, das bei einer fremden Firma laufen kann. Es bleibt etwa 90 Tage auf dem Rechner des Gastgebers, in Sicherungen normalerweise {days} Tage länger. Ich zeige es weder dem Gastgeber noch der Gruppe, und es kommt nicht ins Buch oder auf die Seite. Wer den Rechner betreibt, kann aber dessen Speicher lesen.

    In der Gruppe weiß die Spielleitung in einem Satz, was deine Figur getan hat, und soll es für sich behalten. Sie kann sich verplappern. Einen verdeckten Wurf und seinen Zweck sehen am Ende des Abends alle.

    Was du zwischen den Spielen schreibst, speichere ich nicht. Wenn du /sos benutzt, sage ich es niemandem.
erase: {en: Delete my whispers, de: Mein Geflüster löschen}
erased:
  en: Your whispers and my answers are deleted on my side, and the game master no longer knows those secrets. The rolls stay in the protocol.
  de: Dein Geflüster und meine Antworten sind bei mir gelöscht, und die Spielleitung kennt die Geheimnisse nicht mehr. Die Würfe bleiben im Protokoll.
erase_later:
  en: I'm still answering you. Press it again in a moment.
  de: Ich antworte dir gerade noch. Drück gleich noch mal.

# Why not
no_hero:
  en: To whisper you need a character. /join gives you one, where everybody plays.
  de: Zum Flüstern brauchst du eine Figur. Die bekommst du mit /join dort, wo alle spielen.
no_night:
  en: No game is running right now. You can whisper again when the next one starts.
  de: Gerade läuft kein Spiel. Flüstern geht wieder, wenn das nächste anfängt.
sitting_out:
  en: Your character is sitting out, so there's no whispering for now.
  de: Deine Figur setzt gerade aus, deshalb geht Flüstern nicht.
paused:
  en: The scene is stopped. Whisper that again when the game goes on.
  de: Die Szene ist gestoppt. Flüster das noch mal, wenn es weitergeht.
no_model:
  en: I have no language model, so I can't answer whispers. Write to whoever is narrating.
  de: Ich habe kein Sprachmodell und kann auf Geflüster nicht antworten. Schreib der Person, die bei euch erzählt.
enough:
  en: That was {whispers} whispers, which is all for tonight. The game goes on in the open.
  de: Das war {whispers}-mal Flüstern, mehr geht heute nicht. Offen kannst du weiterspielen.
too_long:
  en: That's more than I can take as one move ({chars} characters). Can you make it shorter?
  de: Das ist zu viel für einen Zug ({chars} Zeichen). Geht es kürzer?
too_fast:
  en: That's too much at once, so I'm skipping the rest. Try again in a minute.
  de: Das ist zu viel auf einmal, den Rest lasse ich aus. Probier es in einer Minute noch mal.
words_only:
  en: Here I only read what you type yourself.
  de: Hier lese ich nur, was du selbst tippst.
no_move:
  en: 🤫 I'm here when your character has something secret in mind.
  de: 🤫 Ich bin da, wenn deine Figur etwas Heimliches vorhat.
retry: {en: Try again, de: Noch mal versuchen}
no_answer:
  en: Sorry, I couldn't answer that just now.
  de: Sorry, darauf konnte ich gerade nicht antworten.
budget:
  en: I've used up today's budget for narrating, and can go on after midnight.
  de: Mein Budget fürs Erzählen ist für heute aufgebraucht, nach Mitternacht geht es weiter.
