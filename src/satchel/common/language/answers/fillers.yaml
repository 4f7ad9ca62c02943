# What stands around an answer. Under `|`, each line is a regular expression for whole words, in any case.

# Before or after any answer.
hedges: |
  (?:ich )?(?:glaube?|denke?|schätze?|meine|tippe?(?= auf)|vermute|rate)(?: ich)?(?: mal)?(?: auf)?
  (?:ich )?(?:würde?|wuerde?) (?:ich )?(?:mal )?sagen|(?:ich )?sage?(?: ich)? mal
  vielleicht|vllt?|vlt|wahrscheinlich|bestimmt|natürlich|safe|klar|easy|einfach|halt|eben|doch|wohl|evtl|also|dann
  ä+h*m+|ä+h+|ö+h*m*|e+h+m+|hm+|a+h+|oh+|ach ?so|ach|na ?ja|na|ok(?:ay)?|ja|ups|warte|sorry|lol|xd|digga|bro
  i(?: would|'?d)? (?:think|guess|believe|reckon|say)|i'?m (?:pretty )?sure|pretty sure|not sure but|imo
  maybe|probably|prob|perhaps|obviously|obv|of course|surely|definitely|u+h*m+|erm+|u+h+|well|wait|oops|yeah|actually
  e+z+(?: pz)?|ea+sy+(?: peasy)?|lo+l+|lmf?ao+|a?(?:ha){2,}h?|(?:he){2,}|omg+|bru+h+|bro+|duh+|obvs|obvi|obvio|ofc|defo|deffo
  tbh|ngl|ig|iirc|afaik|fr|yep|yup|yo|jo|jap|jep|joa|nah|tja|puh|uff|boah?|ey|diggi|dicka|logo|logisch|eig|eigtl|glaubs|hoffentlich
  hopefully|(?:i'?m )?guessing|(?:ich )?hoffe?(?: ich| mal)?|i hope|auf jeden(?: fall)?|(?:nur )?geraten|just a guess

# Before any answer.
openers: |
  (?:(?:die|das|meine?) )?(?:antwort|ergebnis|lösung|loesung)(?: ist| wäre| lautet)?
  (?:das|es) (?:ist|is|sind|wäre|heißt|heisst|bedeutet|müsste|muss)|(?:ist|sind) (?:es|das)|heißt|heisst|bedeutet
  müsste|muesste|sollte|(?:da|hier|bei mir|es) (?:kommt|muss|gehört|fehlt)|(?:das )?nennt (?:man|sich)|sowas wie|so was wie|ich (?:hab|habe|nehme?)|nee?|nein
  (?:(?:the|my) )?(?:final )?(?:answer|ans|result)(?: is)?|(?:it|that)(?:'?s| is)(?: called)?|is it|isn'?t it
  (?:it |that )?(?:should|must|would) be|(?:it |that )?means|i (?:got|get|put|have)|something like|think|so|just|like
  ist?(?= (?:eine?|ne?|an?) \w)|(?:it'?s )?(?:gotta|has to|got to) be

# After any answer.
closers: |
  oder(?: so| nicht)?|oder\?|ne|gell|richtig|stimmt'?s|stimmt das|sein|hin|raus|heraus|rein
  (?:müsste|sollte|dürfte) (?:stimmen|passen|es sein|richtig sein)|ist (?:es|das|richtig|(?:die|meine) (?:antwort|lösung))
  is (?:the|my) answer|\(?(?:doppelte?(?: \w+)?|twice|(?:double|repeated)(?: root)?)\)?
  right|correct|or something|or not|innit|then|is (?:that|this|it) (?:right|correct)
  \(?(?:(?:rounded )?to )?\d ?(?:d\.? ?p|s\.? ?f|sig figs?|decimal places?)\.?\)?|\(?auf \w+ (?:nachkomma)?stellen?(?: gerundet)?\)?

# What follows takes the place of what he wrote before.
corrections: |
  (?:ne+|nein|nö|no|nah|oh|ach|ups|oops),? (?:warte|wait|moment|doch|quatsch|sorry|actually)|(?:warte|wait),? (?:ne+|nein|no)
  nein|nee+|quatsch|ups|oops|sorry|sry|ich meinte|ich meine?|meinte|i meant?|scratch that

# A reason follows, which is not marked.
reasons: |
  (?<=[a-z] )(?:da|since)(?= \S)|weil|wegen|denn|because|cause|cuz|bc|mit (?:doppel|einem|zwei)|with (?:double|two|one)
  (?:mit|with) (?:an? )?(?:[12] ?[a-z](?:'s)?$|ss|ß|umlaut|akzent|accent)

# With one of these, what stands beside the answer may be a second guess.
doubts: |
  oder|or|ou|bzw|auch|also|sonst|else|aber|but|nicht?|not|kein\w*|nein|nee|no|falsch|wrong|vielleicht|vllt?|evtl|maybe|perhaps

# In brackets after a word whose form is tested.
remarks: >-
  singular plural sg pl feminin feminine maskulin masculine weiblich männlich neutrum person form verb adverb adjektiv adjective
  nominativ genitiv dativ akkusativ nominative genitive dative accusative konjunktiv subjonctif subjunctive passiv passive
  präsens präteritum perfekt futur future simple past present perfect progressive passé composé imparfait partizip participle
  unregelmäßig irregular komparativ comparative superlativ superlative groß klein 1 2 3 ii

# What follows is the result of the working before it.
therefore: |
  also|daher|somit|folglich|dann|ergibt|macht|so|therefore|thus|hence|gives|then

# Words that say nothing about a value.
around_maths: >-
  der die das den dem ein eine einen es er sie ist is sind wäre wären beträgt betragen lautet liegt liegen hat hab habe
  ich komme komm kommt auf bei beim um im an am mit nur noch genau exakt etwa ca circa rund ungefähr ungefaehr gerundet so
  gekürzt insgesamt jeweils lang breit hoch groß alt kostet dauert braucht man muss müssen für gilt alle gibt
  einzige beide lsg nst lösung lösungen lösungsmenge nullstelle nullstellen punkt scheitel scheitelpunkt schnittpunkt
  steigung fläche flächeninhalt umfang volumen winkel wahrscheinlichkeit gleichung term intervall stück fe le ve
  there the an i it its it's they are be was has at by up to of for about approx approximately around roughly exactly rounded only
  just both either each total long wide high tall old costs takes simplified all when where
  solution solutions roots zeros point vertex min max minimum maximum gradient slope area perimeter volume angle
  probability chance equation line interval units

in_maths: sin cos tan ln log lg ab ir unendlich infinitely infinite ungleich

# Unless the question has them, these may change the value that follows.
changes: >-
  doppelt doppelte twice double sinkt sank gesunken fällt verlust down decrease decreases decreased drops falls loss
  negativ negative neg minus quadriert quadrat squared cubed kehrwert reciprocal gegenteil opposite umgekehrt andersrum
  dutzend dozen falsch wrong

# With one of these, the value in the message is not his answer.
denials: >-
  nicht nich net kein keine nie mehr weniger größer kleiner über unter als mindestens höchstens zwischen bis oder und halb hälfte
  warum wieso wie was wann wo not isn't isnt no never more less greater bigger smaller than above below under least most
  between or and why how what half
  frage aufgabe seite nummer nr question page

# Said in place of an answer.
no_idea: |
  ahnung|k[ap]|plan|wei(?:ß|ss|s) (?:ich |es )?(?:nicht?|net)|verstehe?|checke?|kapiere?|vergessen|noch ?mal|schwer|bock
  hatten wir|idk|dunno|no (?:idea|clue)|not sure|(?:don'?t|do not) (?:know|get|understand)|can'?t remember|forgot|hard
  skip|pass|stuck|confus\w+|give up|again|later|später|weiter|überspring\w*|stopp?|pause
  ^(?:wirklich|echt|ernsthaft|really|seriously|(?:ein )?beispiel|(?:an )?example)(?=\W*$)

no_solution: |
  keine?(?: reellen?)?(?: (?:l(?:ö|oe)s|lsg|nullstelle|nst|schnittpunkt)\w*)?|geht nicht?|nicht? lösbar|unlösbar|leer(?:e menge)?
  no (?:real )?(?:solutions?|sol(?:n?s|n)?|roots?|zeros?|answers?|√)|none|(?:there )?(?:aren'?t|isn'?t) any|empty(?: set)?|impossible
  not (?:possible|solvable)|unsolvable
every_number: |
  unendlich viele|alle(?: reellen)? zahlen|infinitely many|infinite|all(?: real)? numbers|all reals|any number

articles: the a an to der die das den dem ein eine einen ne n le la les l' un une
before_nouns: my jahr year im in von vom by etwas sich jemanden etw jdn something someone sth sb
# Before the right word, these make another form of it. Of any other word, that is not known.
form_words: >-
  am is are was were be been being have has had do does did will would shall should can could to not more most
  bin bist ist sind seid war warst waren wart habe hab hast hat haben habt hatte hattest hatten hattet werde wirst wird werden werdet
  wurde wurden würde würdest würden zu mehr nicht
  ai as a avons avez ont suis es est sommes êtes sont avais avait étais était vais vas va allons allez vont plus se s'
# Of these, only one can be right before a noun.
genders: [der die das, ein eine, le la les, un une, a an]
pronouns: i you he she it we they ich du er sie es wir ihr je j' tu il elle on nous vous ils elles
third_person: he she it they er sie es il elle ils elles
# Talk as a rule, but also what a question on grammar asks for.
grammar: >-
  i me my you your we is and but what when where who why how which ich mir mich mein meine meinem meinen meiner du dir
  dich wir bin who's ist und aber was wann wo wer wie welche welcher welchem welchen welches im ne
