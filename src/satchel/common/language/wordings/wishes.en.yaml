# What he wants of an open question. phrases.py describes how phrases are written; ^ and $ are the message's ends.
please: please|pls|bitte
hint: ^ @please? a|another|next|one+more? hint|tip|tipp @please? $
solution: ^ @please? show? me? the? solution|answer @please? $
another: ^ @please? new|next|another @please? $
giving_up: ^ idk|dunno|skip|pass|next $, ^ no idea|clue $, ^ i? do not know $
skip: ^ @please? skip @please? $
pause: ^ @please? pause|break @please? $
stop: ^ @please? stop|quit|cancel|enough|not+now|later @please? $
plea: ^ what|whats|how|why|can+you, hint, help me, no idea, do not understand|get|know
