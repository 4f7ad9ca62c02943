list_messages:
  en: Messages
  de: Nachrichten
list_you:
  en: You
  de: Du
list_newest:
  en: To the newest message
  de: Zur neuesten Nachricht
list_spoiler:
  en: Show the hidden text
  de: Verdeckten Text zeigen
list_typing:
  en: Satchel is writing
  de: Satchel schreibt
list_photo:
  en: Picture
  de: Bild
list_voice:
  en: Voice note
  de: Sprachnachricht
list_table:
  en: Table
  de: Tabelle
list_formula:
  en: Formula
  de: Formel
list_waiting:
  en: waiting
  de: wartet
list_private:
  en: Hidden from the others
  de: Die anderen sehen das nicht
