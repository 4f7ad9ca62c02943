about: {en: This week's maths problem, de: Das Matherätsel der Woche}
decimal_mark: {en: ".", de: ","}
title:
  en: 🧩 **{title}** · maths problem {stars}
  de: 🧩 **{title}** · Matherätsel {stars}
how_to:
  en: Just type your answer, or later /maths and your answer. Fractions are fine.
  de: Schreib einfach deine Antwort, oder später /maths und die Antwort. Brüche gehen auch.
hint: {en: 💡 Hint, de: 💡 Tipp}
solution: {en: Show solution, de: Lösung zeigen}
last_solution: {en: Solution to the last one, de: Lösung vom letzten}
another: {en: Another one, de: Noch eins}
numbered_hint:
  en: "💡 Hint {number} of {of}: {hint}"
  de: "💡 Tipp {number} von {of}: {hint}"
no_more_hints:
  en: Those were all my hints. Keep at it, or have a look at the solution.
  de: Das waren alle Tipps. Knobel weiter, oder schau dir die Lösung an.
sure: {en: "One tap shows the solution, and that ends this problem.", de: Mit dem Knopf siehst du die Lösung. Damit ist das Rätsel beendet.}
right:
  en: ✅ Right! It's **{answer}**.
  de: ✅ Richtig! Es ist **{answer}**.
the_answer:
  en: "{title}: the answer is **{answer}**."
  de: "{title}: Die Antwort ist **{answer}**."
idea:
  en: "**The idea:** {idea}"
  de: "**Die Idee:** {idea}"
different: {en: That's not it yet. Have another go., de: Das ist es noch nicht. Versuch's noch mal.}
rough: {en: "Close. Can you give it exactly, or to more digits?", de: "Nah dran. Hast du es exakt, oder mit mehr Stellen?"}
too_many: {en: "That's more than one number. Which is your answer?", de: Das ist mehr als eine Zahl. Welche ist deine Antwort?}
unfinished: {en: What does that come to?, de: Und was kommt da heraus?}
other_unit: {en: That unit doesn't fit the question., de: Die Einheit passt nicht zur Frage.}
too_large: {en: That's too big for me to work out. The answer is far tamer., de: Das ist mir zu groß zum Ausrechnen. Die Antwort ist viel zahmer.}
no_number:
  en: I can't read that as a number. Write it like 17.5, 17/23 or sqrt(23). /maths also takes hint, solution and new.
  de: Das kann ich nicht als Zahl lesen. Schreib es wie 17,5 oder 17/23 oder wurzel(23). /maths versteht auch Tipp, Lösung und neu.
none_open: {en: No maths problem is open. /maths gives you one., de: Gerade ist kein Matherätsel offen. Mit /maths bekommst du eins.}
over: {en: That problem is over. /maths shows the current one., de: Dieses Rätsel ist vorbei. /maths zeigt das aktuelle.}
works:
  en: "Maths: level {level}, {classics} classics to come, {families} kinds of game problem."
  de: "Mathe: Stufe {level}, noch {classics} Klassiker, {families} Arten von Spielaufgaben."
damaged:
  en: The maths problem “{title}” is damaged. Install Satchel again.
  de: Das Matherätsel „{title}“ ist beschädigt. Installiere Satchel neu.

# How a game problem begins: with his own numbers, or with made-up ones
his_record:
  en: Of your recent Brawl Stars battles, you won {wins} and lost {losses}.
  de: Von deinen letzten Kämpfen in Brawl Stars hast du {wins} gewonnen und {losses} verloren.
any_record:
  en: Imagine that you have won {wins} battles in a game and lost {losses}.
  de: Stell dir vor, du hast in einem Spiel {wins} Kämpfe gewonnen und {losses} verloren.
his_trophies:
  en: You have {trophies} trophies in Brawl Stars.
  de: Du hast {trophies} Trophäen in Brawl Stars.
any_trophies:
  en: Imagine that you have {trophies} trophies in a game.
  de: Stell dir vor, du hast in einem Spiel {trophies} Trophäen.
his_brawlers:
  en: You have {count} brawlers in Brawl Stars.
  de: Du hast {count} Brawler in Brawl Stars.
any_brawlers:
  en: Imagine that you have {count} heroes in a game.
  de: Stell dir vor, du hast in einem Spiel {count} Helden.
his_hours:
  en: Steam counts {hours} hours for you in {game}.
  de: Steam zählt für dich {hours} Stunden in {game}.
any_hours:
  en: Imagine that a game's counter shows {hours} hours for you.
  de: Stell dir vor, der Zähler eines Spiels zeigt für dich {hours} Stunden.
his_rarity:
  en: "{percent} % of players have your achievement “{name}” in {game}."
  de: "{percent} % der Spieler haben deine Errungenschaft „{name}“ in {game}."
any_rarity:
  en: Imagine an achievement that {percent} % of players have.
  de: Stell dir eine Errungenschaft vor, die {percent} % der Spieler haben.

# The timer
maths: {en: Maths problem, de: Matherätsel, override_in: timers}
maths_when:
  en: Sundays at {time}
  de: sonntags um {time}
  override_in: timers
maths_failed: {en: I couldn't get this week's maths problem to you., de: Das Matherätsel der Woche hat nicht geklappt., override_in: timers}
maths_back: {en: The maths problem is working again., de: Das Matherätsel geht wieder., override_in: timers}
