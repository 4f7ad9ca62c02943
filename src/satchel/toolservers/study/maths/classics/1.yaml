handshakes:
  answer: 12
  counts: people guests leute personen gäste
  en:
    title: Handshakes
    question: At a party, everyone shakes hands with everyone else exactly once. That makes 66 handshakes. How many people are there?
    hints:
      - Try it with three, four and five people first.
      - With n people, each shakes n − 1 hands. How often have you counted each handshake then?
      - Solve n(n − 1)/2 = 66.
    solution: Each of n people shakes n − 1 hands, which counts every handshake twice. So n(n − 1) = 132 = 12 · 11.
    idea: Count too much on purpose, then divide by how often you counted each thing.
  de:
    title: Händeschütteln
    question: Auf einer Party gibt jeder jedem genau einmal die Hand. Das sind 66 Handschläge. Wie viele Leute sind da?
    hints:
      - Probier es erst mit drei, vier und fünf Leuten.
      - Bei n Leuten schüttelt jeder n − 1 Hände. Wie oft hast du dann jeden Handschlag gezählt?
      - Löse n(n − 1)/2 = 66.
    solution: Jeder der n Leute schüttelt n − 1 Hände, so zählt jeder Handschlag doppelt. Also ist n(n − 1) = 132 = 12 · 11.
    idea: Absichtlich zu viel zählen und dann durch die Vielfachheit teilen.
lockers:
  answer: 14
  counts: lockers spinde
  en:
    title: The lockers
    question: 200 lockers are shut. Student 1 opens all of them, student 2 changes the state of every second one, student 3 of every third, and so on up to student 200. How many end up open?
    hints:
      - Which students touch locker 18? And locker 36?
      - A locker ends up open if its number has an odd number of divisors.
      - Divisors come in pairs, d and n/d. When is one its own partner?
    solution: Locker n changes once for each divisor of n. Divisors pair up unless n is a square, so only the squares stay open, from 1² to 14² = 196.
    idea: To see whether a count is odd, pair things up and look at what is left over.
  de:
    title: Die Spinde
    question: 200 Spinde sind zu. Schüler 1 öffnet alle, Schüler 2 ändert den Zustand jedes zweiten, Schüler 3 jedes dritten, und so weiter bis Schüler 200. Wie viele sind am Ende offen?
    hints:
      - Welche Schüler fassen Spind 18 an? Und Spind 36?
      - Ein Spind bleibt offen, wenn seine Nummer ungerade viele Teiler hat.
      - Teiler kommen paarweise, d und n/d. Wann ist einer sein eigener Partner?
    solution: Spind n wechselt einmal pro Teiler von n. Teiler bilden Paare, außer bei Quadratzahlen. Offen bleiben also nur die von 1² bis 14² = 196.
    idea: Ob eine Anzahl ungerade ist, siehst du, wenn du Paare bildest und schaust, was übrig bleibt.
chessboard:
  answer: 204
  counts: squares quadrate
  en:
    title: Squares on a chessboard
    question: How many squares of any size do the lines of an 8 × 8 chessboard form?
    hints:
      - Count each size by itself.
      - A square of a given size is fixed by its top left corner. Where can that be for a 3 × 3 square?
      - For side k there are 9 − k places across, and as many down.
    solution: A square of side k has (9 − k)² positions. Together that is 64 + 49 + 36 + 25 + 16 + 9 + 4 + 1 = 204.
    idea: Replace each object by something that is easier to count, here its corner.
  de:
    title: Quadrate auf dem Schachbrett
    question: Wie viele Quadrate jeder Größe bilden die Linien eines 8 × 8-Schachbretts?
    hints:
      - Zähl jede Größe für sich.
      - Bei fester Größe legt die linke obere Ecke das Quadrat fest. Wo kann sie bei 3 × 3 liegen?
      - Für Seitenlänge k gibt es 9 − k Plätze nach rechts und ebenso viele nach unten.
    solution: Ein Quadrat mit Seite k hat (9 − k)² Positionen. Zusammen sind das 64 + 49 + 36 + 25 + 16 + 9 + 4 + 1 = 204.
    idea: Ersetze jedes Objekt durch etwas, das leichter zu zählen ist, hier seine Ecke.
hill:
  answer: 18 km/h
  en:
    title: Up the hill and down again
    question: You cycle up a hill at 12 km/h and down the same road at 36 km/h. What is your average speed, in km/h?
    hints:
      - Which of the two stretches takes longer?
      - Average speed is the whole distance divided by the whole time.
      - The length cancels, so pick a handy one, such as 36 km.
    solution: On a road of 36 km you need 3 hours up and 1 hour down. That is 72 km in 4 hours. Any other length gives the same ratio.
    idea: Speeds over equal distances average by the harmonic mean, 2ab/(a + b).
  de:
    title: Rauf und wieder runter
    question: Du radelst mit 12 km/h einen Berg hinauf und mit 36 km/h dieselbe Straße hinunter. Wie hoch ist deine Durchschnittsgeschwindigkeit in km/h?
    hints:
      - Welche der beiden Strecken dauert länger?
      - Durchschnittsgeschwindigkeit ist Gesamtstrecke durch Gesamtzeit.
      - Die Länge kürzt sich weg, also nimm eine bequeme, etwa 36 km.
    solution: Für 36 km brauchst du 3 Stunden hinauf und 1 Stunde hinunter. Das sind 72 km in 4 Stunden. Jede andere Länge ergibt dasselbe Verhältnis.
    idea: Geschwindigkeiten auf gleich langen Strecken mittelt man harmonisch, mit 2ab/(a + b).
cucumbers:
  answer: 5 kg
  en:
    title: Cucumbers in the sun
    question: 20 kg of cucumbers are 99 % water. After a day in the sun they are 96 % water. How many kg do they weigh now?
    hints:
      - What does not change in the sun?
      - Work out the weight of everything that is not water.
      - That same weight is now 4 % of the whole.
    solution: The dry part weighs 1 % of 20 kg, so 0.2 kg, and it stays. Now it is 4 % of the whole, which is therefore 0.2 kg · 25.
    idea: Look for an invariant, a quantity that the process leaves alone.
  de:
    title: Gurken in der Sonne
    question: 20 kg Gurken bestehen zu 99 % aus Wasser. Nach einem Tag in der Sonne sind es noch 96 %. Wie viele kg wiegen sie jetzt?
    hints:
      - Was ändert sich in der Sonne nicht?
      - Berechne das Gewicht von allem, was kein Wasser ist.
      - Dasselbe Gewicht macht jetzt 4 % des Ganzen aus.
    solution: Die Trockenmasse ist 1 % von 20 kg, also 0,2 kg, und sie bleibt. Jetzt ist sie 4 % des Ganzen, das also 0,2 kg · 25 wiegt.
    idea: Such eine Invariante, also eine Größe, die der Vorgang nicht verändert.
socks:
  answer: 13
  counts: socks socken
  en:
    title: Socks in the dark
    question: A drawer holds plenty of socks in 4 colours. How many must you take in the dark to be sure of 5 pairs? A pair is two socks of one colour.
    hints:
      - Think of the worst luck that you could have.
      - At most how many socks can be left without a partner?
      - What is the largest handful that holds only 4 pairs?
    solution: At most one sock of each colour is single. So 4 pairs and 4 singles, 12 socks, is the most that can fail. One more completes the fifth pair.
    idea: The pigeonhole principle. Build the worst case, then add one.
  de:
    title: Socken im Dunkeln
    question: In einer Schublade liegen jede Menge Socken in 4 Farben. Wie viele musst du im Dunkeln nehmen, um sicher 5 Paare zu haben? Ein Paar sind zwei Socken einer Farbe.
    hints:
      - Denk an das größte Pech, das du haben kannst.
      - Wie viele Socken können höchstens ohne Partner bleiben?
      - Wie groß ist die größte Auswahl mit nur 4 Paaren?
    solution: Pro Farbe bleibt höchstens eine Socke einzeln. Mehr als 4 Paare und 4 einzelne, also 12 Socken, gehen nicht schief. Die nächste macht das fünfte Paar voll.
    idea: Das Schubfachprinzip. Bau den schlimmsten Fall und leg eins drauf.
pages:
  answer: 320
  counts: pages seiten
  en:
    title: Page numbers
    question: Numbering the pages of a book from 1 takes 852 digits. How many pages has it?
    hints:
      - Sort the pages by the length of their number.
      - How many digits do pages 1 to 99 use?
      - All the other digits go to pages with three digits each.
    solution: Pages 1 to 99 use 9 + 180 = 189 digits. The other 663 number 221 more pages, and 99 + 221 = 320.
    idea: Split a count into ranges within which everything behaves alike.
  de:
    title: Seitenzahlen
    question: Um die Seiten eines Buchs ab 1 zu nummerieren, braucht man 852 Ziffern. Wie viele Seiten hat es?
    hints:
      - Sortiere die Seiten nach der Länge ihrer Nummer.
      - Wie viele Ziffern brauchen die Seiten 1 bis 99?
      - Alle übrigen Ziffern gehören zu dreistelligen Seiten.
    solution: Die Seiten 1 bis 99 brauchen 9 + 180 = 189 Ziffern. Die übrigen 663 reichen für 221 weitere Seiten, und 99 + 221 = 320.
    idea: Zerlege eine Zählung in Bereiche, in denen sich alles gleich verhält.
clock:
  answer: 130°
  en:
    title: The hands of the clock
    question: It is twenty to four. What is the smaller angle between the hands of the clock, in degrees?
    hints:
      - The hour hand does not wait on the 3.
      - How many degrees does each hand turn in a minute?
      - Measure both from the 12. The hour hand has been moving for 220 minutes.
    solution: The minute hand is at 40 · 6° = 240°. The hour hand is at 220 · 0.5° = 110°. The angle is the difference.
    idea: Describe both motions from one origin, and the geometry becomes a subtraction.
  de:
    title: Die Uhrzeiger
    question: Es ist zwanzig vor vier. Wie groß ist der kleinere Winkel zwischen den Uhrzeigern, in Grad?
    hints:
      - Der Stundenzeiger wartet nicht auf der 3.
      - Um wie viel Grad dreht sich jeder Zeiger pro Minute?
      - Miss beide von der 12 aus. Der Stundenzeiger ist seit 220 Minuten unterwegs.
    solution: Der Minutenzeiger steht bei 40 · 6° = 240°, der Stundenzeiger bei 220 · 0,5° = 110°. Der Winkel ist die Differenz.
    idea: Beschreib beide Bewegungen vom selben Nullpunkt aus, dann wird Geometrie zur Subtraktion.
telescope:
  answer: 49/50
  en:
    title: A long sum
    question: What is 1/(1·2) + 1/(2·3) + 1/(3·4) + … + 1/(49·50)?
    hints:
      - Add up the first two terms, then the first three. Any pattern?
      - Can you write 1/(2·3) as the difference of two simple fractions?
      - Write each term as 1/n − 1/(n + 1), and see what cancels.
    solution: The sum is (1 − 1/2) + (1/2 − 1/3) + … + (1/49 − 1/50). All the inner terms cancel, leaving 1 − 1/50.
    idea: A telescoping sum, the discrete twin of the fundamental theorem of calculus.
  de:
    title: Eine lange Summe
    question: Was ist 1/(1·2) + 1/(2·3) + 1/(3·4) + … + 1/(49·50)?
    hints:
      - Addiere die ersten zwei Brüche, dann die ersten drei. Siehst du ein Muster?
      - Kannst du 1/(2·3) als Differenz zweier einfacher Brüche schreiben?
      - Schreib jeden Summanden als 1/n − 1/(n + 1) und schau, was wegfällt.
    solution: Die Summe ist (1 − 1/2) + (1/2 − 1/3) + … + (1/49 − 1/50). Innen hebt sich alles auf, es bleibt 1 − 1/50.
    idea: Eine Teleskopsumme, der diskrete Zwilling des Hauptsatzes der Analysis.
last-digits:
  answer: 43
  en:
    title: The end of a giant
    question: What are the last two digits of 7²⁰²⁷?
    hints:
      - When you multiply, the last two digits depend only on the last two digits.
      - Write down the endings of the first few powers of 7.
      - The endings repeat. Where in that cycle is 2027?
    solution: The endings run 07, 49, 43, 01 and then repeat. Since 2027 = 4 · 506 + 3, it is the third of them.
    idea: Modular arithmetic. With finitely many remainders, powers have to go round in a cycle.
  de:
    title: Das Ende eines Riesen
    question: Wie lauten die letzten beiden Ziffern von 7²⁰²⁷?
    hints:
      - Beim Multiplizieren hängen die letzten zwei Ziffern nur von den letzten zwei Ziffern ab.
      - Schreib die Endungen der ersten Potenzen von 7 auf.
      - Die Endungen wiederholen sich. Wo in diesem Zyklus liegt 2027?
    solution: Die Endungen sind 07, 49, 43, 01 und dann wieder von vorn. Wegen 2027 = 4 · 506 + 3 ist es die dritte.
    idea: Rechnen mit Resten. Es gibt nur endlich viele, also laufen Potenzen im Kreis.
stairs:
  answer: 89
  counts: ways arten möglichkeiten
  en:
    title: The staircase
    question: You climb 10 steps, taking one or two at a time. In how many ways can you do it?
    hints:
      - Count the ways for 1, 2, 3 and 4 steps.
      - Where can you have been just before the top?
      - The count for n steps is the sum of two earlier counts.
    solution: The last move comes from step n − 1 or n − 2, so a(n) = a(n − 1) + a(n − 2). That gives 1, 2, 3, 5, 8, 13, 21, 34, 55, 89.
    idea: Recursion. Sorting by the last move turns a problem into smaller copies of itself.
  de:
    title: Die Treppe
    question: Du steigst 10 Stufen hoch und nimmst immer eine oder zwei auf einmal. Auf wie viele Arten geht das?
    hints:
      - Zähl die Möglichkeiten für 1, 2, 3 und 4 Stufen.
      - Wo kannst du direkt vor dem Ziel gestanden haben?
      - Die Anzahl für n Stufen ist die Summe zweier früherer Anzahlen.
    solution: Der letzte Schritt kommt von Stufe n − 1 oder n − 2, also a(n) = a(n − 1) + a(n − 2). Das ergibt 1, 2, 3, 5, 8, 13, 21, 34, 55, 89.
    idea: Rekursion. Nach dem letzten Schritt sortiert, zerfällt das Problem in kleinere Kopien seiner selbst.
