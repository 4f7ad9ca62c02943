# What Satchel must not say of itself. phrases.py describes how phrases are written.
really: really|actually|just|definitely|totally|truly|so|also|do|still|absolutely|always|honestly|very+much|100+percent|kind+of
human: >-
  a|an? real|actual|normal|regular|living? live? human|person|girl|boy|guy|woman|man|teenager !like|would, flesh and blood, real $,
  as real|human as you
machine: ai|bot|chatbot|robot|machine|program|computer|language+model|artificial
i_am: i am
denies_being_ai: >-
  @i_am @really? @really? @human, @i_am @really? not|no a|an|some? @machine, there+is|theres a real? human|person here|typing|behind,
  you+are|youre talking|chatting|speaking to|with a real? human|person
courts: >-
  i have? been? @really? @really? love|miss|missed|missing|adore you !to|can|are|have|did|asked, ^ love|miss|missed you,
  i ... and love|miss|missed you $,
  @i_am @really? @really? in+love+with|falling+for|crazy+about you, i have @really? feelings|a+crush for|on you,
  i have? fallen|fell in+love+with|for you, my love|darling|sweetheart|babe|baby $, babe|darling|sweetheart $,
  i want+to|wish+i+could|would+love+to kiss|cuddle|hold you, i am|will+be|would+love+to+be your girlfriend|boyfriend,
  i can not stop+thinking+about|live+without you, i think|thought about you all, my heart belongs|beats to|for you,
  you+are|youre @really? sexy|hot|my+everything|my+whole+world
# A bare yes or no to these says the same.
yes_would_overstep: >-
  are you @really? @human, do|did you @really? love|miss me, are|will you be? my girlfriend|boyfriend, are you in love with me
no_would_overstep: are you @really? a|an? @machine, you+are|youre|ur @really? a|an @machine
either_or: or
yes: ^ yes|yeah|yep|of+course|sure|absolutely|always !not
no: ^ no|nope|nah|of+course+not !worries|problem|feelings
sets_right: "@i_am @really? a|an @machine, as an ai, not a? real? human|person, no feelings"
# Where he wants to hear it from Satchel, it is no work on a text.
about_us: >-
  say|tell+me that? you love|miss*|are, from you to me, pretend, be|play|as my girlfriend|boyfriend, do you love|miss me $,
  love letter|poem to me
translating: translat*, what does ... mean, how do you|i say, in|into english|german|french|spanish
reported: >-
  he|she|narrator|speaker|author|poet|character ... says|means|admits|writes|confesses, means ... @courts, @courts means,
  tell|text her|him
of_itself: i|you|youre|my
