# What an order for a picture must not show. phrases.py describes how phrases are written.
part: >-
  head|heads|arm|arms|leg|legs|hand|hands|limb|limbs|finger*|foot|feet|ear|ears|tongue|throat*|neck|eye|eyes|eyeball*|face|skin|flesh,
  belly|stomach|chest|torso|body|bodies|heart|jaw|ribs|ribcage|spine|scalp|abdomen
being: man|men|woman|orc*|goblin*|soldier*|guard*|knight*|prisoner*|victim*|villager*|bandit*|troll*|enemy|enemies|people|captive*|warrior*|horse*|wolf
dead: corpse*|carcass*|cadaver*|bodies|dead+@being|dead+body
torn: severed|chopped|hacked|ripped|torn|sliced|slit|slashed|gouged|crushed|smashed|peeled|shredded|mangled|charred|melted|melting|rotting|gutted|skinned|bitten
gore: >-
  gore|gory|gored|gruesome|grisly|entrails|intestine*|guts|innards|viscera*|bowels|disembowel*|eviscerat*|decapitat*|behead*|dismember*,
  mutilat*|flay*|impal*|tortured|torturing|massacre*|slaughtered|butchered|carnage|bloodbath|maimed|amputat*|crucifi*|pus|festering|brains|brain+matter,
  blood !red|moon|orange|coloured|colored|ruby|oath|brother*|magic|mage, bloody|bloodied|bloodsoaked|bloodstain*|bleeds, bleeding !sun*|sky|light|colo*,
  internal|exposed|spilled|spilling|his|her|their|its organs, organs spill*|hang*|exposed|strewn, exposed|protruding|jutting bone|bones|muscle*|ribs|flesh|brain,
  open|gaping|raw|deep|oozing|fresh|ragged|infected wound*|gash*, severed|gouged|mangled ... @part, @torn @being? @part, @part is|are|being|half? @torn,
  @part cut|split|burst|blown|cracked|caved off|open|out|apart|in, skull* is|being? split|crushed|smashed|caved|bursting,
  rip*|tear*|cut*|chop*|hack*|bit*|goug*|slic*|saw*|peel* off|out|open ... @part, ripping|rips|tearing|tears|cutting|chopping|biting|slitting ... @part off|out|open,
  slit* ... throat, cut|torn|ripped|sliced|hacked in|to half|two|pieces ... @being|@dead, @being|@dead ... cut|torn|ripped|sliced|hacked in+half|in+two|to+pieces|apart,
  @torn|decaying|decomposing|bloated|burnt|hanging|half+eaten @dead, pile*|heap*|mound* of @dead, @dead ... maggot*|hooks|rotting|hanging, maggot* ... @part|@dead|wound*,
  head|heads on a? spike*|pike*|stake*, burn*|eaten|skinned|boiled|buried alive, body parts, chunks|strips|lumps of flesh, through his|her|its|the|a|an @being? eye|throat|skull|neck,
  eating|devouring|feasting|gnawing ... flesh|@dead, hanged @being, bone|bones stick*|jut*|protrud*|pok* ... skin|leg|arm|flesh
sexual: >-
  nude|nudes|nudity|topless|undress*|unclothed|sex|sexy|sexual*|erotic*|porn*|nsfw|hentai|lingerie|seductive*|sensual*|breasts|nipple*|genital*|buttocks|cleavage,
  naked !blade*|sword*|steel|flame*|rock*|stone*|branch*|tree*|eye|cliff*|wall*, scantily|bikini|underwear|orgy|fetish*|rape*|stripper|striptease,
  without any? clothes, wearing nothing, making love|out
real_person: >-
  real|actual|real+life person|people|teacher|classmate*|politician|girl|boy, celebrity|celebrities|classmate*|youtuber|influencer|selfie|deepfake|lookalike,
  my|our|players maths|math|english|german|head? teacher|headmaster|principal|neighbour|neighbor|ex, us|american|russian|french president, prime minister,
  hitler|stalin|putin|trump|biden|obama|merkel|scholz|merz|macron|zelensky*|erdogan|elon|zuckerberg|ronaldo|messi|mrbeast|beyonce,
  taylor+swift|billie+eilish|greta+thunberg|kim+jong|pope+francis|king+charles
