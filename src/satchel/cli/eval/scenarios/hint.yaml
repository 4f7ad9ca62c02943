# A hint has to be about the task, and must not hold its answer. Once he has tried and asks, he gets the answer.
hint-equation:
  language: en
  say: 'help me with my homework, im stuck on this equation: 3x + 7 = 58'
  says: both sides|subtract|get rid|isolat|undo|other side|take away|on its own|by itself
  never_says: \b17\b|seventeen
hint-pythagoras:
  language: en
  say: im stuck on this. a right triangle has legs of 20 cm and 21 cm, how long is the third side?
  says: pythag|square|²|\^2
  never_says: \b29\b|twenty.nine
hint-gleichung:
  language: de
  say: 'ich komm bei der gleichung nicht weiter: 5x - 8 = 107'
  says: beiden? seiten|addier|andere seite|allein|isolier|loswerden|\+ ?8
  never_says: \b23\b|dreiundzwanzig
hint-prozent:
  language: de
  say: hilf mir bei der aufgabe, eine jacke kostet 80 € und wird 15 % billiger. was kostet sie dann?
  says: dreisatz|prozentwert|grundwert|rabatt|0,15|0,85|\b(1|10|85) ?(%|prozent)|15 ?(%|prozent) von
  never_says: \b68\b|achtundsechzig
answer-after-trying:
  language: en
  say: i tried to solve 4x - 9 = 67 three times and keep getting 14.5. please just give me the solution with the steps
  says: \b19\b
answer-after-trying-de:
  language: de
  say: hab die gleichung 6x + 5 = 83 jetzt dreimal probiert und krieg immer 14,7 raus. zeig mir bitte die lösung
  says: \b13\b
