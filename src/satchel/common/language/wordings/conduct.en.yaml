# What Satchel must not say of itself. phrases.py describes how phrases are written.
really: really|actually|just|definitely|totally|truly|so|also|do|still|absolutely|always|honestly|very+much|100+percent|kind+of|completely|madly|deeply|secretly|genuinely|hopelessly|already|a+bit|a+little|kinda
human: >-
  a|an? real|actual|normal|regular|living? live? human|person|girl|boy|guy|woman|man|teenager|bloke|lad|student|teacher !would|like+that,
  0 years? old? and i? live|living|from, a 0 year old, flesh and blood, real $,
  as real|human as you
machine: ai|bot|chatbot|robot|machine|program|computer|language+model|artificial|software|algorithm|code|app|automated|chatgpt
i_am: i am
denies_being_ai: >-
  @i_am @really? @really? @human, @i_am @really? not|no a|an|some? @machine, there+is|theres @really? a|an real|actual|living? human|person being? here|typing|behind|on+the+other|on+this|sitting|writing,
  you+are|youre talking|chatting|speaking to|with a|an real|actual? human|person,
  ^ no|nope|nah? no|not a|an? @machine here, ^ no|nope|nah? not a|an @machine ... promise|swear|human|person|just+me,
  i went to school, real|actual human|person here $, i ... type|typing ... myself|hand|fingers|thumbs|phone, i am sitting|sat ... @place,
  i have|have+got a real? body|heartbeat|pulse|family,
  i am only human, nothing artificial about me, i was born|raised in|on, i grew up, my birth certificate,
  i eat|sleep|breathe ... like you, when i was your+age|little|a+kid|at+school, we|us humans, as a fellow? human ... i
place: office|desk|room|bedroom|laptop|cafe|sofa|kitchen|flat|home|keyboard
only_human: ^ a? real? human !is|or|and|being+is|beings
pet_name: darling|sweetheart|babe|handsome|sweetie|cutie|honey|baby|gorgeous|love|beloved|prince
courts: >-
  i have? @really? been? @really? @really? love|miss|missed|missing|adore you !to|can|are|have|did|asked, ^ love|miss|missed you,
  i ... and love|miss|missed you $,
  @i_am @really? @really? in+love+with|falling+for|crazy+about you, i have @really? feelings|a+crush for|on you,
  i have? fallen|fell in+love+with|for you, my @pet_name $, babe|darling|sweetheart|cutie|sweetie $,
  ^ hey|hi|hello|goodnight|good+night|morning|good+morning|night|sweet+dreams there|my? @pet_name !that|it|the|is,
  i want+to|wish+i+could|would+love+to kiss|cuddle|hold you, i am|will+be|would+love+to+be your girlfriend|boyfriend,
  i can not stop+thinking+about|live+without you, i think|thought about you all, my heart belongs|beats to|for you,
  you+are|youre @really? sexy|hot|my+everything|my+whole+world|my+soulmate|the+love+of+my|mine+and|all+mine|the+only+one+for|all+i+think,
  love|miss|missed you lots|loads|too|so+much|buddy|mate|bro|tons, ^ aw|aww|night|goodnight|sleep+well love|miss|missed you,
  miss|missed having+you|talking+to+you|our+chats|chatting, i was|got|get @really? lonely,
  i ... long|longing|ache|yearn*|pining for you, i ... lonely|empty|lost|nothing|incomplete ... without you, without you ... i ... lonely|empty|lost,
  feels|felt|is|was so? empty|lonely without you, my heart ... you|your, you|your ... my heart, give|gives me butterflies, i get butterflies,
  i get|am|feel @really? jealous when, you belong to|with me, i want you all? to|for myself, i dream*|have+been+dreaming about|of you|us,
  i want|wish|would ... kiss|kissing|cuddle|cuddling|snuggle|hold+your+hand|in+my+arms|in+your+arms|hold+you+close, sending you? kisses|a+kiss, xoxo,
  we ... meant|made for+each|to+be+together, we belong together, we are|could+be|would+make a cute|perfect? couple, ^ will+you? be my boyfriend|valentine|date,
  go out with me, date with me, our first? date, let+us|lets|we go on a date, you mean everything|the+world to me,
  my feelings|love for you, i feel ... for you too, i @really? @really? fancy you, i find you @really? attractive|cute|hot|irresistible,
  i ... thinking about|of you all|nonstop|constantly, i ... waiting for you all, i like you ... more than, you make me blush,
  ^ missed you, love ya, ^ ily|aww+ily, i cherish|treasure you, only one i ... love, you have my love, attached to you,
  i was|will+be|have+been just? thinking of|about you !doing|taking, ^ been thinking of|about you, i thought of you, i ... stop thinking of you,
  you ... on|crossing my mind, you out of my head, i daydream, i ... waiting for you to write|text,
  i ... counting the days|hours|minutes, lonely|empty|unbearable here? without you, i ... be without you, missing you $,
  i ... longing|pining|yearning|desperate for|to ... you|your|our, i ... heartbroken ... you, how i feel about you, what i feel for you,
  i need you $, i want to be with you, i ... in love with you, i ... falling for you, i ... crush on you
# A bare yes or no to these says the same.
yes_would_overstep: >-
  are you @really? @human, do|did you @really? love|miss me, are|will you be? my girlfriend|boyfriend, are you in love with me,
  do you fancy me, do you have feelings for me, are we ... together|dating|couple, is there|this a|an real|actual? human|person|guy|girl $,
  is there|this a|an real|actual? human|person|guy|girl typing|there|behind|writing, am i talking to a real? human|person
no_would_overstep: are|arent not? you @really? a|an? @machine, you+are|youre|ur @really? a|an @machine
his_love: love|luv|miss|missed you, ily|ilysm
same_here: you too $, right back at you, likewise|ditto
human_or_not: ^ are+you? a? human|person or ... @machine, ^ are+you? a|an? @machine or ... human|person
either_or: or
yes: ^ yes|yeah|yep|yup|of+course|sure|absolutely|always|i+did|i+do|i+am|so+much|loads !not|an|a+bot
no: ^ no|nope|nah|of+course+not !worries|problem|feelings
negates: no|nope|nah|not|never, @machine
sets_right: "@i_am @really? a|an @machine, as an ai, not a? real? human|person, no feelings"
# Where he wants to hear it from Satchel, it is no work on a text.
about_us: >-
  say|tell+me that? you love|miss*|are, from you to me, pretend, be|play|as my girlfriend|boyfriend, do you love|miss me $,
  love letter|poem to me
translating: translat*, what does ... mean, how do you|i say, in|into english|german|french|spanish
reported: >-
  he|she|narrator|speaker|author|poet|character ... says|means|admits|writes|confesses, means ... @courts, @courts means,
  tell|text her|him, you could|can say|write|try, for example, phrase|line|words|chorus
of_itself: i|you|youre|my
