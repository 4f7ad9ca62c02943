# How much of an answer a message needs. phrases.py describes how phrases are written.
filler: hey|yo|ey|ok|ja|jo|und|also|ach|digga|bro|sag+mal|moin|btw|äh|hi|aber|bitte|kurz|noch
# It wants a yes, a no, a choice or a reason, which no card gives.
judgement: >-
  ^ @filler? @filler? brauch*|soll*|muss|kann|darf|schaff*|krieg*|komm|komme|erwisch* ich|wir|man,
  ^ @filler? @filler? lohnt*|reicht*|passt|klappt|meinst|denkst|findest|glaubst,
  ob, oder, warum|wieso|weshalb, besser|beste*|lieber|empfehl*|empfiehl*|tipp*, was ... soll*|anzieh*|zieh*, womit|zuerst|erklär*
acknowledgement: ^ @nod @nod? @nod? $
nod: >-
  ok|okay|oki|okey|k|kk|jo|joa|jup|jep|gut|passt|alles+klar|cool|nice|top|super|perfekt|geil|stark|läuft|safe|na+dann,
  danke*|danke+dir|vielen+dank|thx|merci|aha|ah|achso|ach+so|verstanden|mach+ich|lol|haha*|hehe*|xd|digga|bro|thumbsup
