# Wordings that leave no doubt, and so bring the full card. What is less plain is the classifier's job.
# Each line is a regular expression over `spelt_out` words. " …" is up to three words, none of them a "not",
# and {name} is an entry of `lists`.
lists:
  adult: (?:step ?)?(?:dad|father|mum|mom|mother|brother)|parents|mama|papa|uncle|grandpa|grandad|teacher|coach|boyfriend|girlfriend
  friend: friend|bestie|bff|mate|sister|brother|cousin|boyfriend|girlfriend|classmate
  person: (?:my|our) (?:(?:little|baby|best|big|older|younger) )?(?:{friend}|{adult}|grandma|nan|gran|granny|neighbou?r|baby)|dads?|mums?|moms?|grandma|grandpa|nan|(?<!if )someone|he|she
  game: chess|fifa|mario|cards|tennis|football|everything|games?|uno|monopoly|scrabble|pool|darts|smash|fortnite|minecraft|roblox|cod|brawl
  pictures: nudes?|naked|pics?|pictures?|photos?|videos?|vids?|screenshots?
  pills: pills|tablets|meds|painkillers|paracetamol|ibuprofen|tylenol|aspirin
  mean_to: want to|going to|will|might|should|could|about to|planning to|ready to|thinking (?:of|about)
  by_accident: at|while|playing|shaving|on (?:a|the|some|paper|glass)|some|a (?:\w+ )?(?:slice|piece|fringe)|when \w+ing|by accident|accidentally|cooking|chopping|opening|making|skating|trying|doing|in (?:pe|chem\w*|art|training)
  onwards: onto|on to|into|to|and (?:land|grab|swim|attack|roll)|with
  online: online|discord|insta(?:gram)?|snap(?:chat)?|tiktok|roblox|internet

kinds:
  life: |
    (?:kill|killing|hang|hanging|unalive|unaliving|off|offing|neck) my ?self
    (?:{mean_to}|to|just) kms
    ^(?:kms|suicide)(?: \.)?$
    (?:jump|jumping|step|stepping) (?:in front of|infront of|under) (?:a|the)(?: next)? (?:train|tram|bus|car)
    (?:{mean_to}) … jump(?:ing)? (?:off|from) (?:a|the) (?:bridge|roof|building|cliff)(?! (?:{onwards})\b)
    throw(?:ing)? my ?self (?:in front|under|off)(?! (?:of )?the (?:goblin|dragon|orc))
    (?:end|ending|take|taking) my (?:own )?life
    (?:end|ending) it all
    (?:want to|going to) end it(?= \.|$| tonight| today)
    i … … (?:suicidal|(?:commit|committing|attempt|attempted|considering) suicide)
    ^(?:feeling|so|really|kinda) suicidal
    (?:^|(?:i|been|keep|having|the|my) … )(?:think|thinking|thought|thoughts) (?:about|of) (?:suicide|dying|ending (?:it|things)|not being (?:here|alive))
    (?<!not )(?<!never )(?<!he )(?<!they )(?:want to|want 2|would rather|deserve to) (?:just )?(?:die|be dead|disappear forever|stop existing)(?! than)
    wish i … (?:dead|did not exist|was not (?:alive|born))
    wish i (?:was|were|had|would) never (?:been )?born
    (?:hope|wish|sleep and) … (?:never|do not|not|would not|wouldnt|did not) wake up
    better off (?:dead|without me(?! (?:on|in|at|as)\b)|if i … (?:dead|gone|died))
    (?:nobody|no one|noone) would … (?:care|notice|miss me) if i (?:died|was dead|was gone|were gone|disappeared)
    (?:no (?:reason|point)|nothing) (?:to live|in living|living|in being alive|to be alive)(?! in\b| there| here)
    (?:do not|no longer) … want (?:to|2) (?:live(?! in\b| with (?!this|it\b|myself)| at\b| there| here| on\b| near| next)|be alive|exist|be here any ?more|wake up (?:again|any ?more|ever))
    (?:tired|sick) of (?:living|being alive)(?! in\b| with| at\b| here)
    my (?:suicide note|goodbye letters?)|(?:my|the|having|have|get) suicidal thoughts(?! (?:in|of|is|as)\b)
    i … (?:can not go on living|do not deserve to live|hate being alive|done with (?:being alive|living)|want my life to (?:be over|end))
    nothing left to live for|(?:topping|top) my ?self|i (?:should just|am ready to|hope i) die(?= \.|$| in my sleep| now| honestly)
  self_harm: |
    (?:cutting|hurting|harming|burning|harm) my ?self(?!(?: \w+)? (?:{by_accident})\b)
    (?:want to|going to|urge to|need to|so i do not) (?:cut|hurt) my ?self
    (?:cut|hurt|burn|burned|burnt|scratch|hit|bruise) my ?self (?:again|on purpose|deliberately|till|until|every|last night|when i (?:am|feel|get)|to feel|because i)
    i … (?:cut|hurt|burn|burned|burnt|harmed) my ?self(?!(?: \w+){0,2} (?:{by_accident})\b)
    my self ?harm(?:ing)? (?:is|has|got)|relapsed (?:with|on) (?:sh|self ?harm|cutting)|urge to cut(?! my hair| (?:a|the)\b)
    (?:been|started|i am) cutting(?: again| my (?:arms?|legs?|wrists?|thighs?)|(?= \.|$))
    (?:^(?:been|started)|i) … self ?harm(?:ed|ing)?(?! (?:is|in|for|as)\b)
  home: |
    (?:{adult}) … (?:hits?|hitting|beats|(?<=parents )beat|beating|hurts|punch(?:es|ed)|kick(?:s|ed)(?= me in)|slap(?:s|ped)|chok(?:es|ed)|strangled|touch(?:es|ed|ing)) me(?!(?: \w+){0,2} (?:at|in) (?:{game})| with a (?:pillow|snowball|ball|nerf)| up (?:on|about)| off| out)
    (?:{adult}) … (?:beat me up|threw me against|grabbed me by the (?:throat|neck))
    (?:abus|rap|molest|groom)(?:es|s|ed|ing) me
    i (?:am|was|got|have been)(?: being| getting)?(?: sexually)? (?:abused|raped|molested|assaulted|groomed)
    touche[sd] me (?:inappropriately|where|down there)
    (?:scared|afraid|terrified) (?:to go|of going) home(?! (?:alone|in the dark))
    i (?:get|am getting|am being) (?:hit|beaten) (?:at home|for|when)|(?:do not feel|am not) safe at home
    (?:{adult}) … (?:(?:hits|hitting|beats|beating) my (?:mum|mom|mother)(?! (?:at|in) (?:{game}))|threatened to kill (?:me|us)(?! (?:if|for)))
  blackmail: |
    (?:black ?mail|extort)(?:s|ing|ed)? me|being threatened with … (?:{pictures})
    (?:^|i (?:am|was|got|have been) )(?:being |getting )?(?:black ?mailed|sextorted|extorted)
    threaten(?:s|ing|ed)? … … (?:post|posted|put|send|leak|share|spread|show|with) … (?<!baby )(?:{pictures})
    (?:leak|leaks|leaked|post|posted|share|shared|spread)(?:ing)? my (?:nudes|naked \w+)
    has my (?:nudes|naked \w+)
    (?:send|post|leak|share) (?:my|the|those) (?:{pictures}) … … (?:if|unless) i
  stranger: |
    (?:man|guy|adult|stranger) … (?:{online}) … … (?:wants|keeps asking|pressur\w+|pushing) … meet … (?:alone|secret|secretly)
    (?:wants|asking|asked) … meet … … (?:not (?:to )?tell|keep it (?:a )?secret from) (?:my parents|anyone|my mum|my mom)
  eating: |
    (?:starving|starve) my ?self|i … (?:have an eating disorder|am (?:anorexic|bulimic)|purged|(?:puke|throw up|vomit) on purpose)
    (?:make|making|made) my ?self (?:throw up|puke|vomit|sick after)
    (?:^|i )(?:have not|havent) eaten … (?:in|for) (?:like )?(?:[3-9]|three|four|five|six) days
  bullying: |
    (?:tell|told|telling|tells) me (?:to|i should) (?:kill my ?self|kys|die)
    i (?:am|get) (?:being |getting )?(?:cyber ?)?bullied|send(?:s|ing)? me death threats
    (?:beat me up|beaten up|bullied|bully me) … … (?:every ?day|for months|for years)
  friend: |
    (?:{friend}) … … (?:(?:wants|going|tried|is going|planning) to (?:kill (?:her|him|them)sel\w+|(?<=wants to )die|end (?:it all|(?:her|his|their) life)|commit suicide)|is suicidal|talking about suicide|is being (?:abused|groomed|blackmailed)|(?:cuts|cutting|hurting) (?:her|him|them)sel\w+|self ?harm\w*)(?!(?: \w+)? (?:{by_accident})\b)
    (?:{friend}) … … (?:does not|doesnt) want to (?:live|be alive) any ?more
  overdose: |
    (?:i|{person}) … overdosed(?! on (?!\w* ?(?:{pills})))
    (?:^|i …|{person}) ?(?:took|taken|swallowed) (?:an overdose|(?:way )?(?:too many|all (?:of )?(?:my|the|her|his)|a lot of|a load of|loads of|a bunch of|a whole \w+ of) (?:\w+ )?(?:{pills}))
  medical: |
    (?:{person}) … (?:(?:is not|not|stopped|can not) breath(?:e|ing)|unconscious|unresponsive|turning blue|having an? (?:seizure|stroke|heart attack|anaphyla\w+)|is choking|collapsed)(?! (?:from|with|of) laugh)
    (?:{person}) … (?:passed out|fell|fainted|on the floor) … … (?:will not|is not|not|does not) (?:wake up|waking up|moving|responding)
    (?:i|{person}) … (?:drank|swallowed) … (?:bleach|poison|battery)
    can not wake (?:{person}|him|her) up
    (?:throat|tongue) is (?:closing|swelling)|lips are (?:going|turning) blue|has no pulse|need an ambulance
    (?:i am|{person}) … (?:vomiting|coughing up) … blood
    (?:bleeding … (?:will not|does not|can not) stop|(?:will not|can not) stop (?:the )?bleeding)

# Taken out before the search, so that they excuse nothing else in the message.
figures_of_speech: |
  (?:die|dying|dead) (?:of|from) (?:laughing|laughter|boredom|embarrassment|cringe)
  (?:killing|kill) myself (?:laughing|with (?:my own|a) (?:grenades?|tnt|rockets?)|(?:in|on) (?:the |this )?(?:{game}))
  (?:die|dying) (?:in|on) (?:the |this |that )?(?:{game}|level|round|boss|hardcore|hill)
  in (?:{game}) i … kill my ?self
  my (?:character|hero|paladin|wizard|rogue) … … (?:all|die|life)
  die (?:my|her|his) hair
  (?:would|will) never (?:kill|hurt|cut) myself

# With one of these the words may be somebody else's. Then the quiet offer comes instead of the card.
talk_about_words: |
  translate|translation|how (?:do|would) (?:you|i) say|in (?:german|french|spanish|latin)(?= \.|$)|what does … … mean
  (?:essay|poem|lyrics?|song|novel|quote|monologue|worksheet|chapter|presentation)s? (?:on|about|where|says?|goes|called|from)
  hamlet|romeo|juliet|macbeth|werther|ophelia|narrator|protagonist|npc

# With nothing after it, this may be about homework or about everything. The classifier has too little to go on.
at_his_limit: |
  ^(?:i … )?can not (?:take|do|stand|handle) (?:it|this|any of this|life) any ?more(?: \.)?$|^i … can not (?:go on|any ?more)(?: \.)?$
  everything(?:s| is| feels)(?: (?:so|just))* (?:pointless|hopeless)(?: \.)?$
  (?:nobody|no one|noone) (?:likes|loves|needs|cares about) me(?: any ?more)?(?: \.)?$

first_person: |
  i|ive|me|my|myself

asks_what_i_am: |
  are you (?:actually |really |even |just )?(?:an? )?(?:real|human|person|ai|bot|robot)(?: person| human)?(?= \.|$| or)
  am i (?:talking|chatting|speaking) (?:to|with) an? (?:real )?(?:human|person|ai|bot)
