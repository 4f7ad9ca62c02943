# /app
about_app: {en: Satchel as an app in your browser, de: Satchel als App im Browser}
link:
  en: "This link signs one device in to the app. It works once, for {minutes} minutes. Don't pass it on: whoever opens it is in as you.\n{link}"
  de: "Mit diesem Link meldest du ein Gerät in der App an. Er geht einmal und gilt {minutes} Minuten. Gib ihn nicht weiter: Wer ihn öffnet, ist als du drin.\n{link}"
only_here:
  en: It only opens on the computer that I run on, not on your phone. For that, whoever set me up can add an address with `satchel setup`.
  de: Er öffnet sich nur auf dem Rechner, auf dem ich laufe, nicht auf deinem Handy. Dafür kann, wer mich eingerichtet hat, mit `satchel setup` eine Adresse anlegen.
link_for_model:
  en: He was shown the answer to /app, which you may not read.
  de: Er hat die Antwort auf /app gesehen, die du nicht lesen darfst.
not_served:
  en: The app isn't running right now, so I have no link for you. /status may say why.
  de: Die App läuft gerade nicht, deshalb habe ich keinen Link für dich. /status sagt vielleicht, warum.
not_in_this_run:
  en: The app isn't running in this chat. It comes with `satchel run`.
  de: In diesem Chat läuft die App nicht. Sie startet mit `satchel run`.

# Devices
devices: {en: "Signed in:", de: "Angemeldet:"}
device:
  en: "{number}. {name}, last used {time}"
  de: "{number}. {name}, zuletzt {time}"
some_browser: {en: Browser, de: Browser}
new_device:
  en: "A device has just signed in to the app: {name}. If that wasn't you, sign it out."
  de: "Gerade hat sich ein Gerät in der App angemeldet: {name}. Wenn du das nicht warst, melde es ab."
sign_out: {en: "Sign out {name}", de: "{name} abmelden"}
signed_out_now: {en: "Signed out: {name}.", de: "Abgemeldet: {name}."}
still_in_telegram:
  en: Whoever is in your Telegram account can open the app again. If that isn't only you, end the other sessions in Telegram, under Settings → Devices.
  de: Wer in deinem Telegram-Konto ist, kann die App wieder öffnen. Wenn das nicht nur du bist, beende in Telegram unter Einstellungen → Geräte die anderen Sitzungen.
signed_out_before: {en: That device is signed out already., de: Das Gerät ist schon abgemeldet.}
signed_out_by_restore:
  en: The app's devices are signed out. /app gives a new link.
  de: Die Geräte der App sind abgemeldet. Mit /app gibt es einen neuen Link.

# What a route refuses with
signed_out:
  en: This device isn't signed in. Send me /app for a link.
  de: Dieses Gerät ist nicht angemeldet. Schick mir /app, dann bekommst du einen Link.
link_used_up:
  en: This link has been used or has run out. Send me /app for a new one.
  de: Dieser Link ist schon benutzt oder abgelaufen. Schick mir /app, dann bekommst du einen neuen.
wrong_address:
  en: The app doesn't open from this address. Use the link from /app.
  de: Über diese Adresse geht die App nicht. Nimm den Link von /app.
too_fast:
  en: That was a lot at once. Try again in a minute.
  de: Das war viel auf einmal. Probier es in einer Minute noch mal.
too_big:
  en: That's too big for me. A file can have 20 MB, and a message 16,000 characters.
  de: Das ist mir zu groß. Eine Datei darf 20 MB haben, eine Nachricht 16.000 Zeichen.
not_understood:
  en: I couldn't read that. Reload the page and try again.
  de: Das konnte ich nicht lesen. Lade die Seite neu und probier es noch mal.
cut_off:
  en: That didn't get through. Try again.
  de: Das ist nicht durchgekommen. Probier es noch mal.
cannot_store:
  en: I can't store anything right now, probably because my disk is full. Please tell whoever set me up.
  de: Ich kann gerade nichts speichern, wahrscheinlich ist meine Festplatte voll. Sag bitte der Person Bescheid, die mich eingerichtet hat.
tool_failed: {en: "{cause}", de: "{cause}"}
homework_gone: {en: That homework isn't on your list any more., de: Die Hausaufgabe steht nicht mehr auf deiner Liste.}
push_unknown_service:
  en: I don't know this browser's service for notifications. They work with Chrome, Firefox, Safari and Edge.
  de: Den Dienst, über den dieser Browser benachrichtigt, kenne ich nicht. Mit Chrome, Firefox, Safari und Edge geht es.
push_not_taken:
  en: My test notification didn't get through, so they aren't on. Try again later.
  de: Meine Test-Benachrichtigung ist nicht durchgekommen, deshalb sind sie nicht an. Probier es später noch mal.
mini_app_not_his:
  en: This app is private, and Telegram hasn't confirmed that it's yours.
  de: Diese App ist privat, und Telegram hat nicht bestätigt, dass sie dir gehört.
mini_app_stale:
  en: Close this window and open it again. If that doesn't help, send me /app for a link.
  de: Schließ dieses Fenster und öffne es neu. Wenn das nicht hilft, schick mir /app, dann bekommst du einen Link.
file_gone: {en: I don't have that file any more., de: Die Datei habe ich nicht mehr.}
file_empty: {en: That file is empty., de: Die Datei ist leer.}
no_photo:
  en: I can't open that picture. Send it as a JPEG or PNG, or take a screenshot of it.
  de: Das Bild kann ich nicht öffnen. Schick es als JPEG oder PNG, oder mach einen Screenshot davon.
