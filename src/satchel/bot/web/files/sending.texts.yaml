app_offline_more:
  en: No connection right now. Keep writing, I'll send it later.
  de: Gerade keine Verbindung. Schreib ruhig weiter, ich schicke es später ab.
app_send:
  en: Send
  de: Senden
app_commands:
  en: Commands
  de: Befehle
app_discard:
  en: Discard
  de: Verwerfen
app_again:
  en: Try again
  de: Nochmal
app_not_sent:
  en: not sent
  de: nicht gesendet
app_no_connection:
  en: I can't reach Satchel right now. Try again in a moment.
  de: Ich erreiche Satchel gerade nicht. Versuch es gleich nochmal.
app_press_offline:
  en: No connection right now. Tap it again once you're back online.
  de: Gerade keine Verbindung. Tipp nochmal drauf, sobald du wieder online bist.
app_failed:
  en: That didn't work. Please try again.
  de: Das hat nicht geklappt. Versuch es bitte nochmal.
app_not_stored:
  en: This browser won't let me save your message. Keep the page open until it has been sent.
  de: Dieser Browser lässt mich deine Nachricht nicht speichern. Lass die Seite offen, bis sie gesendet ist.
app_too_large:
  en: That is too large to send.
  de: Das ist zu groß zum Senden.
app_my_location:
  en: 📍 My location
  de: 📍 Mein Standort
