birthdays:
  answer: 23
  counts: people leute personen
  en:
    title: Shared birthdays
    question: How many people does it take for the chance of a shared birthday to pass 50 %? Take 365 equally likely days. A calculator helps.
    hints:
      - The opposite is easier. How likely is it that all birthdays differ?
      - The second person has 364 free days, the third 363.
      - Multiply 364/365 · 363/365 · … until you drop below one half.
    solution: All n birthdays differ with probability 364/365 · … · (366 − n)/365. That is 0.524 for 22 people and 0.493 for 23.
    idea: Pairs grow quadratically, so collisions come early. Hash functions have to reckon with that.
  de:
    title: Gleicher Geburtstag
    question: Ab wie vielen Leuten liegt die Chance auf einen gemeinsamen Geburtstag über 50 %? Nimm 365 gleich wahrscheinliche Tage. Ein Taschenrechner hilft.
    hints:
      - Das Gegenteil ist leichter. Wie wahrscheinlich sind lauter verschiedene Geburtstage?
      - Für die zweite Person sind 364 Tage frei, für die dritte 363.
      - Multipliziere 364/365 · 363/365 · …, bis du unter ein Halb fällst.
    solution: Alle n Geburtstage sind mit Wahrscheinlichkeit 364/365 · … · (366 − n)/365 verschieden. Das ist 0,524 bei 22 Leuten und 0,493 bei 23.
    idea: Die Zahl der Paare wächst quadratisch, darum kommen Kollisionen früh. Damit müssen Hashfunktionen rechnen.
four-doors:
  answer: 3/8
  en:
    title: Four doors
    question: One of four doors hides a prize. You pick one. The host, who knows where it is, always opens an empty door among the others. You switch to one of the two remaining doors at random. How likely are you to win?
    hints:
      - How likely was your first pick wrong?
      - Does the opened door tell you anything about your first pick?
      - If your first pick was wrong, the prize is behind one of the two doors that you can switch to.
    solution: Your first pick is wrong with probability 3/4. Only then can switching win, and it does so half the time. That is 3/4 · 1/2.
    idea: The law of total probability. Split by what you cannot see.
  de:
    title: Vier Türen
    question: Hinter einer von vier Türen ist ein Preis. Du wählst eine. Der Moderator weiß Bescheid und öffnet immer eine leere unter den anderen. Du wechselst zufällig zu einer der zwei übrigen. Wie wahrscheinlich gewinnst du?
    hints:
      - Wie wahrscheinlich war deine erste Wahl falsch?
      - Verrät die geöffnete Tür etwas über deine erste Wahl?
      - War die erste Wahl falsch, liegt der Preis hinter einer der zwei Türen, zu denen du wechseln kannst.
    solution: Deine erste Wahl ist mit Wahrscheinlichkeit 3/4 falsch. Nur dann kann der Wechsel gewinnen, und zwar in der Hälfte der Fälle. Das ist 3/4 · 1/2.
    idea: Die totale Wahrscheinlichkeit. Unterscheide nach dem, was du nicht siehst.
roadworks:
  answer: 110
  counts: routes ways wege
  en:
    title: Roadworks
    question: In a grid of streets you walk from (0, 0) to (6, 4), always one block east or north. The crossing (3, 2) is closed. How many routes are left?
    hints:
      - Forget the roadworks at first. A route is a word made of E and N.
      - Choose which 4 of the 10 moves go north.
      - Take away the routes through (3, 2). Each is a route to it and a route from it.
    solution: There are C(10, 4) = 210 routes in all. C(5, 2) = 10 lead to the crossing and 10 on from it, so 100 are blocked.
    idea: Count the complement, and encode paths as words.
  de:
    title: Baustelle
    question: In einem Straßengitter gehst du von (0, 0) nach (6, 4), immer einen Block nach Osten oder Norden. Die Kreuzung (3, 2) ist gesperrt. Wie viele Wege bleiben?
    hints:
      - Vergiss die Baustelle erst mal. Ein Weg ist ein Wort aus O und N.
      - Wähl aus, welche 4 der 10 Schritte nach Norden gehen.
      - Zieh die Wege durch (3, 2) ab. Jeder besteht aus einem Weg dorthin und einem von dort.
    solution: Insgesamt gibt es (10 über 4) = 210 Wege. (5 über 2) = 10 führen zur Kreuzung und 10 von dort weiter, also sind 100 gesperrt.
    idea: Zähl das Gegenteil, und schreib Wege als Wörter.
counting-out:
  answer: 73
  en:
    title: Counting out
    question: 100 people stand in a circle, numbered from 1. Every second one leaves, starting with 2, 4, 6, and on round the circle until one is left. Which number is that?
    hints:
      - Play it through for 2 to 9 people and make a table.
      - Who stays when the number of people is a power of two?
      - Let people leave until 64 remain. Who is first in line then?
    solution: With a power of two, whoever is first in line stays. 64 remain once 36 have left, the last of them number 72. First in line is then 73.
    idea: Solve an easy special case, then reduce the rest to it. This is the Josephus problem.
  de:
    title: Abzählen
    question: 100 Leute stehen im Kreis, ab 1 nummeriert. Jeder zweite scheidet aus, zuerst 2, 4, 6, und weiter im Kreis, bis einer übrig ist. Welche Nummer hat er?
    hints:
      - Spiel es für 2 bis 9 Leute durch und mach eine Tabelle.
      - Wer bleibt übrig, wenn die Anzahl eine Zweierpotenz ist?
      - Lass Leute ausscheiden, bis es noch 64 sind. Wer ist dann als Erster dran?
    solution: Bei einer Zweierpotenz bleibt, wer als Erster dran ist. 64 sind es, wenn 36 raus sind, zuletzt Nummer 72. Als Erster ist dann 73 dran.
    idea: Löse einen leichten Spezialfall und führ den Rest darauf zurück. Das ist das Josephus-Problem.
coins:
  answer: 59
  en:
    title: Odd coins
    question: A country has only coins worth 7 and 11. What is the largest whole amount that cannot be paid exactly, with no change given?
    hints:
      - If you can pay an amount, you can pay 7 more too.
      - Sort the amounts by their remainder on division by 7.
      - For each remainder, the first payable amount is a multiple of 11. Which comes last?
    solution: 0, 11, 22, 33, 44, 55 and 66 leave all seven remainders, and each is the first payable amount of its class. The last gap is 66 − 7.
    idea: Remainder classes. For coprime a and b the last gap is always ab − a − b.
  de:
    title: Seltsame Münzen
    question: Ein Land hat nur Münzen zu 7 und 11. Was ist der größte ganze Betrag, den man ohne Wechselgeld nicht genau zahlen kann?
    hints:
      - Kannst du einen Betrag zahlen, dann auch 7 mehr.
      - Sortiere die Beträge nach ihrem Rest beim Teilen durch 7.
      - Für jeden Rest ist der erste zahlbare Betrag ein Vielfaches von 11. Welches kommt zuletzt?
    solution: 0, 11, 22, 33, 44, 55 und 66 haben alle sieben Reste und sind jeweils der erste zahlbare Betrag ihrer Klasse. Die letzte Lücke ist 66 − 7.
    idea: Restklassen. Für teilerfremde a und b ist die letzte Lücke immer ab − a − b.
divisors:
  answer: 270
  counts: divisors teiler
  en:
    title: Many divisors
    question: How many positive divisors has 10! = 1 · 2 · … · 10?
    hints:
      - Break the number into primes.
      - What can the prime factors of a divisor look like?
      - A prime that occurs k times can occur 0 to k times in a divisor, whatever the others do.
    solution: 10! = 2⁸ · 3⁴ · 5² · 7. A divisor chooses each exponent freely, in 9 · 5 · 3 · 2 ways.
    idea: Unique prime factorisation turns divisibility into independent choices.
  de:
    title: Viele Teiler
    question: Wie viele positive Teiler hat 10! = 1 · 2 · … · 10?
    hints:
      - Zerleg die Zahl in Primfaktoren.
      - Wie können die Primfaktoren eines Teilers aussehen?
      - Kommt eine Primzahl k-mal vor, dann im Teiler 0- bis k-mal, unabhängig von den anderen.
    solution: 10! = 2⁸ · 3⁴ · 5² · 7. Ein Teiler wählt jeden Exponenten frei, auf 9 · 5 · 3 · 2 Arten.
    idea: Die eindeutige Primfaktorzerlegung macht aus Teilbarkeit unabhängige Entscheidungen.
marbles:
  answer: 158
  counts: marbles murmeln
  en:
    title: Marbles left over
    question: In rows of 5, your marbles leave 3 over. In rows of 7 they leave 4, and in rows of 9 they leave 5. What is the fewest you can have?
    hints:
      - Meet one condition after the other, or look for what the three have in common.
      - What would be left over with twice as many marbles?
      - 2n − 1 is divisible by 5, 7 and 9.
    solution: Twice the number leaves 1 over each time. So 2n − 1 is a multiple of 5 · 7 · 9 = 315, and the smallest n is 316/2.
    idea: The Chinese remainder theorem. Remainders by coprime numbers fix a number up to multiples of their product.
  de:
    title: Übrige Murmeln
    question: In 5er-Reihen bleiben 3 deiner Murmeln übrig, in 7er-Reihen 4 und in 9er-Reihen 5. Wie viele hast du mindestens?
    hints:
      - Erfüll eine Bedingung nach der anderen, oder such, was die drei gemeinsam haben.
      - Was bliebe bei doppelt so vielen Murmeln übrig?
      - 2n − 1 ist durch 5, 7 und 9 teilbar.
    solution: Das Doppelte lässt jedes Mal Rest 1. Also ist 2n − 1 ein Vielfaches von 5 · 7 · 9 = 315, und das kleinste n ist 316/2.
    idea: Der chinesische Restsatz. Reste zu teilerfremden Zahlen legen eine Zahl bis auf Vielfache ihres Produkts fest.
sweets:
  answer: 165
  counts: ways arten möglichkeiten
  en:
    title: Sharing sweets
    question: In how many ways can 12 identical sweets be shared among 4 children, if each gets at least one?
    hints:
      - Lay the sweets out in a row.
      - How many dividers cut the row into four parts?
      - Each divider needs a gap of its own between two sweets.
    solution: Every way of sharing is a choice of 3 of the 11 gaps in the row. That is 11 · 10 · 9 / 6.
    idea: A bijection, known as stars and bars. Count something else that matches one to one.
  de:
    title: Bonbons teilen
    question: Auf wie viele Arten kann man 12 gleiche Bonbons an 4 Kinder verteilen, wenn jedes mindestens eins bekommt?
    hints:
      - Leg die Bonbons in eine Reihe.
      - Wie viele Trennstriche teilen die Reihe in vier Stücke?
      - Jeder Strich braucht eine eigene Lücke zwischen zwei Bonbons.
    solution: Jede Verteilung ist eine Wahl von 3 der 11 Lücken in der Reihe. Das sind 11 · 10 · 9 / 6.
    idea: Eine Bijektion. Zähl etwas anderes, das eins zu eins dazu passt.
meeting:
  answer: 7/16
  en:
    title: Will they meet?
    question: Two friends each reach the station at a random moment within the same hour, independently. Each waits 15 minutes. How likely are they to meet?
    hints:
      - Draw the two arrival times as one point in a square.
      - They meet in a band around the diagonal.
      - Outside the band lie two triangles. How large are they?
    solution: In the unit square they miss each other in two right triangles with legs 3/4, together of area 9/16. The rest is the answer.
    idea: Geometric probability. With continuous chance, area takes the place of counting.
  de:
    title: Treffen sie sich?
    question: Zwei Freunde kommen unabhängig zu einem zufälligen Zeitpunkt derselben Stunde zum Bahnhof. Jeder wartet 15 Minuten. Wie wahrscheinlich treffen sie sich?
    hints:
      - Zeichne beide Ankunftszeiten als einen Punkt in einem Quadrat.
      - Sie treffen sich in einem Streifen um die Diagonale.
      - Außerhalb des Streifens liegen zwei Dreiecke. Wie groß sind sie?
    solution: Im Einheitsquadrat verpassen sie sich in zwei rechtwinkligen Dreiecken mit Katheten 3/4, zusammen mit Fläche 9/16. Der Rest ist die Antwort.
    idea: Geometrische Wahrscheinlichkeit. Bei stetigem Zufall tritt Fläche an die Stelle des Zählens.
beetle:
  answer: √74 cm
  en:
    title: The beetle on the block
    question: A beetle crawls over the surface of a solid block of 3 × 4 × 5 cm, from one corner to the opposite one. How many cm is the shortest way? You can type roots as sqrt(…).
    hints:
      - Think of the block as a cardboard box.
      - Unfold two faces, and the shortest way is a straight line.
      - There are three different ways to unfold. Compare them by Pythagoras.
    solution: Unfolded, the way is the diagonal of a rectangle of 7 × 5, 8 × 4 or 9 × 3. Their squares are 74, 80 and 90, and the first is shortest.
    idea: Unfolding keeps lengths. Shortest ways on a surface are called geodesics.
  de:
    title: Der Käfer auf dem Klotz
    question: Ein Käfer krabbelt auf einem massiven Quader von 3 × 4 × 5 cm von einer Ecke zur gegenüberliegenden. Wie viele cm ist der kürzeste Weg lang? Wurzeln kannst du als sqrt(…) tippen.
    hints:
      - Stell dir den Quader als Karton vor.
      - Klapp zwei Flächen auf, dann ist der kürzeste Weg gerade.
      - Es gibt drei verschiedene Arten aufzuklappen. Vergleich sie mit Pythagoras.
    solution: Aufgeklappt ist der Weg die Diagonale eines Rechtecks von 7 × 5, 8 × 4 oder 9 × 3. Ihre Quadrate sind 74, 80 und 90, die erste ist am kürzesten.
    idea: Abwickeln erhält Längen. Kürzeste Wege auf einer Fläche heißen Geodäten.
pizza:
  answer: 56
  counts: pieces stücke teile
  en:
    title: Ten cuts
    question: What is the most pieces that 10 straight cuts can make of a flat pizza, if you do not move any piece?
    hints:
      - Draw the best that you can do with 1, 2, 3 and 4 cuts.
      - A new cut adds one piece for each piece that it runs through.
      - The k-th cut can cross each of the k − 1 earlier ones once.
    solution: The k-th cut crosses at most k − 1 others, so it splits at most k pieces, and that can be reached. In all, 1 + (1 + 2 + … + 10).
    idea: Ask what each step adds. That is how a proof by induction begins.
  de:
    title: Zehn Schnitte
    question: In höchstens wie viele Stücke teilen 10 gerade Schnitte eine flache Pizza, wenn du kein Stück verschiebst?
    hints:
      - Zeichne das Beste, was mit 1, 2, 3 und 4 Schnitten geht.
      - Ein neuer Schnitt bringt so viele Stücke dazu, wie er durchquert.
      - Der k-te Schnitt kann jeden der k − 1 früheren einmal kreuzen.
    solution: Der k-te Schnitt kreuzt höchstens k − 1 andere, teilt also höchstens k Stücke, und das ist erreichbar. Insgesamt 1 + (1 + 2 + … + 10).
    idea: Frag, was jeder Schritt hinzufügt. So beginnt ein Induktionsbeweis.
