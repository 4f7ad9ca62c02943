# Talk about a picture that he has sent. phrases.py describes how phrases are written.
names_it: >-
  the|that|this|my photo*|picture*|pic|pics|image|screenshot|sheet|worksheet,
  does|did it say, at the top|bottom, top|bottom left|right, look|read again|closer
names_task: >-
  task|question|q|exercise|ex|number|problem|part|line|sentence|paragraph 0|b|c|d|e|one|two|three|four|five, 0 b|c|d|e|f,
  q1|q2|q3|q4|q5|q6|q7|q8|q9, next|last|first|second|third|other task*|question*|exercise*|line|paragraph|column,
  ^ and|now|what+about 0|a|b|c|d|e $
leans_on_it: do not understand|get, is not right, wrong|missing|missed|stuck, hint|solution|answer|result|step, translat*
may_lean_on_it: 0, ^ and|but|so|huh|wait|how|next|again|what+about, there|here|rest|right|correct, it|that|this|one $, mean|means
closes: thanks|thank|thx|ty|bye|night|nvm, ^ no|nah|nope $, never mind, something else, different question
