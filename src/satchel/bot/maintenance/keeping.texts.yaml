failed:
  en: I couldn't make my backup. Nothing is lost, and I'll try again every hour. If this keeps up, tell whoever set me up.
  de: Ich konnte mein Backup nicht machen. Es ist nichts verloren, und ich versuche es jede Stunde wieder. Wenn das so bleibt, sag es der Person, die mich eingerichtet hat.
failed_over: {en: My backups are working again., de: Meine Backups klappen wieder.}
restored:
  en: I've been restored from my backup of {time}, so I don't know what happened after that. If you're missing an answer or a reminder, just tell me again.
  de: Ich wurde aus meinem Backup von {time} wiederhergestellt und weiß deshalb nicht, was danach war. Wenn dir eine Antwort oder Erinnerung fehlt, schreib es mir einfach noch mal.
restored_reminders:
  en: "Due since then, in case it didn't reach you: {reminders}"
  de: "Seitdem fällig, falls es dich nicht erreicht hat: {reminders}"

# Sent without the outbox, as plain text
full:
  en: I can't save anything right now, most likely because my disk is full. Until that's fixed I can't answer or remind you. Please tell whoever set me up. Telegram keeps your messages for me for a day.
  de: Ich kann gerade nichts speichern, wahrscheinlich ist meine Platte voll. Bis das behoben ist, kann ich weder antworten noch dich erinnern. Sag das bitte der Person, die mich eingerichtet hat. Telegram hebt deine Nachrichten einen Tag lang für mich auf.
full_over: {en: I can save things again and am catching up., de: Ich kann wieder speichern und hole alles nach.}
damaged:
  en: The file I keep everything in is damaged, so I've stopped. No answers or reminders for now. Please tell whoever set me up, so they can bring me back from a backup.
  de: Die Datei, in der ich alles speichere, ist beschädigt, deshalb habe ich angehalten. Antworten und Erinnerungen gibt es erst mal nicht. Sag das bitte der Person, die mich eingerichtet hat, damit sie mich aus einem Backup zurückholt.

# The doctor
folder_unusable:
  en: "{folder} cannot be written ({cause})."
  de: "In {folder} lässt sich nicht schreiben ({cause})."
last_failed:
  en: The last backup failed. `satchel backup` tries again and names the cause.
  de: Das letzte Backup ist fehlgeschlagen. `satchel backup` versucht es noch einmal und nennt den Grund.
all_gone:
  en: "{folder} holds no backup, though one was made. `satchel backup` makes a new one."
  de: In {folder} liegt kein Backup, obwohl eines gemacht wurde. `satchel backup` macht ein neues.
none_yet:
  en: None yet. The first goes into {folder} at night.
  de: Noch keines. Das erste kommt nachts nach {folder}.
newest_is_whole:
  en: "The newest, of {time}, reads back whole: {path}"
  de: "Das neueste, von {time}, lässt sich vollständig lesen: {path}"
