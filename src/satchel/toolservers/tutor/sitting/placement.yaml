# One question for each level of ../subjects.yaml but the last. It has a number as its `answer`, or it is a list:
# the question, the right option, and the wrong ones.
maths:
  - {en: "What is 3/4 of 48?", de: "Was sind 3/4 von 48?", answer: 36}
  - en: A jacket costs 68 € after 15 % was taken off. What did it cost before?
    de: Eine Jacke kostet nach 15 % Rabatt 68 €. Was hat sie vorher gekostet?
    answer: 80 €
  - {en: "Solve 5x − 7 = 2x + 20. What is x?", de: "Löse 5x − 7 = 2x + 20. Was ist x?", answer: 9}
  - en: What is the larger solution of x² − 4x − 21 = 0?
    de: Was ist die größere Lösung von x² − 4x − 21 = 0?
    answer: 7
reading:
  - en: ["“Mia missed the bus, so she borrowed her brother's bike and beat Tom to school.” How did Mia get there?", By bike, By bus, On foot, In Tom's car]
    de: ["„Mia verpasste den Bus, lieh sich das Rad ihres Bruders und war vor Tom in der Schule.“ Wie kam Mia hin?", Mit dem Rad, Mit dem Bus, Zu Fuß, In Toms Auto]
  - en:
      - Which sentence is written correctly?
      - If it's late, they're taking their bikes.
      - If its late, they're taking their bikes.
      - If it's late, their taking their bikes.
      - If it's late, they're taking there bikes.
    de:
      - Welcher Satz ist richtig geschrieben?
      - Ich weiß, dass ihr das Spiel mögt, das dort liegt.
      - Ich weiß, das ihr das Spiel mögt, das dort liegt.
      - Ich weiß, dass ihr das Spiel mögt, dass dort liegt.
      - Ich weiß dass ihr das Spiel mögt, das dort liegt.
  - en: ["“‘Go without me, I don't care,’ said Ben, and watched from the window until the car was gone.” How does Ben feel?", Left out, Relieved, Indifferent, Proud]
    de: ["„‚Fahrt ohne mich, mir egal‘, sagte Ben und sah dem Auto nach, bis es weg war.“ Wie fühlt sich Ben?", Ausgeschlossen, Erleichtert, Gleichgültig, Stolz]
  - en: ["“A deafening silence filled the room.” Which device is “deafening silence”?", Oxymoron, Simile, Anaphora, Euphemism]
    de: ["„Ein beredtes Schweigen füllte den Raum.“ Welches Stilmittel ist „beredtes Schweigen“?", Oxymoron, Vergleich, Anapher, Euphemismus]
patterns:
  - {en: "What comes next? 5, 12, 19, 26, …", de: "Wie geht es weiter? 5, 12, 19, 26, …", answer: 33}
  - {en: "What comes next? 2, 6, 12, 20, 30, …", de: "Wie geht es weiter? 2, 6, 12, 20, 30, …", answer: 42}
  - en: One square takes 4 matches, a row of two takes 7, a row of three takes 10. How many for a row of 50?
    de: Ein Quadrat braucht 4 Streichhölzer, zwei in einer Reihe 7, drei 10. Wie viele brauchen 50 in einer Reihe?
    answer: 151
  - {en: "What is the last digit of 7 to the power of 99?", de: "Auf welche Ziffer endet 7 hoch 99?", answer: 3}
money:
  - en: You have 20 € and buy three things at 4.50 € each. How much is left?
    de: Du hast 20 € und kaufst drei Dinge für je 4,50 €. Wie viel bleibt übrig?
    answer: 6.5 €
  - en: A phone costs 400 € at once, or 1 € now and 21 € a month for two years. How much more is the second way?
    de: Ein Handy kostet 400 € sofort, oder 1 € jetzt und zwei Jahre lang 21 € im Monat. Wie viel teurer ist das zweite?
    answer: 105 €
  - en: You save 500 € at 10 % a year, and the interest stays in. How much is there after two years?
    de: Du legst 500 € zu 10 % im Jahr an, die Zinsen bleiben auf dem Konto. Wie viel ist nach zwei Jahren da?
    answer: 605 €
  - en: Over some years your savings grow by 50 % and prices by 20 %. By what percentage can you buy more?
    de: Über einige Jahre wächst dein Erspartes um 50 %, die Preise um 20 %. Wie viel Prozent mehr kannst du kaufen?
    answer: 25 %
negotiation:
  - en: [You want to stay out later on Friday. Which is the best start?, "May I stay until 11? The film ends at 10:30.", "Everyone else is allowed to stay out much longer.", "You never let me do anything I want to do.", "Maybe it could be a bit later some time?"]
    de: [Du willst am Freitag länger wegbleiben. Was ist der beste Anfang?, "Darf ich bis 23 Uhr? Der Film geht bis 22:30.", "Alle anderen dürfen viel länger wegbleiben als ich.", "Nie erlaubt ihr mir irgendetwas.", "Vielleicht ginge es irgendwann etwas später?"]
  - en: [Two people both insist on the last lemon. What is most likely to leave both content?, Ask what each needs it for, Cut it exactly in half, Toss a coin for it, Give it to who asked first]
    de: [Zwei bestehen auf der letzten Zitrone. Was macht am ehesten beide zufrieden?, "Fragen, wofür sie sie brauchen", Sie genau in der Mitte teilen, Eine Münze werfen, "Wer zuerst fragte, bekommt sie"]
  - en: You want 150 € for your bike. A shop would surely pay 110 €, but getting it there costs you 15 €. Below what price should you turn a neighbour down?
    de: Du willst 150 € für dein Rad. Ein Laden zahlt sicher 110 €, aber der Weg dorthin kostet dich 15 €. Unter welchem Preis solltest du einem Nachbarn absagen?
    answer: 95 €
  - en: A seller asks 200 € and would take 140 €. A buyer offers 100 € and would pay 165 €. How wide is the range of prices that both would accept?
    de: Ein Verkäufer verlangt 200 € und nähme 140 €. Eine Käuferin bietet 100 € und zahlte bis 165 €. Wie breit ist die Spanne, mit der beide einverstanden wären?
    answer: 25 €
psychology:
  - en: [Which of these is only an observation?, Lea yawned twice, Lea was bored, Lea was being rude, Lea dislikes the topic]
    de: [Was davon ist nur eine Beobachtung?, Lea hat zweimal gegähnt, Lea war gelangweilt, Lea war unhöflich, Lea mag das Thema nicht]
  - en: ["You have one hour in all to learn 20 words. What keeps most of them for a month?", Self-tests on four days, Self-tests in one go, Rereading on four days, Rereading in one go]
    de: ["Du hast insgesamt eine Stunde für 20 Vokabeln. Womit bleiben die meisten einen Monat lang?", Abfragen an vier Tagen, Abfragen am Stück, Durchlesen an vier Tagen, Durchlesen am Stück]
  - en: ["“The game is no fun, but I paid 60 €, so I have to finish it.” Which trap is this?", Sunk cost, Halo effect, Hindsight bias, Confirmation bias]
    de: ["„Das Spiel macht keinen Spaß, aber ich habe 60 € bezahlt, also muss ich es durchspielen.“ Welche Falle ist das?", Versunkene Kosten, Halo-Effekt, Rückschaufehler, Bestätigungsfehler]
  - en: [Pupils who eat breakfast get better marks. What would best show that breakfast is the cause?, Draw lots for who gets it, Survey many more pupils, Ask the best pupils why, Repeat the survey next year]
    de: ["Wer frühstückt, hat bessere Noten. Was zeigt am besten, ob das Frühstück die Ursache ist?", "Auslosen, wer frühstückt", Viel mehr Leute befragen, Die Besten nach Gründen fragen, Die Umfrage wiederholen]
strategy:
  - en: You have 6 coins. A card worth 5 points costs 4 coins, and one worth 4 points costs 3. There are plenty of both. What is the most you can score?
    de: Du hast 6 Münzen. Eine Karte mit 5 Punkten kostet 4 Münzen, eine mit 4 Punkten kostet 3. Von beiden gibt es genug. Wie viele Punkte schaffst du höchstens?
    answer: 8
  - en: You pick a box, then your rival gives you the smaller of its two prizes. The boxes hold 9 and 1, 4 and 5, and 3 and 8. What is the most you can get?
    de: Du wählst eine Kiste, dann gibt dir dein Gegner den kleineren ihrer zwei Preise. In den Kisten liegen 9 und 1, 4 und 5, 3 und 8. Wie viel bekommst du höchstens?
    answer: 4
  - en: A move wins 40 points one time in four, and otherwise loses 4. How many points does it bring on average?
    de: Ein Zug bringt in einem von vier Fällen 40 Punkte und kostet sonst 4. Wie viele Punkte bringt er im Schnitt?
    answer: 7
  - en: There are 23 sticks. Two players take turns to take 1 to 4, and whoever takes the last one wins. You start. How many do you take?
    de: Da liegen 23 Stäbchen. Zwei nehmen abwechselnd 1 bis 4, wer das letzte nimmt, gewinnt. Du beginnst. Wie viele nimmst du?
    answer: 3
