about_files:
  en: New in the school cloud, or /files and a name
  de: Neues in der Schulcloud, oder /files und ein Name

cloud: {en: School cloud, de: Schulcloud}
browse: {en: 📁 All folders, de: 📁 Alle Ordner}
up: {en: ⬆️ Back, de: ⬆️ Zurück}
more: {en: More, de: Weiter}

newest:
  en: "**Newest in the school cloud** · tap a file to get it"
  de: "**Das Neueste in der Schulcloud** · tipp eine Datei an, dann kommt sie"
no_files: {en: I found no files there., de: Ich habe dort keine Dateien gefunden.}
found:
  en: "**In the school cloud** · “{words}”"
  de: "**In der Schulcloud** · „{words}“"
nothing_found:
  en: I found no file or folder with “{words}” in its name.
  de: Ich habe keine Datei und keinen Ordner mit „{words}“ im Namen gefunden.
newest_of:
  en: These are the newest {shown} of {total}.
  de: Das sind die neuesten {shown} von {total}.
cut_short:
  en: I couldn't get through every folder, so there may be more. Name a folder and I'll look there.
  de: Ich bin nicht durch alle Ordner gekommen, es kann also mehr geben. Nenn mir einen Ordner, dann suche ich dort.
partly:
  en: ⚠️ Some files are missing here. {cause}
  de: ⚠️ Hier fehlt ein Teil der Dateien. {cause}
tap: {en: Tap what you need., de: "Tipp an, was du brauchst."}
some_of:
  en: "{first} to {last} of {total}"
  de: "{first} bis {last} von {total}"
empty_folder: {en: This folder is empty., de: Dieser Ordner ist leer.}
origin:
  en: 📄 {name} · {folder}
  de: 📄 {name} · {folder}
page:
  en: 📄 {name}, page {page} of {total}
  de: 📄 {name}, Seite {page} von {total}
page_part:
  en: 📄 {name}, part of page {page} of {total}
  de: 📄 {name}, Teil von Seite {page} von {total}
pages:
  en: 📄 {name}, pages {first}–{last} of {total}
  de: 📄 {name}, Seiten {first}–{last} von {total}
unseen:
  en: I can't read scans or pictures (page {pages}). Type out the part you need.
  de: Scans und Bilder kann ich nicht lesen (Seite {pages}). Tipp die Stelle ab, die du brauchst.

blind:
  en: “{name}” is a scan or a picture, and I can't read those. Type out the part you need.
  de: „{name}“ ist ein Scan oder Bild, und die kann ich nicht lesen. Tipp die Stelle ab, die du brauchst.
too_large:
  en: “{name}” is larger than {limit} MB, which is my limit. You can open it in the cloud itself.
  de: „{name}“ ist größer als {limit} MB, mehr schaffe ich nicht. Du kannst die Datei direkt in der Cloud öffnen.
empty_file:
  en: “{name}” is empty, so there is nothing to send.
  de: „{name}“ ist leer, da gibt es nichts zu schicken.
incomplete:
  en: “{name}” didn't arrive in one piece.
  de: „{name}“ ist nicht vollständig angekommen.
not_received:
  en: I don't have that file. Please send it again.
  de: Diese Datei habe ich nicht. Schick sie bitte noch mal.
no_cloud:
  en: The school cloud isn't set up, but you can send me the file here.
  de: Die Schulcloud ist nicht eingerichtet, aber du kannst mir die Datei hier schicken.
outside:
  en: That path isn't inside the school cloud.
  de: Dieser Pfad liegt nicht in der Schulcloud.
missing:
  en: I can't find “{path}” in the school cloud.
  de: „{path}“ finde ich in der Schulcloud nicht.
no_root:
  en: The school cloud has no folder at the address I was given. `satchel setup` can change it.
  de: Unter der eingerichteten Adresse hat die Schulcloud keinen Ordner. Mit `satchel setup` lässt sie sich ändern.
forbidden:
  en: The school cloud doesn't let me open “{path}”.
  de: Die Schulcloud lässt mich „{path}“ nicht öffnen.
wrong_password:
  en: The school cloud refused the user name or password. So that your account isn't locked, I won't try again until they are entered anew with `satchel setup`.
  de: Die Schulcloud hat Benutzername oder Passwort abgelehnt. Damit dein Konto nicht gesperrt wird, versuche ich es erst wieder, wenn sie mit `satchel setup` neu eingegeben sind.
no_answer: {en: The school cloud didn't answer., de: Die Schulcloud hat nicht geantwortet.}
trouble: {en: The school cloud is having trouble right now., de: Die Schulcloud hat gerade eine Störung.}
login_page:
  en: The school cloud sent a login page or another web page instead of files.
  de: Die Schulcloud hat statt Dateien eine Anmeldeseite oder eine andere Webseite geschickt.
redirected:
  en: The school cloud sent me somewhere else, perhaps to a login page. I don't take your password there.
  de: Die Schulcloud schickt mich woandershin, vielleicht zu einer Anmeldeseite. Dein Passwort nehme ich dahin nicht mit.
odd_answer:
  en: I couldn't make sense of the school cloud's answer.
  de: Mit der Antwort der Schulcloud konnte ich nichts anfangen.
crowded:
  en: That folder holds too many files for me to list.
  de: In diesem Ordner liegen zu viele Dateien, um sie aufzulisten.

checked:
  en: "School cloud: logged in (folders: {folders}, files: {files})"
  de: "Schulcloud: angemeldet (Ordner: {folders}, Dateien: {files})"
step_cloud:
  en: |
    School cloud
    Nextcloud, IServ or any WebDAV server. Satchel only reads there. The address from the browser is enough.
    Pages that are read go to the model. Where the cloud offers an app password, use one.
  de: |
    Schulcloud
    Nextcloud, IServ oder ein anderer WebDAV-Server. Satchel liest dort nur. Die Adresse aus dem Browser genügt.
    Gelesene Seiten gehen an das Modell. Wenn die Cloud App-Passwörter anbietet, nimm so eines.
ask_address: {en: Address, de: Adresse}
ask_user: {en: User name, de: Benutzername}
ask_password: {en: Password, de: Passwort}
door:
  en: The files are at {url}
  de: Die Dateien liegen unter {url}
unencrypted:
  en: This address starts with http://, so the password would travel unencrypted. Enter skips.
  de: Diese Adresse beginnt mit http://, das Passwort ginge also unverschlüsselt durchs Netz. Enter überspringt.
no_webdav:
  en: I found no WebDAV there. The cloud's file settings or help pages name its WebDAV address.
  de: Dort habe ich kein WebDAV gefunden. Die WebDAV-Adresse steht in den Datei-Einstellungen oder der Hilfe der Cloud.
no_room:
  en: My disk is too full for {name}. Please tell whoever set me up.
  de: Meine Platte ist zu voll für {name}. Sag das bitte der Person, die mich eingerichtet hat.
