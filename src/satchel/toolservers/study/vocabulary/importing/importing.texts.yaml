about_words: {en: Add a vocabulary list, de: Eine Vokabelliste hinzufügen}
how_to:
  en: |-
    Send me a word list as a file (CSV, XLSX, Anki or Quizlet), or paste it like this:

    `/words Unit 3`
    `house - Haus`
    `to go - gehen`
  de: |-
    Schick mir eine Vokabelliste als Datei (CSV, XLSX, Anki oder Quizlet) oder füg sie so ein:

    `/words Unit 3`
    `house - Haus`
    `to go - gehen`
default_unit: {en: My words, de: Meine Vokabeln}
export_name: {en: vocabulary.csv, de: Vokabeln.csv}
more: {en: "… and {count} more", de: "… und noch {count}"}
confirm:
  en: Not saved yet. Shall I add this to your vocabulary? If the bold words aren't the language you are learning, swap the sides.
  de: Noch nicht gespeichert. Soll das zu deinen Vokabeln? Wenn die fetten Wörter nicht die Fremdsprache sind, tausch die Seiten.
save: {en: ✅ Save, de: ✅ Speichern}
save_swapped: {en: 🔁 Swap the sides and save, de: 🔁 Seiten tauschen und speichern}
saved: {en: "Saved {count} new words.", de: "{count} neue Vokabeln gespeichert."}
saved_one: {en: Saved 1 new word., de: 1 neue Vokabel gespeichert.}
saved_none: {en: No new words., de: Keine neuen Vokabeln.}
known: {en: "Already there: {count}.", de: "Schon vorhanden: {count}."}
removed: {en: "Removed: {unit}", de: "Entfernt: {unit}"}
undo: {en: Undo, de: Rückgängig}
start_drill: {en: Practise with /vocab., de: Üben kannst du mit /vocab.}
not_received:
  en: I don't have that file. Please send it again.
  de: Diese Datei habe ich nicht. Schick sie bitte noch mal.
no_cloud:
  en: No school cloud is set up. Send me the file here instead.
  de: Es ist keine Schulcloud eingerichtet. Schick mir die Datei einfach hier.
pool_full:
  en: That would make more than {limit} words, so nothing was saved. Remove an old unit first.
  de: Das wären mehr als {limit} Vokabeln, darum ist nichts gespeichert. Entferne zuerst eine alte Lektion.

# The set-up
step_words:
  en: Vocabulary. I can import a word list now (CSV, TSV, XLSX, or a text export from Anki or Quizlet). Later you can just send me one in the chat.
  de: Vokabeln. Ich kann jetzt eine Liste einlesen (CSV, TSV, XLSX oder einen Textexport aus Anki oder Quizlet). Später kannst du mir einfach eine im Chat schicken.
ask_file: {en: Path of the file, de: Pfad der Datei}

# Where, and what was left out
in_sheet: {en: "sheet “{name}”", de: "Blatt „{name}“"}
in_line: {en: "line {number}", de: "Zeile {number}"}
left_out_line:
  en: “{text}” looks like a title or a comment, so I left it out.
  de: „{text}“ sieht nach Titel oder Kommentar aus, darum habe ich es weggelassen.
left_out_column:
  en: I left out column {number} (“{text}”).
  de: Spalte {number} („{text}“) habe ich weggelassen.
taken_as_header:
  en: I took “{text}” for the header.
  de: „{text}“ habe ich als Kopfzeile gelesen.
taken_as_heading:
  en: “{text}” has no translation, so I took it for a heading.
  de: „{text}“ hat keine Übersetzung, deshalb habe ich es als Überschrift gelesen.
taken_as_meaning:
  en: I took “{text}” for a further meaning of “{term}”.
  de: „{text}“ habe ich als weitere Bedeutung von „{term}“ gelesen.
left_out_cloze:
  en: “{text}” is a cloze note and no word pair, so I left it out.
  de: „{text}“ ist ein Lückentext und kein Wortpaar, deshalb habe ich es weggelassen.
left_out_note:
  en: “{text}” has no text on one side, so I left it out.
  de: Bei „{text}“ hat eine Seite keinen Text, deshalb habe ich es weggelassen.
german_first:
  en: The first column looks German, so I took it for the meaning.
  de: Die erste Spalte sieht deutsch aus, deshalb habe ich sie als Bedeutung genommen.
sides:
  en: "“{term}” is the foreign word, and “{meaning}” its meaning. If not, have the unit removed in the chat, and run `satchel vocab import --swap` with the file."
  de: "„{term}“ ist das fremde Wort und „{meaning}“ die Bedeutung. Falls nicht, lass die Unit im Chat entfernen und ruf `satchel vocab import --swap` mit der Datei auf."
hidden_sheet:
  en: It is hidden, so I left it out.
  de: Es ist ausgeblendet, darum habe ich es weggelassen.
sheet_without_pairs:
  en: It has no word pairs, so I left it out.
  de: Darin stehen keine Wortpaare, darum habe ich es weggelassen.

# Refusals
nothing_saved: {en: Nothing was imported., de: Es wurde nichts übernommen.}
anki_package:
  en: This is a whole Anki package. In Anki, export “Notes in Plain Text” instead.
  de: Das ist ein ganzes Anki-Paket. Exportiere in Anki stattdessen die Notizen als Text (.txt).
cannot_open:
  en: I can't open it ({why}).
  de: Ich kann die Datei nicht öffnen ({why}).
converted:
  en: The spreadsheet has turned a word into a date, a truth value or a formula (“{text}”). Type it again with an apostrophe in front.
  de: Die Tabelle hat aus einem Wort ein Datum, einen Wahrheitswert oder eine Formel gemacht („{text}“). Tipp es neu, mit einem Apostroph davor.
damaged:
  en: The file is damaged. Save it again.
  de: Die Datei ist beschädigt. Speichere sie noch mal.
empty:
  en: There are no words in it.
  de: Darin stehen keine Vokabeln.
garbled:
  en: “{text}” has garbled letters, from a wrong encoding. Mend them, and save the list as XLSX or “CSV UTF-8”.
  de: In „{text}“ sind Buchstaben durch eine falsche Kodierung kaputt. Korrigiere sie und speichere die Liste als XLSX oder „CSV UTF-8“.
no_header:
  en: There are more than two columns (“{text}”), and I can't tell which hold the word and its meaning. Put a header above them, such as “English” and “German”. If a comma or semicolon belongs to a word, put that word in quotation marks.
  de: Hier stehen mehr als zwei Spalten („{text}“), und ich weiß nicht, wo Wort und Bedeutung stehen. Schreib eine Kopfzeile darüber, etwa „Englisch“ und „Deutsch“. Gehört ein Komma oder Semikolon zum Wort, setz das Wort in Anführungszeichen.
no_pairs:
  en: I found just one column. Each line needs a word and its meaning, with a separator between them, as in “house - Haus”.
  de: Ich finde nur eine Spalte. Jede Zeile braucht ein Wort und seine Bedeutung mit einem Trennzeichen dazwischen, etwa „house - Haus“.
not_a_list:
  en: I can't read this as a word list. XLSX works, and so do CSV, TSV and text exports from Anki or Quizlet, saved as UTF-8.
  de: Das kann ich nicht als Vokabelliste lesen. XLSX geht, außerdem CSV, TSV und Textexporte aus Anki oder Quizlet, als UTF-8 gespeichert.
odd_directive:
  en: I don't understand the line “{text}”. Export the list again.
  de: Die Zeile „{text}“ verstehe ich nicht. Exportiere die Liste noch mal.
one_side:
  en: “{text}” has no translation beside it. Add one, or delete the line.
  de: Neben „{text}“ fehlt die Übersetzung. Ergänze sie oder lösch die Zeile.
only_cloze:
  en: It has only cloze notes, and I need pairs of a word and its meaning.
  de: Darin sind nur Lückentexte, ich brauche aber Paare aus Wort und Bedeutung.
open_quote:
  en: A quotation mark opens a cell here, and none closes it at its end. Add or remove one.
  de: Hier beginnt eine Zelle mit einem Anführungszeichen, aber an ihrem Ende steht keins. Ergänze oder entferne eins.
other_spreadsheet:
  en: This spreadsheet is in another format, or has a password. Save it as XLSX or CSV, without one.
  de: Diese Tabelle hat ein anderes Format oder ein Passwort. Speichere sie ohne Passwort als XLSX oder CSV.
third_side:
  en: The column “{text}” makes more than two with words, and I can't tell which belong together. Keep one for the word and one for its meaning.
  de: Mit der Spalte „{text}“ gibt es mehr als zwei mit Vokabeln, und ich weiß nicht, welche zusammengehören. Behalte eine für das Wort und eine für die Bedeutung.
too_large:
  en: It is larger than {limit} MB. Split the list.
  de: Die Datei ist größer als {limit} MB. Teil die Liste auf.
too_long:
  en: “{text}” is longer than {limit} characters. Shorten it.
  de: „{text}“ ist länger als {limit} Zeichen. Kürze es.
too_many_cells:
  en: There are more cells than in the header. If a “{separator}” belongs to a word, put that word in quotation marks.
  de: Hier stehen mehr Zellen als in der Kopfzeile. Gehört ein „{separator}“ zum Wort, setz das Wort in Anführungszeichen.
too_many_columns:
  en: There are more than {limit} columns. Each word needs a line of its own.
  de: Das sind mehr als {limit} Spalten. Jede Vokabel braucht eine eigene Zeile.
too_many_rows:
  en: It has more than {limit} rows. Split the list.
  de: Das sind mehr als {limit} Zeilen. Teil die Liste auf.
too_many_sheets:
  en: It has more than {limit} sheets. Split the file.
  de: Das sind mehr als {limit} Blätter. Teil die Datei auf.
two_separators:
  en: I can't tell whether the comma or the semicolon separates the columns. Put a header on top, such as “English;German”.
  de: Ich weiß nicht, ob das Komma oder das Semikolon die Spalten trennt. Schreib eine Kopfzeile darüber, etwa „Englisch;Deutsch“.
unpacks_too_large:
  en: It unpacks to more than {limit} MB. Copy the words alone into a new file.
  de: Entpackt ist die Datei größer als {limit} MB. Kopier nur die Vokabeln in eine neue Datei.
