about_note: {en: Keep a note, de: Eine Notiz machen}
about_notes: {en: Your newest notes, de: Deine neuesten Notizen}
noted: {en: "✅ Noted: {text}", de: "✅ Notiert: {text}"}
your_notes: {en: "Your notes: {texts}", de: "Deine Notizen: {texts}"}
privacy_notes: {en: "• The notes service ({host}): your notes.", de: "• Der Notizdienst ({host}): deine Notizen."}
a_note: {en: 📝 Note, de: 📝 Notiz}

# The timer
notes: {en: Notes, de: Notizen}
notes_when: {en: "daily at {time}", de: "täglich um {time}"}
notes_failed: {en: I couldn't count your notes., de: Ich konnte deine Notizen nicht zählen.}
notes_back: {en: Your notes are working again., de: Deine Notizen gehen wieder.}
you_noted: {en: "Notes to read: {count}", de: "Notizen zum Lesen: {count}"}
