open:
  en: ▶️ Open the exercise
  de: ▶️ Übung öffnen
right:
  en: ✅ That's it.
  de: ✅ Genau so.
partly:
  en: You got {percent}% of that one.
  de: Davon hattest du {percent} % richtig.
wrong:
  en: Not this time.
  de: Diesmal nicht.
skipped:
  en: Skipped. It doesn't count against you.
  de: Übersprungen. Das zählt nicht als Fehler.
page_name:
  en: Exercise
  de: Übung
page_loading:
  en: One moment …
  de: Einen Moment …
page_broken:
  en: This exercise doesn't work. That's my fault, not yours.
  de: Diese Übung funktioniert nicht. Das liegt an mir, nicht an dir.
page_making:
  en: I'm making a new one. That can take a minute.
  de: Ich baue eine neue. Das kann eine Minute dauern.
page_made:
  en: Here's the new one.
  de: Hier ist die neue.
page_unmade:
  en: I couldn't make a new one just now. Try again, or skip it.
  de: Ich habe gerade keine neue hinbekommen. Versuch es noch mal oder überspring sie.
page_over:
  en: We go on in the chat.
  de: Im Chat geht's weiter.
page_aside:
  en: This exercise isn't open right now. Send /learn in the chat to go on.
  de: Diese Übung ist gerade nicht dran. Mit /learn geht's im Chat weiter.
page_offline:
  en: I can't get through right now. Try again, or skip this one in the chat.
  de: Ich komme gerade nicht durch. Versuch es noch mal oder überspring die Übung im Chat.
page_another:
  en: Make me another
  de: Mach mir eine neue
page_skip:
  en: Skip
  de: Überspringen
page_retry:
  en: Try again
  de: Noch mal versuchen
