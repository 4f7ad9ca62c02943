# What a game master's narration states. phrases.py describes how phrases are written.
# They are looked for in one clause at a time. There "hero" stands for a hero's name, and "heros" for "Mira's".

# Who does it
joint: and|but|then|so|yet|while|as|before|until|when|after|because|now|finally|suddenly|even|only|also|still|meanwhile|soon|together|instead
opener: "@joint, *ly, with|in|at|on|for|without|from|under|inside|among|behind|beneath|by|next|once|later|this+time"
article: a|an|the|some|another|this|that|these|those|both|several|all|0
hero_does: >-
  ^ @joint|which? @joint? *ly? hero, ^ @opener ... hero *s|*ed|can|could|will|may|must|took|found|lost|paid|gave|got
you_do: ^ @joint? @joint? *ly? you, ^ each|all|both of you, ^ the party|group, ^ everyone
pronoun_does: ^ @joint? @joint? *ly? he|she|they|who
same_does: >-
  ^ @joint? @joint? *ly? *s|*ing|*ed|to|take|lose|pocket|pay|hand|give|find|get|gain|regain|drink|tuck|slip|put|took|lost|paid|gave|found
other_does: ^ @joint? @joint? @article|someone|something|nobody|his|its|it|there|heros
subordinate: ^ as|when|while|after|before|once
addresses: asks|tells|greets|eyes|watches|approaches|faces|follows|to|at|toward|towards|with|@hands_over
refers_back: it|them|which|everything|the+lot
only_watches: behind|beside|before|near|at|toward|towards|past|around|above|beneath|under|with|front+of|next+to hero|heros|you
to_someone: him|you|your, them @article, her @article|her|@money, to|from her|them $, into|from her|his|their @bag|hand|hands|palm
yours: your|you
each_of_you: each|all|both|every+one of you, you each|all|both, everyone|everybody
goes_on: ^ @article|his|her|your ... @goods $, ^ hero each|both
unfinished: ^ @joint? hero $, a|an|the small|little|old|heavy|long|thin|tiny|fine|*y|*ed|*ing|*en $

# What has not happened, or not now
supposes: >-
  if|unless|whoever|whether|suppose|imagine|in+case|as+though|provided|otherwise, ^ should, ^ for 0 @money ... gets|get, one more|wrong, another ... would|will|could
opens_condition: ^ fail|miss|slip|succeed|lose|win|pay, ^ on a? failure|fail|miss|success, ^ a failure|miss|failed
not_real: >-
  would|will|could|can|may|might|must|should|shall|youll|hell|shell|youd|going+to|about+to|ready+to|has+to|have+to|needs|need,
  want*|wish*|hope*|dream*|tries|try|trying|attempt*|plans|consider*|offer|offers|offering|promis*|demand*|asks|ask|asking|threaten*,
  claims|swears|says|explains|tells|insists|suggests|propos*|remember*|recall*|pretend*|refus*|declin*|expect*|risk*|wonder*|boast*,
  to pay|give|take|buy|sell|hand|drink|lose|get|steal|grab|pocket|find|earn|win|heal|restore|knock|pick|snatch
turns_real: ^ but|then|so|yet, ^ and? hero, ^ and @article|then
not_now: >-
  not|no|never|nothing|none|nobody|neither|nor|without|almost|nearly|wouldnt|couldnt|wasnt|fails|instead+of|unharmed,
  yesterday|earlier|ago|had|last+night|last+time|usually|always|each+time|every+time|per, holds|holding ... out

# Hit points
points: hit+point|hit+points|hitpoint*|hp|health|life+point*|damage, point|points of damage|health|life|healing
hit_points: "@points, 0 point|points"
one_point: a single? hit+point|point+of+damage
hp_amount: 0 more|further|extra|fire|cold|poison|full|lost? @hit_points, 0 of his|her|your|their @hit_points, 0 of|out+of? 0 @points, to|at 0 $
hp_level: left|remain*|leaving|leaves|has|have|still|only|just, to|at|with|on 0, 0 of|out+of? 0, full|last
hurt: >-
  lose|loses|losing|lost|cost*|suffer*|drain*|damage|minus|fewer|poorer|robs|saps
healed: >-
  regain*|recover*|heal|heals|healed|healing+0|restor*|gain*|return*, get*|got|give*|giving|bring*|flow*|come* ... back
deals: deal*|does|doing|inflict*|hits|strikes|striking|hitting|slashes|stabs, for 0
suffers: take|takes|taking|took|suffer*|lose|loses|losing|lost|regain*|recover*|has|is
down: >-
  unconscious|senseless|out+cold|knocked+out|faints|fainted|ko, pass*|black* out, lose*|losing|lost consciousness,
  knock* hero|him|her|you clean? out, out of the fight,
  world|everything|vision ... dark|black, lies|lying ... motionless|unmoving, goes limp
fells: knocks|knocking|beats|strikes|leaves|leaving|sends|sending|finds|sees, you knock, the|an unconscious
weapon_deals: ^ @joint? heros ... @deals
fells_hero: "@fells hero"
comes_round: wake*|woke|stirs|comes+round|comes+to|regain*

# Things
money: >-
  gold|silver|copper $, gold|silver|copper piece*|coin*|from|to|into|in|for|on|and|onto|across|out|over|richer|poorer|lighter|as|each|back|with|at|inside,
  0 gold|silver|copper|coppers|gp|crowns|ducats, coin|coins|money
money_amount: 0 more|extra|shiny|bright|heavy|old|*ing|*ed? @money, 0 of his|her|your|their|the @money, 0 pieces of gold|silver
price: for|worth 0
balance: left|remain*|leaving|now+has|now+have|total|altogether|still+has
potion: potion|potions|elixir*|healing+draught
arms: dagger*|sword*|*sword|knife|axe|bow|crossbow|arrows|spear|staff|wand|shield|hammer|mace|blade
thing: >-
  @arms, key|keys|helmet|armour|armor|cloak|boots|gloves,
  ring|rings|amulet|necklace|pendant|locket|medallion|bracelet|brooch|talisman|charm|crown|gem|gems|gemstone|jewel*|ruby|emerald|sapphire,
  diamond|pearl*|crystal|orb|idol|figurine|statuette|map|scroll|letter|book|tome|journal|compass|spyglass|lantern|torch|rope|lockpick*,
  vial|flask|phial|antidote|herbs|whistle|horn|flute|mirror|feather|token|pouch|purse|goblet|chalice
loot: key|keys|ring|amulet|necklace|pendant|locket|medallion|bracelet|brooch|talisman|gem|gemstone|jewel|ruby|emerald|sapphire|pearl|pouch|purse
purse: purse|pouch|bag|sack|reward|payment|winnings|loot|share|fee
his: his|her|their own|last|healing? @money|@potion|purse
and_a_thing: and|plus @article *y|*er|*en|*ed|*ll|old|iron|gold|brass? @thing
lies_about: >-
  lie|lies|lying|lay|sit|sits|rest|rests|stand|stands|wait*|hang*|glitter*|gleam*|glint*|shimmer*|sparkl*|glow*|spilled|scattered, there is|are|must,
  see|sees|spot*|notic*|eyes|look*|watch*|show*|point*|hold*|contain*|stud*|sniff*|examin*|smell*|tast*|keeps|safe|intact|unbroken,
  cost|costs|worth|price*|charges|apiece|sale|bounty|reward+of|owe*|debt|short|reads
owns: >-
  inventory, new|proud owner, now owns|carries|possesses, belong* to hero|you, is|are now? hers|his|yours|heros now? $, richer by
not_a_thing: >-
  @points, ring|rings out, a|deep|low bow, look|glance|glimpse|sign|signal|blow|hit|swing|footing|balance|grip|sight,
  his|her|your hands|thumbs|hair|fingers, mug|cup|bowl|plate|tankard|drink|slice|glass|meal|bread|ale|beer|soup|stew|tea|smile
goods: "@money, @potion, @thing, 0 @money"
bag: bag|pack|backpack|pocket|pockets|pouch|purse|belt|satchel|inventory|cloak|coat|rucksack
stows: >-
  pockets|pocketing|pocketed|stows|stowing|stashes, you|and pocket|stow, ^ pocket|stow,
  tuck*|slip*|put*|stuff*|slid*|drop*|add*|shov*|scoop*|pack*|sweep* ... into|in|to|onto his|her|your|their @bag, tuck*|pack* ... away
presents: hands|gifts|awards hero|him|her|you @article, rewards|presents hero|him|her|you with, press* ... into heros hand|palm
gone: is|are gone|missing, change* hands
gets: >-
  @stows, receiv*|gain|gains|gained|earn|earns|earned|win|wins|won|obtain*|acquir*|buy|buys|bought|purchas*|loots|collect*|accept*,
  steal*|stole|richer|now+owns|now+carries|now+has, is|are given|handed|paid|rewarded|awarded, get|gets|got @article,
  pick*|scoop*|gather* ... up, take|takes|took|taking ... along|with+him|with+her|with+you, comes|walks away with, keeps @article
finds: find|finds|found|finding|discover*|unearth*|fishes, dig* up|out
takes: take|takes|took|grabs|snatches|plucks
own_goods: his|her|your|their own? healing|last|old|trusty? @money|@potion|@arms|torch|rope|map, back into|in
own_bag: from|out+of his|her|your|their @bag
spends: >-
  pay|pays|paid|paying|spend*|spent|lose|loses|lost|losing|sell|sells|sold|poorer|lighter|forfeit*|donat*|sacrific*|bribes|tips,
  count* ... out|onto|into, part* with, is|are robbed|relieved, use*|using up
hands_over: >-
  give|gives|gave|giving|hands|handed|handing|passes|gifts|rewards|awards|grants|lends|pays|paid|sells, you|and hand|pass, ^ hand|pass,
  press*|drop*|plac*|put*|count*|slip* ... into ... hand|hands|palm, toss*|throw*|flip*|slid*|slips|push* hero|him|you|her+@article,
  toss*|throw*|flip*|slid*|push* ... to|over|across
lays_down: put|puts|lay|lays|plac*|drop*|toss*|throw*|slid*|slap*|push*|leaves|flip*|flick*
drinks: drink|drinks|drank|drinking|downs|gulp*|swallow*|quaff*|drains|empties|swig*|pours|chugs|uses, knock*|toss* back
moves: >-
  steal*|stole*|snatch*|swipe*|robs|pilfer*|filch*|confiscat*|relieves, take*|took|lift*|cut*|pluck*|rip*|tear* ... from hero|heros|him|you|your,
  takes|pockets|accepts|collects heros, change* hands, go|goes|land*|wander*|vanish*|disappear*|end* ... into|in heros|your @bag, is|are gone|lost|missing|heros|yours,
  shatter*|smash*, fall*|slip*|spill*|tumbl* ... from|out+of heros|your|his|her @bag, makes|runs off with, lighter|richer|poorer, belong* to hero

# Rolls
succeeds: >-
  succeed*|success|successfully|effortlessly|with+ease|flawlessly, make*|made it, pull* it off,
  reach* the top|other+side|far+side, land* safely, lock ... open, clear* the gap|chasm|wall
fails: >-
  not|no|never|but|fail*|slip*|fall*|fell|miss*|lose*|stumbl*|snap*|break*|almost|nearly|barely|vain|instead|however|only|crash*|tumbl*
gambles: >-
  dice game|cup|table|player*, game|round|cup of dice, play* ... dice, gambl*|wager*|bet|bets|betting|stake|stakes|pot+of|winnings,
  bone|wooden|loaded|ivory|his|her|their dice, dice ... table|cup|counter|bar|barrel, cup|table|tavern|inn ... dice, shakes the cup
of_the_rules: check|save|initiative|damage|natural|nat|dc|attack|d4|d6|d8|d10|d12|d20|might|agility|wits|stealth|perception
secret_door: secret|hidden|concealed door*|passage*|entrance

# A hero's own
says: >-
  say|says|said|shout*|whisper*|reply|replies|replied|answer|answers|ask|asks|asked|mutter*|yell*|cry|cries|call|calls|murmur*|growl*,
  hiss*|exclaim*|declar*|announc*|add|adds|snap|snaps|roar*|scream*|grumbl*|promis*|insist*|laughs|sighs|swears|vows|stammer*|tells,
  boast*|demand*|plead*|bellow*|mumbl*|admit*|agrees|blurt*|gasps|grunts|breathes|warns|retort*|quips|jokes|offers|begs|snarl*|think*
hero_speaks: ^ *s|*ed|said hero, ^ hero *ly? *s|*ed|said, heros voice
reports: >-
  tells|says|explains|replies|answers|declares|announces|insists|claims|swears|promises|admits|confesses|shouts|whispers|assures ... that|he|she|they|hell|shell,
  agrees|promises|swears|vows|offers|threatens|refuses to, tells|begs|orders ... to, asks ... whether|if|why|where|who|what|how
talks: say*|tell*|ask*|talk*|speak*|explain*|shout*|yell*|whisper*|answer*|lie|persuad*|convinc*|threat*|promis*|agree*|haggl*|offer*|refus*|call*|yes|ok|no
meets: >-
  knock*|bell|page|writing|note|sign|inscription|words|radio|button|voice|wait*|someone|somebody|figure|stranger|man|woman,
  approaches|greets|asks|faces|wakes|shakes|helps|frees|taps|follows|pays|hands|gives|shows @article, beside|before|over|toward|towards|at @article, turn*|bow*|walk*|nod* up? to @article
reads_or_hears: read*|hear*|listen*|see|sees|find*|notic*|decipher*|remember*|recall*|makes+out|spot*|discover*|unfold*|unroll*
inner: >-
  decide|decides|chooses, resolve* to, think* to yourself|himself|herself|themself,
  feel|feels *ly|very|so? afraid|scared|terrified|angry|proud|ashamed|guilty|relieved|happy|sad|brave
