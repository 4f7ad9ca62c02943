about_memory:
  en: What I remember about you
  de: Was ich über dich weiß
about_remember:
  en: Remember something, like /remember I play handball
  de: Etwas merken, zum Beispiel /remember Ich spiele Handball
about_correct:
  en: Pick something in /memory, then /correct and what is right
  de: Etwas in /memory auswählen, dann /correct und was stimmt

remembered: {en: "🧠 Remembered: {text}", de: "🧠 Gemerkt: {text}"}
known: {en: "🧠 I already know that: {text}", de: "🧠 Das weiß ich schon: {text}"}
corrected: {en: "✏️ Corrected: {text}", de: "✏️ Korrigiert: {text}"}
was_before: {en: "In the past now: {text}", de: "Das war früher: {text}"}
was_wrong: {en: "Instead of: {text}", de: "Statt: {text}"}
noted: {en: Noted., de: Notiert.}
undo: {en: Undo, de: Rückgängig}
undone: {en: "Okay, I took that back.", de: "Okay, das habe ich zurückgenommen."}
holds_again: {en: "This holds again: {text}", de: "Es gilt wieder: {text}"}

overview:
  en: "🧠 **What I remember about you**\nPick a topic. You can correct or delete anything."
  de: "🧠 **Was ich über dich weiß**\nWähl ein Thema. Du kannst alles korrigieren oder löschen."
nothing_yet:
  en: I haven't remembered anything yet. Try /remember I play handball
  de: Ich habe mir noch nichts gemerkt. Probier mal /remember Ich spiele Handball
domain_personal: {en: About you, de: Über dich}
domain_people: {en: People, de: Leute}
domain_school: {en: School, de: Schule}
domain_hobbies: {en: Hobbies, de: Hobbys}
pick: {en: Tap a number to correct or forget it., de: "Tipp auf eine Nummer, um etwas zu korrigieren oder zu löschen."}
past: {en: (in the past), de: (früher)}
newer: {en: ‹ Newer, de: ‹ Neuere}
older: {en: Older ›, de: Ältere ›}
all_domains: {en: All topics, de: Alle Themen}
back: {en: ‹ Back, de: ‹ Zurück}
correct: {en: ✏️ Correct, de: ✏️ Korrigieren}
forget: {en: 🗑 Forget, de: 🗑 Vergessen}
export: {en: 📄 Everything as a file, de: 📄 Alles als Datei}
source_told: {en: You told me, de: Von dir gesagt}
source_drawn: {en: From our chat, de: Aus unserem Chat}
source_imported: {en: From a file, de: Aus einer Datei}
exported: {en: "Here is everything I remember, one memory a line.", de: "Hier ist alles, was ich weiß, eine Erinnerung pro Zeile."}
export_too_large:
  en: That is too much for one Telegram file. On my computer, `satchel memory export` gives you everything.
  de: Das ist zu viel für eine Telegram-Datei. Auf meinem Rechner bekommst du alles mit `satchel memory export`.
ask_correction:
  en: "✏️ I have: {text}\n\nWhat is right? Send /correct and the whole sentence."
  de: "✏️ Ich habe: {text}\n\nWas stimmt? Schick /correct und den ganzen Satz."
pick_first:
  en: First pick in /memory what I should correct.
  de: Wähl zuerst in /memory aus, was ich korrigieren soll.

ask_to_forget:
  en: "**Forget this for good?**\n{text}\n\nMy copy of the messages it came from goes too. This can't be undone."
  de: "**Für immer vergessen?**\n{text}\n\nMeine Kopie der Nachrichten dazu lösche ich mit. Das lässt sich nicht rückgängig machen."
these_messages: {en: "These are the messages:", de: "Um diese Nachrichten geht es:"}
forget_yes: {en: "🗑 Yes, forget it", de: "🗑 Ja, vergessen"}
forget_no: {en: Keep it, de: Behalten}
forgotten:
  en: >-
    🗑 Forgotten, along with my copy of the messages it came from. My backups still hold it until newer ones
    replace them, normally within {days} days. What you see in Telegram stays until you delete it.
  de: >-
    🗑 Vergessen, samt meiner Kopie der Nachrichten dazu. In meinen Backups steht es noch, bis neue sie ersetzen,
    normalerweise höchstens {days} Tage. Was du in Telegram siehst, bleibt, bis du es löschst.
not_checked:
  en: I couldn't check whether the same words are in a reminder, homework, an appointment or a lesson.
  de: Ob dieselben Worte noch in einer Erinnerung, Hausaufgabe, einem Termin oder einer Lektion stehen, konnte ich nicht prüfen.
gone: {en: I don't have that memory any more., de: Diese Erinnerung habe ich nicht mehr.}

not_now:
  en: I'm not keeping anything just now, so that you can talk freely. If you'd still like me to remember it, tell me again tomorrow.
  de: Gerade merke ich mir nichts, damit du frei reden kannst. Wenn ich es mir trotzdem merken soll, sag es mir morgen noch mal.
not_saved:
  en: "I couldn't save that: {cause}. Please tell me again later."
  de: "Das konnte ich nicht speichern: {cause}. Sag es mir bitte später noch mal."
not_read:
  en: "I can't get at my memories right now: {cause}."
  de: "Ich komme gerade nicht an meine Erinnerungen: {cause}."
not_changed:
  en: "That didn't work: {cause}. Please try again later."
  de: "Das hat nicht geklappt: {cause}. Versuch es bitte später noch mal."
not_forgotten_yet:
  en: "It isn't fully forgotten yet: {cause}. I'll keep trying."
  de: "Es ist noch nicht ganz vergessen: {cause}. Ich versuche es weiter."
problem:
  en: "⚠️ I can't remember or look up anything right now: {cause}. We can still chat, and I'll tell you when it's back."
  de: "⚠️ Ich kann mir gerade nichts merken und nichts nachschauen: {cause}. Chatten geht trotzdem. Ich sage Bescheid, wenn es wieder läuft."
problem_over: {en: ✅ My memory works again., de: ✅ Mein Gedächtnis läuft wieder.}
store_busy: {en: another program is using my database, de: Ein anderes Programm benutzt meine Datenbank}
store_full: {en: my disk is full, de: Meine Festplatte ist voll}
store_broken: {en: my database isn't working, de: Meine Datenbank funktioniert nicht}
not_read_back: {en: the change wasn't there when I checked, de: Beim Nachprüfen war die Änderung nicht da}
chat_not_erased: {en: I couldn't delete the messages, de: Ich konnte die Nachrichten nicht löschen}
neo4j_down: {en: my memory server (Neo4j) isn't answering, de: Mein Gedächtnis-Server (Neo4j) antwortet nicht}
neo4j_login: {en: my memory server (Neo4j) doesn't accept the password, de: Mein Gedächtnis-Server (Neo4j) nimmt das Passwort nicht an}
neo4j_refused: {en: my memory server (Neo4j) refused, de: Mein Gedächtnis-Server (Neo4j) hat abgelehnt}

check: {en: "Memories in {store}: {count}.", de: "Erinnerungen in {store}: {count}."}
privacy_memory:
  en: "• The database for my memory ({host}): all that I remember about you."
  de: "• Die Datenbank für mein Gedächtnis ({host}): alles, was ich mir über dich merke."
  override_in: bot
