button: {en: 🤨 That's not right, de: 🤨 Das stimmt nicht}
right:
  en: ✅ You're right, “{given}” is correct. My mistake, sorry! I've corrected your result.
  de: ✅ Du hast recht, „{given}“ stimmt. Mein Fehler, sorry! Dein Ergebnis habe ich korrigiert.
wrong:
  en: 🔎 Good that you asked. I worked it out again from scratch, and “{given}” doesn't fit.
  de: 🔎 Gut, dass du nachfragst. Ich habe die Aufgabe noch mal neu gelöst, und „{given}“ passt leider nicht.
kept_back:
  en: If I said why, I'd give the answer away, and you still have a try.
  de: Mit dem Grund würde ich die Lösung verraten, und du hast ja noch einen Versuch.
unsure:
  en: 🔎 I worked it out again and got neither “{given}” nor my own answer. So don't trust me on this one, and ask your teacher.
  de: 🔎 Ich habe die Aufgabe neu gelöst und komme weder auf „{given}“ noch auf meine eigene Lösung. Verlass dich hier also nicht auf mich und frag am besten in der Schule nach.
already:
  en: I've corrected that one already. It counts as right.
  de: Das habe ich schon korrigiert. Es zählt als richtig.
away:
  en: I can't reach the model that checks it right now. The button stays, so press it again later.
  de: Ich erreiche gerade das Modell nicht, das nachprüft. Der Knopf bleibt, drück ihn später einfach noch mal.
budget:
  en: Today's budget is used up, so I can't check it before tomorrow. The button stays until then.
  de: Das heutige Budget ist aufgebraucht, nachprüfen kann ich erst morgen. Der Knopf bleibt so lange.
gone:
  en: I no longer have that lesson.
  de: Diese Lektion habe ich nicht mehr.
