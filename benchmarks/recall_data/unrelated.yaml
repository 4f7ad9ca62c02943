# Messages to which no memory matters. Model-labelled.
small talk:
  [hi, Hallo!, "hey, how are you?", "na, wie geht's?", Guten Morgen, good night, gute Nacht, danke dir, thanks a lot,
   ok cool, lol, haha nice, bis später, see you later, "what's up", alles klar, 👍, sounds good, keine Ahnung, never mind]
other topics:
  - What is the capital of Peru?
  - Wie funktioniert ein Kernkraftwerk?
  - Tell me a joke
  - Erzähl mir einen Witz
  - What is 17 times 23?
  - Wer war Napoleon?
  - How do magnets work?
  - Warum ist der Himmel blau?
  - Translate "umbrella" into Italian
  - Was bedeutet Inflation?
  - Who invented the light bulb?
  - Wie viele Einwohner hat Indien?
  - Can you make that shorter?
  - Erklär das bitte einfacher
  - Is a tomato a fruit?
  - Wie entstehen Erdbeben?
  - Flip a coin
  - Bist du eine KI?
  - How far away is the moon?
  - Was ist der Unterschied zwischen Viren und Bakterien?
