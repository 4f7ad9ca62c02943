secret-santa:
  answer: 53/144
  en:
    title: Secret Santa
    question: Six people each draw one of their six names from a hat. How likely is it that nobody draws their own?
    hints:
      - Count the draws in which at least one person gets their own name.
      - Adding up over the people counts some draws twice. Take those away, then correct again.
      - The draws in which k given people get their own name, summed over all such groups, make up a share of 1/k!.
    solution: Inclusion and exclusion give 1 − 1 + 1/2 − 1/6 + 1/24 − 1/120 + 1/720 = 265/720.
    idea: Inclusion and exclusion. With more and more people, the sum tends to 1/e.
  de:
    title: Wichteln
    question: Sechs Leute ziehen je einen ihrer sechs Namen aus einem Hut. Wie wahrscheinlich zieht niemand sich selbst?
    hints:
      - Zähl die Ziehungen, in denen mindestens einer sich selbst zieht.
      - Addierst du über die Personen, zählen manche Ziehungen doppelt. Zieh sie ab und korrigiere dann wieder.
      - Die Ziehungen, in denen k bestimmte Leute sich selbst ziehen, ergeben über alle solchen Gruppen summiert den Anteil 1/k!.
    solution: Die Siebformel liefert 1 − 1 + 1/2 − 1/6 + 1/24 − 1/120 + 1/720 = 265/720.
    idea: Inklusion und Exklusion. Mit immer mehr Leuten strebt die Summe gegen 1/e.
stick:
  answer: 1/4
  en:
    title: The broken stick
    question: A stick is broken at two points, chosen uniformly and independently. How likely can the three pieces form a triangle?
    hints:
      - When do three lengths fail to make a triangle?
      - No piece may be longer than half the stick.
      - Draw the two points as (x, y) in a square, and shade where all three pieces are short enough.
    solution: For x < y you need x < 1/2, y > 1/2 and y − x < 1/2. That is a triangle of area 1/8, and y < x gives a second one.
    idea: Inequalities become regions, and probabilities their areas.
  de:
    title: Der zerbrochene Stab
    question: Ein Stab bricht an zwei gleichverteilt und unabhängig gewählten Stellen. Wie wahrscheinlich lässt sich aus den drei Stücken ein Dreieck legen?
    hints:
      - Wann ergeben drei Längen kein Dreieck?
      - Kein Stück darf länger als der halbe Stab sein.
      - Zeichne die Stellen als (x, y) in ein Quadrat und markiere, wo alle drei Stücke kurz genug sind.
    solution: Für x < y brauchst du x < 1/2, y > 1/2 und y − x < 1/2. Das ist ein Dreieck mit Fläche 1/8, und y < x liefert ein zweites.
    idea: Ungleichungen werden zu Gebieten und Wahrscheinlichkeiten zu deren Flächen.
octagon:
  answer: 132
  counts: ways arten möglichkeiten
  en:
    title: Cutting up an octagon
    question: In how many ways can a convex octagon with labelled corners be cut into triangles by diagonals that do not cross?
    hints:
      - Start with four and five corners.
      - Fix one side. It belongs to exactly one triangle.
      - That triangle leaves a smaller polygon on either side. Multiply their counts, and add over its possible tips.
    solution: For 2 (a bare side) to 7 corners the recursion gives 1, 1, 2, 5, 14, 42. For the octagon it is 1·42 + 1·14 + 2·5 + 5·2 + 14·1 + 42·1.
    idea: These are the Catalan numbers, which also count bracketings and binary trees.
  de:
    title: Ein Achteck zerlegen
    question: Auf wie viele Arten lässt sich ein konvexes Achteck mit benannten Ecken durch Diagonalen, die sich nicht kreuzen, in Dreiecke zerlegen?
    hints:
      - Fang mit vier und fünf Ecken an.
      - Halt eine Seite fest. Sie gehört zu genau einem Dreieck.
      - Links und rechts davon bleibt je ein kleineres Vieleck. Multipliziere deren Anzahlen und addiere über die möglichen Spitzen.
    solution: Für 2 (nur eine Seite) bis 7 Ecken liefert die Rekursion 1, 1, 2, 5, 14, 42. Fürs Achteck ist es 1·42 + 1·14 + 2·5 + 5·2 + 14·1 + 42·1.
    idea: Das sind die Catalan-Zahlen, die auch Klammerungen und Binärbäume zählen.
drop-test:
  answer: 16
  counts: drops würfe versuche
  en:
    title: The drop test
    question: You have two identical glass balls and a tower of 130 floors. They break from some floor upwards, or from none. How many drops does the best plan need, at worst, to find out which?
    hints:
      - With one ball left, you must go up floor by floor.
      - Turn it round. How many floors can you cover with d drops?
      - Make the first drop from floor d. If the ball survives, you have d − 1 drops for the floors above.
    solution: With d drops, the first ball can go up by d floors, then d − 1, and so on, which covers d(d + 1)/2. That is 120 for 15 drops and 136 for 16.
    idea: Invert the question, and make all the worst cases equally bad.
  de:
    title: Der Falltest
    question: Du hast zwei gleiche Glaskugeln und einen Turm mit 130 Etagen. Ab einer bestimmten Etage zerbrechen sie, oder bei keiner. Wie viele Würfe braucht der beste Plan schlimmstenfalls, um das herauszufinden?
    hints:
      - Mit nur noch einer Kugel musst du Etage für Etage hochgehen.
      - Dreh die Frage um. Wie viele Etagen schaffst du mit d Würfen?
      - Wirf zuerst aus Etage d. Hält die Kugel, bleiben d − 1 Würfe für die Etagen darüber.
    solution: Mit d Würfen kann die erste Kugel um d Etagen steigen, dann um d − 1 und so weiter, also d(d + 1)/2 abdecken. Das sind 120 bei 15 Würfen und 136 bei 16.
    idea: Dreh die Frage um und mach alle schlimmsten Fälle gleich schlimm.
cinema:
  answer: 2/3
  en:
    title: The lost ticket
    question: 100 people enter a sold-out cinema one by one. The first takes a random seat. Each of the others takes their own, or a random free one if it is taken. How likely does the last but one get their own seat?
    hints:
      - Try it with three and four people.
      - Apart from the seats of those still waiting, which seat can still be free late on?
      - Look at three seats, those of the first, the last and the last but one. Does anyone before prefer one of them?
    solution: When the last but one enters, exactly one of three seats is taken, his own, the first person's or the last person's. Nobody so far has told these apart, so it is his with probability 1/3.
    idea: Symmetry can replace a long calculation.
  de:
    title: Die verlorene Karte
    question: 100 Leute betreten nacheinander ein ausverkauftes Kino. Der Erste nimmt einen zufälligen Platz. Alle anderen nehmen ihren eigenen oder, wenn er besetzt ist, einen zufälligen freien. Wie wahrscheinlich bekommt der Vorletzte seinen Platz?
    hints:
      - Probier es mit drei und vier Leuten.
      - Welcher Platz kann spät noch frei sein, außer denen der noch Wartenden?
      - Schau auf drei Plätze, den des Ersten, des Letzten und des Vorletzten. Bevorzugt vorher irgendwer einen davon?
    solution: Wenn der Vorletzte kommt, ist genau einer von drei Plätzen besetzt, seiner, der des Ersten oder der des Letzten. Bisher hat niemand sie unterschieden, also ist es mit Wahrscheinlichkeit 1/3 seiner.
    idea: Symmetrie kann eine lange Rechnung ersetzen.
fifth-power:
  answer: 123
  en:
    title: Without knowing x
    question: Suppose that x + 1/x = 3. What is x⁵ + 1/x⁵?
    hints:
      - You need not find x. Square the equation.
      - Multiply xⁿ + 1/xⁿ by x + 1/x. What do you get?
      - With s(n) = xⁿ + 1/xⁿ, you have s(n + 1) = 3 · s(n) − s(n − 1).
    solution: The sums s(n) = xⁿ + 1/xⁿ obey s(n + 1) = 3 · s(n) − s(n − 1). From s(0) = 2 and s(1) = 3 follow 7, 18, 47, 123.
    idea: Symmetric expressions in the roots of an equation follow from its coefficients.
  de:
    title: Ohne x zu kennen
    question: Es gelte x + 1/x = 3. Was ist x⁵ + 1/x⁵?
    hints:
      - Du musst x nicht bestimmen. Quadriere die Gleichung.
      - Multipliziere xⁿ + 1/xⁿ mit x + 1/x. Was kommt heraus?
      - Mit s(n) = xⁿ + 1/xⁿ gilt s(n + 1) = 3 · s(n) − s(n − 1).
    solution: Für s(n) = xⁿ + 1/xⁿ gilt s(n + 1) = 3 · s(n) − s(n − 1). Aus s(0) = 2 und s(1) = 3 folgen 7, 18, 47, 123.
    idea: Symmetrische Ausdrücke in den Lösungen einer Gleichung folgen aus ihren Koeffizienten.
chords:
  answer: 99
  counts: regions gebiete
  en:
    title: A pattern that lies
    question: Eight points on a circle are all joined by chords, and no three chords meet in a point inside. Into how many regions is the disc cut?
    hints:
      - It starts 1, 2, 4, 8, 16, but do not trust that.
      - A new chord adds one region, and one more for each chord that it crosses.
      - Each chord belongs to two of the points, and each crossing to four.
    solution: Start with one region, and add one for each chord and one for each crossing. That is 1 + C(8, 2) + C(8, 4) = 1 + 28 + 70.
    idea: Five cases are no proof. Behind the true count stands Euler's formula for planar graphs.
  de:
    title: Ein Muster, das lügt
    question: Acht Punkte auf einem Kreis sind alle durch Sehnen verbunden, und keine drei Sehnen treffen sich innen in einem Punkt. In wie viele Gebiete zerfällt die Kreisscheibe?
    hints:
      - Es beginnt mit 1, 2, 4, 8, 16, aber trau dem nicht.
      - Eine neue Sehne bringt ein Gebiet dazu, und je eins für jede Sehne, die sie kreuzt.
      - Jede Sehne gehört zu zwei der Punkte, jede Kreuzung zu vier.
    solution: Zu einem Gebiet kommt eins pro Sehne und eins pro Kreuzung. Das sind 1 + (8 über 2) + (8 über 4) = 1 + 28 + 70.
    idea: Fünf Fälle sind kein Beweis. Hinter der wahren Anzahl steht Eulers Formel für ebene Graphen.
unit-fractions:
  answer: 15
  counts: pairs paare
  en:
    title: Two unit fractions
    question: How many ordered pairs (x, y) of positive integers have 1/x + 1/y = 1/12?
    hints:
      - Clear the denominators.
      - Add a constant to xy − 12x − 12y so that it factorises.
      - You get (x − 12)(y − 12) = 144.
    solution: The equation becomes (x − 12)(y − 12) = 144, with both factors positive. Each divisor of 144 = 2⁴ · 3² gives one pair, and there are 5 · 3.
    idea: To solve an equation in integers, turn it into a product.
  de:
    title: Zwei Stammbrüche
    question: Wie viele geordnete Paare (x, y) positiver ganzer Zahlen erfüllen 1/x + 1/y = 1/12?
    hints:
      - Multipliziere die Nenner weg.
      - Ergänze xy − 12x − 12y um eine Konstante, sodass es sich faktorisieren lässt.
      - Du erhältst (x − 12)(y − 12) = 144.
    solution: Die Gleichung wird zu (x − 12)(y − 12) = 144, mit zwei positiven Faktoren. Jeder Teiler von 144 = 2⁴ · 3² liefert ein Paar, und es gibt 5 · 3.
    idea: Um eine Gleichung in ganzen Zahlen zu lösen, mach ein Produkt daraus.
largest-product:
  answer: 1458
  en:
    title: The largest product
    question: Write 20 as a sum of positive integers, as many as you like, and multiply them. How large can the product be?
    hints:
      - Suppose that you have the best sum. Could it hold a 1, or a 7?
      - Any part from 4 upwards can be split without loss.
      - Only twos and threes are left. Compare 2 + 2 + 2 with 3 + 3.
    solution: A 1 is wasted, and a part k ≥ 4 does no better than 2 and k − 2. Two threes beat three twos. So six threes and a two are best, 3⁶ · 2.
    idea: The extremal principle. Take the best solution and ask what it cannot contain.
  de:
    title: Das größte Produkt
    question: Schreib 20 als Summe beliebig vieler positiver ganzer Zahlen und multipliziere sie. Wie groß kann das Produkt werden?
    hints:
      - Angenommen, du hast die beste Summe. Kann eine 1 darin stehen, oder eine 7?
      - Jeden Summanden ab 4 kannst du ohne Verlust aufteilen.
      - Es bleiben nur Zweien und Dreien. Vergleich 2 + 2 + 2 mit 3 + 3.
    solution: Eine 1 ist verschenkt, und ein Summand k ≥ 4 ist nicht besser als 2 und k − 2. Zwei Dreien schlagen drei Zweien. Am besten sind also sechs Dreien und eine Zwei, 3⁶ · 2.
    idea: Das Extremalprinzip. Nimm die beste Lösung und frag, was sie nicht enthalten kann.
ant:
  answer: 10
  counts: edges steps kanten schritte
  en:
    title: The ant on the cube
    question: An ant walks along the edges of a cube. At each corner it picks one of the three edges at random. How many edges does it walk, on average, to reach the corner opposite its start?
    hints:
      - All that matters is how many edges it is from the goal.
      - Call the expected times a, b and c, for distance 3, 2 and 1.
      - One step gives a = 1 + b. Set up the other two equations in the same way.
    solution: For distance 3, 2 and 1, the expected times obey a = 1 + b, b = 1 + a/3 + 2c/3 and c = 1 + 2b/3. So c = 7, b = 9 and a = 10.
    idea: A Markov chain. One step of chance gives a system of linear equations.
  de:
    title: Die Ameise auf dem Würfel
    question: Eine Ameise läuft über die Kanten eines Würfels. An jeder Ecke wählt sie zufällig eine der drei Kanten. Wie viele Kanten läuft sie im Mittel bis zur Ecke gegenüber ihrem Start?
    hints:
      - Es zählt nur, wie viele Kanten sie vom Ziel entfernt ist.
      - Nenn die erwarteten Zeiten a, b und c, für Abstand 3, 2 und 1.
      - Ein Schritt liefert a = 1 + b. Stell die anderen zwei Gleichungen genauso auf.
    solution: Für Abstand 3, 2 und 1 gilt a = 1 + b, b = 1 + a/3 + 2c/3 und c = 1 + 2b/3. Also ist c = 7, b = 9 und a = 10.
    idea: Eine Markow-Kette. Ein Zufallsschritt liefert ein lineares Gleichungssystem.
