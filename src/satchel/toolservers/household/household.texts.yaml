letter:
  en: ✉️ **Message from {sender}** · {topic}
  de: ✉️ **Nachricht von {sender}** · {topic}
written:
  en: Written {when}
  de: Geschrieben {when}
accepted:
  en: Accepted. Whether and when it arrives is not reported.
  de: Angenommen. Ob und wann die Nachricht ankommt, wird nicht gemeldet.
not_allowed:
  en: Refused. No profile under household.senders lists this topic for this sender.
  de: Abgelehnt. Kein Profil unter household.senders nennt dieses Thema für diesen Absender.
bad_length:
  en: Refused. Expected a text of 1 to {limit} characters.
  de: Abgelehnt. Der Text muss 1 bis {limit} Zeichen lang sein.
not_utf8:
  en: Refused. The text is not UTF-8.
  de: Abgelehnt. Der Text ist kein UTF-8.
too_many:
  en: Refused. A sender may leave {limit} messages in 24 hours.
  de: Abgelehnt. Ein Absender darf in 24 Stunden {limit} Nachrichten hinterlassen.
not_stored:
  en: The message could not be stored ({cause}). Try again later.
  de: Die Nachricht ließ sich nicht speichern ({cause}). Bitte später noch einmal versuchen.
no_answer:
  en: I can't get an answer from “{name}” right now.
  de: Von „{name}“ bekomme ich gerade keine Antwort.
down:
  en: I can't look things up in “{name}” right now. {why} I'll keep trying, and tell you when it's back.
  de: Bei „{name}“ kann ich gerade nichts nachschauen. {why} Ich versuche es weiter und sage Bescheid, wenn es wieder geht.
back:
  en: The trouble with “{name}” is over.
  de: Das Problem mit „{name}“ hat sich erledigt.
silent:
  en: It doesn't answer.
  de: Es kommt keine Antwort.
ended:
  en: Its program stopped.
  de: Das Programm hat sich beendet.
no_program:
  en: Its program is missing or can't be started.
  de: Das Programm fehlt oder lässt sich nicht starten.
key_refused:
  en: It doesn't accept my key.
  de: Mein Schlüssel wird nicht angenommen.
too_large:
  en: Its answer was too large.
  de: Die Antwort war zu groß.
unfit:
  en: I'm leaving out part of “{name}”. Please show this to whoever set it up. {faults}
  de: Einen Teil von „{name}“ lasse ich weg. Zeig das bitte der Person, die es eingerichtet hat. {faults}
fit:
  en: The set-up of “{name}” is fine now.
  de: Die Einrichtung von „{name}“ passt jetzt.
tool_missing:
  en: The server has no tool “{tool}”.
  de: Der Server hat kein Werkzeug „{tool}“.
name_too_long:
  en: The name “{tool}” is too long together with the server's.
  de: Der Name „{tool}“ ist zusammen mit dem des Servers zu lang.
schema_unusable:
  en: The schema of “{tool}” is too large or malformed.
  de: Das Schema von „{tool}“ ist zu groß oder fehlerhaft.
pin_unknown:
  en: The tool “{tool}” has no argument “{argument}” to pin.
  de: Das Werkzeug „{tool}“ hat kein Argument „{argument}“, das sich festlegen ließe.
pin_unfit:
  en: The value pinned for “{argument}” doesn't fit the tool “{tool}”.
  de: Der für „{argument}“ festgelegte Wert passt nicht zum Werkzeug „{tool}“.
no_tools:
  en: No tool is listed under `tools`, so it is not used.
  de: Unter `tools` steht kein Werkzeug, also wird er nicht benutzt.
no_pins:
  en: nothing pinned
  de: nichts festgelegt
works:
  en: It answers. Tools, with their pinned arguments, are {tools}.
  de: Antwortet. Die Werkzeuge, mit ihren festgelegten Argumenten, sind {tools}.
privacy_household:
  en: "• Your family's own services ({host}): what I look up there for you."
  de: "• Die eigenen Dienste deiner Familie ({host}): was ich dort für dich nachschaue."
  override_in: bot
