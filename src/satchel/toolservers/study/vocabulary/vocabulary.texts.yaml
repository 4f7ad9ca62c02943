about_vocab: {en: Practise your vocabulary, de: Vokabeln üben}
no_words:
  en: "I have no words to ask you yet. Paste a list, send a photo of the page or a file (CSV, Excel, Anki, Quizlet), or tell me where it is in the school cloud."
  de: "Ich habe noch keine Vokabeln zum Abfragen. Schick mir eine Liste, ein Foto der Seite oder eine Datei (CSV, Excel, Anki, Quizlet), oder sag mir, wo sie in der Schul-Cloud liegt."
no_words_yet:
  en: "📚 If you like, I'll ask you a few vocabulary words on weekdays. Just paste a list, or send a photo of the page or a file. I won't bring it up again."
  de: "📚 Wenn du magst, frage ich dich unter der Woche ein paar Vokabeln ab. Schick mir dafür eine Liste, ein Foto der Seite oder eine Datei. Ich frage nicht noch mal nach."
which_unit:
  en: "I can't tell which unit “{name}” is. You have: {units}."
  de: "Ich weiß nicht, welche Lektion „{name}“ ist. Du hast: {units}."

opening: {en: 📚 Vocabulary. Tap the translation or type it., de: 📚 Vokabeln. Wähl die Übersetzung aus oder schreib sie.}
resumed: {en: 📚 Here's where we were., de: 📚 Hier waren wir.}
moved_on: {en: That question is over. This is the open one., de: Die Frage ist schon vorbei. Offen ist diese.}
over: {en: That round is over., de: Diese Runde ist vorbei.}
right: {en: "✅ {pair}", de: "✅ {pair}"}
almost: {en: "🟡 Almost. Mind the accent or umlaut: {pair}", de: "🟡 Fast. Achte auf Akzent oder Umlaut: {pair}"}
spelling: {en: "🟡 Close. Mind the spelling: {pair}", de: "🟡 Knapp. So schreibt man's: {pair}"}
article: {en: "🟡 Right word, different article: {pair}", de: "🟡 Richtiges Wort, anderer Artikel: {pair}"}
synonym: {en: "✅ That works too. I had in mind: {pair}", de: "✅ Geht auch. Gemeint war: {pair}"}
wrong: {en: "❌ Not this time: {pair}", de: "❌ Diesmal nicht: {pair}"}
unknown: {en: "💡 {pair}", de: "💡 {pair}"}
unreadable: {en: "I can't read that as a word, so it doesn't count.", de: "Das kann ich nicht als Wort lesen, es zählt also nicht."}
unmarked:
  en: Sorry, that one doesn't count. Send it again and I'll answer it. The word can wait.
  de: Sorry, das zählt nicht. Schick es noch mal, dann antworte ich darauf. Die Vokabel kann warten.
score: {en: "🏁 {right} of {count} right.", de: "🏁 {right} von {count} richtig."}
again_soon: {en: "Coming up again soon:", de: "Kommt bald wieder dran:"}
stopped: {en: "Okay, another time.", de: "Okay, ein andermal."}

dont_know: {en: Don't know, de: Weiß nicht}
stop: {en: Stop, de: Aufhören}
no_answer: {en: That wasn't an answer, de: Das war keine Antwort}
more: {en: Practise more, de: Weiter üben}
progress: {en: Progress, de: Fortschritt}

chart_title: {en: Your vocabulary, de: Deine Vokabeln}
chart_subtitle: {en: Words you had right last time, de: Beim letzten Mal gewusst}
chart_newest:
  en: Right last time, in your {count} newest units
  de: Beim letzten Mal gewusst, in den {count} neuesten Lektionen
overview:
  en: "📚 Right last time: {known} of {count}. Due for review: {due}."
  de: "📚 Zuletzt gewusst: {known} von {count}. Zum Wiederholen fällig: {due}."

check_empty: {en: No vocabulary yet., de: Noch keine Vokabeln.}
check:
  en: "Vocabulary: {count}, units: {units}, in the next drill: {next}."
  de: "Vokabeln: {count}, Lektionen: {units}, in der nächsten Runde: {next}."

# The timer
vocabulary: {en: Vocabulary, de: Vokabeln, override_in: timers}
vocabulary_when:
  en: weekdays at {time}
  de: Mo–Fr um {time}
  override_in: timers
vocabulary_failed: {en: I couldn't get your vocabulary drill to you., de: Deine Vokabelrunde hat nicht geklappt., override_in: timers}
vocabulary_back: {en: Your vocabulary drill is working again., de: Deine Vokabelrunde geht wieder., override_in: timers}
