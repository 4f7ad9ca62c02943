# The wording of the game problems. families.py fills in the {values}.
comeback:
  counts: wins battles siege kämpfe
  en:
    title: The comeback
    question: How many wins in a row would lift that record to a win rate of at least {target} %?
    hints:
      - Each win changes both the numerator and the denominator.
      - Write the rate after n more wins as a fraction.
      - Solve ({wins} + n)/({battles} + n) ≥ {target}/100, and round up.
    solution: ({wins} + n)/({battles} + n) ≥ {target}/100 becomes {slope} · n ≥ {need}. Divide and round up.
    idea: The rate tends to 1 but never gets there, so each further point costs more than the last.
  de:
    title: Das Comeback
    question: Wie viele Siege in Folge heben diese Bilanz auf eine Siegquote von mindestens {target} %?
    hints:
      - Jeder Sieg ändert Zähler und Nenner.
      - Schreib die Quote nach n weiteren Siegen als Bruch.
      - Löse ({wins} + n)/({battles} + n) ≥ {target}/100 und runde auf.
    solution: Aus ({wins} + n)/({battles} + n) ≥ {target}/100 wird {slope} · n ≥ {need}. Teilen und aufrunden.
    idea: Die Quote strebt gegen 1, ohne anzukommen. Darum kostet jeder weitere Punkt mehr als der vorige.
best-of-three:
  en:
    title: Best of three
    question: Say you win each round with probability {p}, independently. How likely are you to be first to two wins?
    hints:
      - Draw a tree.
      - The match can end 2–0 or 2–1 for you.
      - There are two orders that end 2–1.
    solution: The paths WW, WLW and LWW win, which gives {p}² + 2 · {p}² · {q}.
    idea: Longer matches favour the stronger side. It is a first glimpse of the law of large numbers.
  de:
    title: Best of three
    question: Angenommen, du gewinnst jede Runde unabhängig mit Wahrscheinlichkeit {p}. Wie wahrscheinlich hast du als Erster zwei Siege?
    hints:
      - Zeichne einen Baum.
      - Das Match kann 2:0 oder 2:1 für dich ausgehen.
      - Für 2:1 gibt es zwei Reihenfolgen.
    solution: Die Pfade SS, SNS und NSS gewinnen, das ergibt {p}² + 2 · {p}² · {q}.
    idea: Längere Matches helfen dem Stärkeren. Ein erster Blick auf das Gesetz der großen Zahlen.
line-up:
  counts: teams
  en:
    title: The line-up
    question: A team is three different ones of them, in any order. How many teams hold at least one of your {favourites} favourites?
    hints:
      - How many teams are there in all?
      - It is easier to count the teams with no favourite.
      - Choose three from all, and take away the choices of three from the rest.
    solution: There are C({count}, 3) = {all} teams. C({rest}, 3) = {without} of them hold no favourite. Subtract.
    idea: At least one is nearly always easiest as all minus none.
  de:
    title: Die Aufstellung
    question: Ein Team sind drei verschiedene davon, die Reihenfolge ist egal. Wie viele Teams enthalten mindestens einen deiner {favourites} Lieblinge?
    hints:
      - Wie viele Teams gibt es insgesamt?
      - Leichter zählst du die Teams ohne Liebling.
      - Wähl drei aus allen und zieh die Auswahlen von drei aus dem Rest ab.
    solution: Es gibt ({count} über 3) = {all} Teams. ({rest} über 3) = {without} davon haben keinen Liebling. Subtrahiere.
    idea: „Mindestens einer“ geht fast immer am leichtesten als „alle minus keiner“.
climb:
  counts: days tage
  en:
    title: The climb
    question: Say you gain {step} trophies on day 1, and on each later day {step} more than the day before. On which day do you reach {goal}?
    hints:
      - How many trophies are missing?
      - After n days you have gained {step} · (1 + 2 + … + n).
      - Pair the first term with the last to get 1 + 2 + … + n = n(n + 1)/2.
    solution: You need {step} · n(n + 1)/2 ≥ {gap}. The day before, the gain is only {before}, and then it is {after}.
    idea: A gain that grows linearly adds up to a quadratic, just as with an integral.
  de:
    title: Der Aufstieg
    question: Angenommen, du holst am ersten Tag {step} Trophäen und an jedem weiteren Tag {step} mehr als am Vortag. An welchem Tag erreichst du {goal}?
    hints:
      - Wie viele Trophäen fehlen?
      - Nach n Tagen hast du {step} · (1 + 2 + … + n) dazugewonnen.
      - Paare den ersten Summanden mit dem letzten, dann ist 1 + 2 + … + n = n(n + 1)/2.
    solution: Du brauchst {step} · n(n + 1)/2 ≥ {gap}. Am Vortag sind es erst {before}, dann {after}.
    idea: Ein linear wachsender Zuwachs summiert sich quadratisch, genau wie beim Integral.
fading:
  en:
    title: For ever, but not endless
    question: Say you play it for {first} hours next week, and in each later week {share} % as long as the week before, for ever. Which total of hours does the counter approach?
    hints:
      - Infinitely many terms can have a finite sum.
      - Call all future hours S. How much of S comes after the first week?
      - Solve S = {first} + {ratio} · S, and remember the hours so far.
    solution: The future hours obey S = {first} + {ratio} · S, so S = {future}. Add the {hours} so far.
    idea: The geometric series holds a smaller copy of itself.
  de:
    title: Ewig, aber nicht endlos
    question: Angenommen, du spielst es nächste Woche {first} Stunden und in jeder weiteren {share} % so lang wie in der Vorwoche, für immer. Welcher Stundenzahl nähert sich der Zähler?
    hints:
      - Unendlich viele Summanden können eine endliche Summe haben.
      - Nenn alle künftigen Stunden S. Wie viel von S kommt nach der ersten Woche?
      - Löse S = {first} + {ratio} · S und denk an die bisherigen Stunden.
    solution: Für die künftigen Stunden gilt S = {first} + {ratio} · S, also S = {future}. Dazu kommen die bisherigen {hours}.
    idea: Die geometrische Reihe enthält eine kleinere Kopie ihrer selbst.
streak:
  counts: battles kämpfe
  en:
    title: The streak
    question: Say you win each battle with probability {p}, independently. How many battles does it take, on average, until you have won {length} in a row?
    hints:
      - How long do you wait for a single win, on average?
      - Once you have a streak of k, the next battle extends it or sends you back to the start.
      - The wait for a streak of k + 1 obeys E(k + 1) = E(k) + 1 + {q} · E(k + 1).
    solution: E(k + 1) = E(k) + 1 + {q} · E(k + 1) gives E(k + 1) = (E(k) + 1)/{p}. Start with E(0) = 0 and apply that {length} times.
    idea: When chance starts afresh, an expected value appears in its own equation.
  de:
    title: Die Serie
    question: Angenommen, du gewinnst jeden Kampf unabhängig mit Wahrscheinlichkeit {p}. Wie viele Kämpfe dauert es im Mittel, bis du {length} in Folge gewonnen hast?
    hints:
      - Wie lange wartest du im Mittel auf einen einzelnen Sieg?
      - Hast du eine Serie von k, verlängert der nächste Kampf sie oder wirft dich an den Anfang zurück.
      - Für die Wartezeit auf k + 1 in Folge gilt E(k + 1) = E(k) + 1 + {q} · E(k + 1).
    solution: Aus E(k + 1) = E(k) + 1 + {q} · E(k + 1) folgt E(k + 1) = (E(k) + 1)/{p}. Beginne mit E(0) = 0 und wende das {length}-mal an.
    idea: Wenn der Zufall von vorn beginnt, taucht der Erwartungswert in seiner eigenen Gleichung auf.
lobby:
  counts: players spieler
  en:
    title: Anyone else?
    question: How many random players, chosen independently, does it take for a chance of at least {sure} % that one or more of them have it?
    hints:
      - How likely is it that none of n players has it?
      - That chance must fall to {risk} or below.
      - Take logarithms in {miss}ⁿ ≤ {risk}, and mind the sign.
    solution: None has it with probability {miss}ⁿ. That is at most {risk} once n ≥ ln({risk})/ln({miss}). Round up.
    idea: Logarithms answer how often. The same sum gives a half-life.
  de:
    title: Noch jemand?
    question: Wie viele unabhängig und zufällig gewählte Spieler braucht es, damit mit mindestens {sure} % Wahrscheinlichkeit wenigstens einer sie hat?
    hints:
      - Wie wahrscheinlich hat sie keiner von n Spielern?
      - Diese Chance muss auf {risk} oder darunter fallen.
      - Logarithmiere {miss}ⁿ ≤ {risk} und achte aufs Vorzeichen.
    solution: Keiner hat sie mit Wahrscheinlichkeit {miss}ⁿ. Das ist höchstens {risk}, sobald n ≥ ln({risk})/ln({miss}). Aufrunden.
    idea: Logarithmen beantworten „wie oft?“. Dieselbe Rechnung liefert eine Halbwertszeit.
boast:
  en:
    title: Big talk
    question: Say everyone who has it tells you so, and {liars} % of the others claim it too. A random player claims it. How likely is that true?
    hints:
      - Picture 100000 players.
      - How many of them have it, and how many only say so?
      - Divide the true claims by all claims.
    solution: Of 100000 players, {honest} have it and {boasting} only claim it. The answer is {honest}/({honest} + {boasting}).
    idea: Bayes' theorem. What a sign is worth depends on how rare the thing is.
  de:
    title: Große Worte
    question: Angenommen, wer sie hat, sagt das auch, und {liars} % der anderen behaupten es ebenfalls. Ein zufälliger Spieler behauptet es. Wie wahrscheinlich stimmt das?
    hints:
      - Stell dir 100000 Spieler vor.
      - Wie viele davon haben sie, und wie viele sagen es nur?
      - Teil die wahren Behauptungen durch alle Behauptungen.
    solution: Von 100000 Spielern haben sie {honest}, und {boasting} behaupten es nur. Die Antwort ist {honest}/({honest} + {boasting}).
    idea: Der Satz von Bayes. Was ein Hinweis wert ist, hängt davon ab, wie selten die Sache ist.
shelf:
  counts: zeros nullen
  en:
    title: The trophy shelf
    question: They can be lined up on a shelf in {trophies}! orders. In how many zeros does that number end?
    hints:
      - Each final zero is a factor 2 · 5.
      - There are plenty of twos, so count the fives.
      - Multiples of 25 bring a second five, those of 125 a third, and so on.
    solution: Count the multiples of 5, 25, 125 and so on up to {trophies}. That is {terms}.
    idea: Legendre's formula finds the prime factors of a number far too large to write down.
  de:
    title: Das Trophäenregal
    question: Sie lassen sich in {trophies}! Reihenfolgen ins Regal stellen. Auf wie viele Nullen endet diese Zahl?
    hints:
      - Jede Endnull ist ein Faktor 2 · 5.
      - Zweien gibt es reichlich, also zähl die Fünfen.
      - Vielfache von 25 bringen eine zweite Fünf, die von 125 eine dritte, und so weiter.
    solution: Zähl die Vielfachen von 5, 25, 125 und so weiter bis {trophies}. Das sind {terms}.
    idea: Legendres Formel findet die Primfaktoren einer Zahl, die viel zu groß zum Aufschreiben ist.
overtime:
  en:
    title: Overtime
    question: Say you win each round with probability {p}, independently. A duel goes on until one side is two wins ahead. How likely is that you?
    hints:
      - Look at the rounds two at a time.
      - After two rounds it is over, or all is as at the start.
      - Solve P = {p}² + 2 · {p} · {q} · P.
    solution: A pair of rounds that is split changes nothing. The first pair that is not split decides, so P = {p}²/({p}² + {q}²).
    idea: Condition on the step that decides, and an infinite tree becomes one fraction.
  de:
    title: Verlängerung
    question: Angenommen, du gewinnst jede Runde unabhängig mit Wahrscheinlichkeit {p}. Ein Duell läuft, bis jemand zwei Siege vorn liegt. Wie wahrscheinlich bist das du?
    hints:
      - Betrachte immer zwei Runden auf einmal.
      - Nach zwei Runden ist es vorbei, oder alles ist wie am Anfang.
      - Löse P = {p}² + 2 · {p} · {q} · P.
    solution: Ein geteiltes Rundenpaar ändert nichts. Das erste ungeteilte entscheidet, also ist P = {p}²/({p}² + {q}²).
    idea: Bedinge auf den entscheidenden Schritt, dann wird ein unendlicher Baum zu einem Bruch.
ups-and-downs:
  counts: times changes wechsel
  en:
    title: Ups and downs
    question: Shuffle these {battles} results into a random order. How often, on average, does a result differ from the one before it?
    hints:
      - Do not count whole orders. Look at one pair of neighbours.
      - How likely are two given neighbours a win and a loss, in either order?
      - Expected values add up, even when the events depend on each other.
    solution: Each of the {gaps} pairs of neighbours differs with probability 2 · {wins} · {losses}/({battles} · {gaps}). Added up, that is 2 · {wins} · {losses}/{battles}.
    idea: Linearity of expectation needs no independence.
  de:
    title: Auf und ab
    question: Misch diese {battles} Ergebnisse in eine zufällige Reihenfolge. Wie oft unterscheidet sich im Mittel ein Ergebnis vom vorigen?
    hints:
      - Zähl keine ganzen Reihenfolgen. Schau auf ein Nachbarpaar.
      - Wie wahrscheinlich sind zwei bestimmte Nachbarn ein Sieg und eine Niederlage, egal wie herum?
      - Erwartungswerte addieren sich, auch wenn die Ereignisse voneinander abhängen.
    solution: Jedes der {gaps} Nachbarpaare ist mit Wahrscheinlichkeit 2 · {wins} · {losses}/({battles} · {gaps}) verschieden. Summiert ist das 2 · {wins} · {losses}/{battles}.
    idea: Die Linearität des Erwartungswerts braucht keine Unabhängigkeit.
promotion:
  en:
    title: Up or down
    question: Say each battle takes you a step up with probability {p}, and otherwise a step down. How likely do you get {up} steps above your start before you are ever {down} below it?
    hints:
      - Give each step its own chance P(k) of success. Which two do you know?
      - P(k) = {p} · P(k + 1) + {q} · P(k − 1).
      - The differences P(k + 1) − P(k) form a geometric sequence.
    solution: From the bottom up, each difference P(k + 1) − P(k) is {q}/{p} times the last. All {span} add up to 1, and P at the start is the sum of the first {down}.
    idea: A random walk between two walls, solved by a difference equation.
  de:
    title: Auf- oder Abstieg
    question: Angenommen, jeder Kampf bringt dich mit Wahrscheinlichkeit {p} eine Stufe hoch, sonst eine runter. Wie wahrscheinlich bist du {up} Stufen über dem Start, bevor du je {down} darunter bist?
    hints:
      - Gib jeder Stufe ihre eigene Erfolgschance P(k). Welche zwei kennst du?
      - P(k) = {p} · P(k + 1) + {q} · P(k − 1).
      - Die Differenzen P(k + 1) − P(k) bilden eine geometrische Folge.
    solution: Von unten an ist jede Differenz P(k + 1) − P(k) das {q}/{p}-Fache der vorigen. Alle {span} ergeben zusammen 1, und P am Start ist die Summe der ersten {down}.
    idea: Eine Irrfahrt zwischen zwei Wänden, gelöst mit einer Differenzengleichung.
never-level:
  en:
    title: Never level
    question: Shuffle these {battles} results into a random order, and keep score. How likely are wins and losses never level, from the first battle on?
    hints:
      - Draw the score as a path. What must happen if it starts on the side that ends behind?
      - Mirror a path up to its first tie.
      - As many paths with a tie start with a win as with a loss.
    solution: A path that starts on the side that ends behind must tie, and has probability {fewer}/{battles}. Mirrored up to the first tie, these match the other paths that tie. That leaves 1 − 2 · {fewer}/{battles}.
    idea: The reflection principle, which proves Bertrand's ballot theorem.
  de:
    title: Nie Gleichstand
    question: Misch diese {battles} Ergebnisse in eine zufällige Reihenfolge und zähl mit. Wie wahrscheinlich sind Siege und Niederlagen ab dem ersten Kampf nie gleichauf?
    hints:
      - Zeichne den Stand als Pfad. Was muss passieren, wenn er auf der Seite beginnt, die am Ende hinten liegt?
      - Spiegle einen Pfad bis zu seinem ersten Gleichstand.
      - Von den Pfaden mit Gleichstand beginnen gleich viele mit Sieg wie mit Niederlage.
    solution: Ein Pfad, der auf der am Ende unterlegenen Seite beginnt, hat sicher einen Gleichstand. Seine Wahrscheinlichkeit ist {fewer}/{battles}. Bis dorthin gespiegelt, entsprechen diese Pfade den übrigen mit Gleichstand. Es bleibt 1 − 2 · {fewer}/{battles}.
    idea: Das Spiegelungsprinzip, mit dem man Bertrands Wahlproblem löst.
random-pick:
  counts: battles kämpfe
  en:
    title: Random pick
    question: For each battle one of them is picked at random, with repeats. How many battles does it take, on average, until you have played each of your {favourites} favourites?
    hints:
      - Split the wait into stages, one for each new favourite.
      - You wait 1/p tries on average for an event with probability p.
      - While k favourites are missing, a battle brings a new one with probability k/{count}.
    solution: While k are missing, the next takes {count}/k battles on average. The stages add up to {terms}.
    idea: The coupon collector's problem, in which the harmonic series turns up.
  de:
    title: Zufallswahl
    question: Für jeden Kampf wird einer davon zufällig gewählt, mit Wiederholung. Wie viele Kämpfe dauert es im Mittel, bis du jeden deiner {favourites} Lieblinge gespielt hast?
    hints:
      - Zerleg die Wartezeit in Etappen, eine pro neuem Liebling.
      - Auf ein Ereignis mit Wahrscheinlichkeit p wartest du im Mittel 1/p Versuche.
      - Solange k Lieblinge fehlen, bringt ein Kampf mit Wahrscheinlichkeit k/{count} einen neuen.
    solution: Solange k fehlen, dauert der nächste im Mittel {count}/k Kämpfe. Die Etappen ergeben zusammen {terms}.
    idea: Das Sammelbilderproblem, in dem die harmonische Reihe auftaucht.
