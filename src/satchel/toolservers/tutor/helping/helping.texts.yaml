hint:
  en: 💡 {hint}
  de: 💡 {hint}
hint_again:
  en: 💡 {hint} If that doesn't get you further, you can skip this one.
  de: 💡 {hint} Wenn dich das nicht weiterbringt, kannst du die Aufgabe überspringen.
no_hint:
  en: I have no better hint just now. Give it your best guess, or skip this one.
  de: Einen besseren Tipp habe ich gerade nicht. Rate ruhig, oder überspring die Aufgabe.
smaller:
  en: "A smaller step first: {question}"
  de: "Erst ein kleinerer Schritt: {question}"
figure:
  en: Maybe this helps.
  de: Vielleicht hilft das.
just_the_result:
  en: That looks like an answer. Send me just the result, and I'll check it.
  de: Das sieht nach einer Antwort aus. Schick mir nur das Ergebnis, dann prüfe ich es.
kept_back:
  en: The answer to your open question is yours to find.
  de: Die Antwort auf deine offene Aufgabe findest du selbst.
back:
  en: Back to the question
  de: Zurück zur Aufgabe
skip:
  en: Skip
  de: Überspringen
not_in_mock:
  en: No help in the mock exam, just as in the real one. Skip this if you like, and you'll get the solution at the end.
  de: In der Probearbeit gibt es keine Hilfe, wie in der echten. Du kannst die Aufgabe überspringen, die Lösung kommt am Ende.
