app_screens:
  en: Screens
  de: Bereiche
app_chat:
  en: Chat
  de: Chat
app_today:
  en: Today
  de: Heute
app_devices:
  en: Devices
  de: Geräte
app_needs_script:
  en: Satchel needs JavaScript. Please turn it on for this page.
  de: Satchel braucht JavaScript. Schalte es bitte für diese Seite ein.
app_connecting:
  en: connecting …
  de: verbindet …
app_live:
  en: online
  de: online
app_offline:
  en: offline
  de: offline
app_need_help:
  en: Need help right now?
  de: Brauchst du jetzt Hilfe?
app_hello:
  en: Hey! What's up?
  de: Hey! Was steht an?
app_hello_more:
  en: 'Homework, the next bus, a tricky sum: just write to me.'
  de: 'Hausaufgaben, der nächste Bus, eine knifflige Aufgabe: Schreib mir einfach.'
app_what_can_you_do:
  en: What can you do?
  de: Was kannst du alles?
app_message:
  en: Message
  de: Nachricht
app_attach:
  en: Send a photo, a file or your location
  de: Foto, Datei oder Standort senden
app_camera:
  en: Camera
  de: Kamera
app_photo:
  en: Photo
  de: Foto
app_file:
  en: File
  de: Datei
app_location:
  en: Location
  de: Standort
app_add_words:
  en: Add a few words if you like.
  de: Schreib was dazu, wenn du magst.
app_record:
  en: Record a voice note
  de: Sprachnachricht aufnehmen
app_recording:
  en: Recording
  de: Aufnahme
app_send_voice:
  en: Send the voice note
  de: Sprachnachricht senden
app_too_long:
  en: That's more than {most} characters. Send it in two parts, or as a file.
  de: Das sind mehr als {most} Zeichen. Schick es in zwei Teilen oder als Datei.
app_file_too_large:
  en: That file is too large. I can take up to {most} MB.
  de: Die Datei ist zu groß. Bis {most} MB geht.
app_empty_file:
  en: That file is empty, or I can't open it.
  de: Die Datei ist leer oder lässt sich nicht öffnen.
app_no_picture:
  en: I can't open that picture. A screenshot of it will work.
  de: Das Bild kann ich nicht öffnen. Mit einem Screenshot davon klappt es.
app_location_refused:
  en: The browser won't tell me where you are. Allow it in the site's settings, or just type the place.
  de: Der Browser verrät mir deinen Standort nicht. Erlaub es in den Einstellungen der Seite oder schreib einfach, wo du bist.
app_no_location:
  en: I can't find your location right now. Just type the place.
  de: Ich finde deinen Standort gerade nicht. Schreib einfach, wo du bist.
app_microphone_refused:
  en: The microphone is blocked. Allow it in the site's settings, or just type.
  de: Das Mikrofon ist gesperrt. Erlaub es in den Einstellungen der Seite oder tipp einfach.
app_microphone_needs_https:
  en: The browser allows the microphone only at an address with https. Typing works.
  de: Das Mikrofon erlaubt der Browser nur bei einer Adresse mit https. Tippen geht.
app_no_microphone:
  en: I can't find a microphone that works. You can just type.
  de: Ich finde kein Mikrofon, das funktioniert. Tippen geht.
app_nothing_heard:
  en: That was too short to hear. Try again.
  de: Das war zu kurz zum Hören. Versuch es nochmal.
app_voice_full:
  en: That's as long as a voice note can be. Send it, and record another.
  de: Länger kann eine Sprachnachricht nicht sein. Schick sie ab und nimm noch eine auf.
app_your_devices:
  en: Your devices
  de: Deine Geräte
app_this_device:
  en: This device
  de: Dieses Gerät
app_last_seen:
  en: 'Last here: {when}'
  de: 'Zuletzt da: {when}'
app_add_device:
  en: For another device, send /app in the chat and open the link there.
  de: Für ein weiteres Gerät schickst du /app im Chat und öffnest den Link dort.
app_sign_out:
  en: Sign out
  de: Abmelden
app_sign_out_sure:
  en: Sign out {name}? It will need a new link to get back in.
  de: '{name} abmelden? Zurück geht es dann nur mit einem neuen Link.'
app_install_title:
  en: Satchel on your home screen
  de: Satchel auf dem Startbildschirm
app_install_how:
  en: Choose “Add to Home Screen” in the browser's menu. On an iPhone, it is under “Share”.
  de: Wähl im Menü des Browsers „Zum Startbildschirm hinzufügen“. Auf dem iPhone steht es unter „Teilen“.
app_install:
  en: Install
  de: Installieren
app_welcome:
  en: Hey, it's Satchel.
  de: Hey, hier ist Satchel.
app_welcome_more:
  en: One tap, and this device is signed in. The link works only once.
  de: Einmal tippen, dann ist dieses Gerät angemeldet. Der Link gilt nur einmal.
app_signed_out:
  en: You're not signed in
  de: Du bist nicht angemeldet
app_signed_out_more:
  en: Send /app to Satchel in Telegram, in the terminal or on another device. Open the link that you get, or paste it here.
  de: Schick Satchel /app in Telegram, im Terminal oder auf einem anderen Gerät. Öffne den Link, den du bekommst, oder füg ihn hier ein.
app_paste_link:
  en: Paste the link
  de: Link einfügen
app_sign_in:
  en: Sign in
  de: Anmelden
app_no_link:
  en: That isn't the whole link. Copy it once more.
  de: Das ist nicht der ganze Link. Kopier ihn nochmal.
