by_time:
  en: "{name} (by {time})"
  de: "{name} (bis {time})"
by_midnight:
  en: "{name} (by midnight)"
  de: "{name} (bis Mitternacht)"
by_night:
  en: "{name} (by {time} that night)"
  de: "{name} (bis {time} in der Nacht danach)"
as_of:
  en: "Moodle's assignments are as I last saw them ({time})."
  de: "Stand der Moodle-Aufgaben: {time}."

alert:
  en: I can't see new files or assignments in Moodle. {cause}
  de: Ich sehe gerade keine neuen Dateien und Aufgaben in Moodle. {cause}
back: {en: Moodle works again., de: Moodle geht wieder.}
dead_token:
  en: My Moodle login is no longer valid. Ask whoever set me up to log in again with `satchel setup`.
  de: Meine Moodle-Anmeldung gilt nicht mehr. Bitte die Person, die mich eingerichtet hat, mich mit `satchel setup` neu anzumelden.
not_logged_in:
  en: Moodle has an address but no token. `satchel setup` fetches one.
  de: Für Moodle gibt es eine Adresse, aber kein Token. `satchel setup` holt eines.
wrong_password:
  en: Moodle refused the user name or password. If you log in through another site, leave the user name empty.
  de: Moodle hat Benutzername oder Passwort abgelehnt. Läuft die Anmeldung über eine andere Seite, lass den Benutzernamen leer.
switched_off:
  en: The school doesn't let apps into its Moodle. Only the school can switch that on.
  de: Die Schule lässt keine Apps in ihr Moodle. Das kann nur die Schule einschalten.
needs_him:
  en: Moodle wants something from you first, such as a new password or your consent. Log in there once in the browser.
  de: Moodle will erst etwas von dir, etwa ein neues Passwort oder eine Zustimmung. Melde dich dort einmal im Browser an.
no_answer: {en: Moodle didn't answer., de: Moodle hat nicht geantwortet.}
trouble: {en: Moodle is having trouble right now., de: Moodle hat gerade eine Störung.}
maintenance: {en: Moodle is down for maintenance., de: Moodle wird gerade gewartet.}
odd_answer:
  en: I couldn't make sense of Moodle's answer.
  de: Mit der Antwort von Moodle konnte ich nichts anfangen.
redirected:
  en: Moodle sent me somewhere else, and I don't take your login there. If it has moved, `satchel setup` can change the address.
  de: Moodle schickt mich woandershin, und dahin nehme ich deine Anmeldung nicht mit. Ist es umgezogen, lässt sich die Adresse mit `satchel setup` ändern.

missing:
  en: I can't find “{path}” in Moodle.
  de: „{path}“ finde ich in Moodle nicht.
elsewhere:
  en: “{name}” is kept outside your school's Moodle, and I don't take your login there. You can open it in Moodle itself.
  de: „{name}“ liegt außerhalb von eurem Moodle, und dahin nehme ich deine Anmeldung nicht mit. Du kannst die Datei direkt in Moodle öffnen.
withheld:
  en: Moodle doesn't let me download “{name}”. Try it in Moodle itself.
  de: Moodle lässt mich „{name}“ nicht herunterladen. Versuch es direkt in Moodle.
too_large:
  en: “{name}” is larger than {limit} MB, which is my limit. You can open it in Moodle itself.
  de: „{name}“ ist größer als {limit} MB, mehr schaffe ich nicht. Du kannst die Datei direkt in Moodle öffnen.
incomplete:
  en: “{name}” didn't arrive in one piece.
  de: „{name}“ ist nicht vollständig angekommen.

checked:
  en: "Moodle: logged in (courses: {courses}, assignments: {assignments})"
  de: "Moodle: angemeldet (Kurse: {courses}, Aufgaben: {assignments})"
step_moodle:
  en: |
    Moodle
    Files from the courses, and assignments as homework. Satchel only reads there. The address from the browser is enough.
    Pages that are read go to the model. The password is exchanged for a token, and is not kept.
  de: |
    Moodle
    Dateien aus den Kursen, und Aufgaben als Hausaufgaben. Satchel liest dort nur. Die Adresse aus dem Browser genügt.
    Gelesene Seiten gehen an das Modell. Das Passwort wird gegen ein Token getauscht und nicht gespeichert.
ask_address: {en: Address, de: Adresse}
found:
  en: Moodle is at {url}
  de: Moodle liegt unter {url}
no_moodle:
  en: I found no Moodle there. Log in to Moodle in the browser, and copy the address of its dashboard.
  de: Dort habe ich kein Moodle gefunden. Melde dich im Browser bei Moodle an und kopiere die Adresse des Dashboards.
ask_user:
  en: User name (Enter if you log in through another site)
  de: Benutzername (Enter, wenn die Anmeldung über eine andere Seite läuft)
ask_password: {en: Password, de: Passwort}
single_sign_on:
  en: |
    Open this in a private browser window, and log in:
    {link}
    The page then has a link that launches the app. Copy that link's address (right click), and paste it here.
    The key for the mobile web service, from Preferences › Security keys, works too.
  de: |
    Öffne das in einem privaten Browserfenster und melde dich an:
    {link}
    Auf der Seite steht dann ein Link, der die App startet. Kopiere seine Adresse (Rechtsklick) und füge sie hier ein.
    Der Schlüssel für den mobilen Webservice aus Einstellungen › Sicherheitsschlüssel geht auch.
ask_token: {en: Link or token, de: Link oder Token}
no_token:
  en: That is neither a token (32 letters and digits) nor a link with ://token= in it.
  de: Das ist weder ein Token (32 Buchstaben und Ziffern) noch ein Link, in dem ://token= steht.
