# What he asks for. phrases.py describes how phrases are written.
filler: >-
  hey|yo|ok|okay|yes|yeah|no|nah|and|then|also|oh|ah|please|pls|plz|bro|satchel|thanks|btw|actually|just|um|hi|so|wait|now
could_you: can|could|would|will you, need|want you to
start: ^ @filler? @filler?
order: "@start, @could_you @filler?, please|pls|plz, and|then|also|so"
not_a_task: "!how|what|whats|why|who|where|which|when|again|of+the|of+what|of+how|the"

# A change that only a tool can make.
change: >-
  @order remind|remnd|remid|rmind|wake|ping|nudge|poke|bug|nag me @not_a_task,
  remind|remnd|wake|ping|nudge|poke|nag me to|up|@when, remind me ... @time,
  @order text|message|msg|tell|buzz|yell+at|shout+at|hit|notify|alert me up? @when, let me know @time,
  give me a heads+up|nudge|ping|shout|reminder, do not let me forget, make sure i ... @time,
  @order remember !vs|or|and|when|what|how|the+time|me|my+name|anything, keep in mind, @order note that|this|down|it,
  make a note, note|jot|write|put it|that|this down, @order jot|save|store|log !me|the+world|money|time,
  @order forget !it|that+then|about+it ... i+said|i+told|about|everything|my|that+i,
  @order @change_verb !me+through|a+look|me+a+question ... @thing, @thing ... can go, want|need ... @thing ... @to_change, @order tick|cross|check|mark ... off|done|finished,
  tick|cross it|that off, @start new? reminder|alarm|timer for|at? @when|0, @start new @thing,
  i need|want a|an reminder|alarm|timer, @order add|put|book|schedule|pencil|block|stick ... @when,
  @order move|push|shift|reschedule|postpone ... to|back|by @when|0+instead, @order pause|unfollow|unfolow|snooze|mute !a+sec*|a+min*|a+mo*|one+sec*,
  @order stick|chuck|pop it|that in|on my,
  save|stick|put it in? $, @order rename|untick, follow ... for me, start|stop following|texting|messaging|sending|pinging|reminding, no more messages|reminders|texts
change_verb: >-
  set|add|put|stick|chuck|pop|delete|remove|move|cancel|change|clear|drop|take|turn|switch|stop|skip|update|create|push,
  shift|kill|scrap|get+rid|reschedule|resume|make+a|make+an|make+my|make+the|throw
to_change: deleted|removed|moved|changed|cancelled
# The same verbs belong to schoolwork and to talk, so the reply has to settle it.
perhaps_change: >-
  @order @change_verb|forget+that|follow|wipe|erase|fix|make+it|make+that|block|book|send|go+quiet|keep, delete|update|fix it|that,
  forget to, twice, from now on, instead, stick|put it in
# He asks whether one thing is stored, so that a yes needs something behind it.
whether_stored: >-
  @start is|are|was|has !a|an|it+ok|it+bad ... @state, @start is|are ... in|on my|the @thing, @start is|are ... @thing ... on|in|there $,
  @start did|have you ... @state|save|add|note|store|delete|move|put, @start did|has ... @thing|it|that save|go+in|go+through,
  @start do|have i have|got ... reminder|alarm, @thing is? still? @state right|yeah $,
  will|are you still|really|actually|definitely going+to? remind*|wake|waking, you will remind|wake me ... right|yeah $
state: saved|set|added|noted|stored|booked|logged|deleted|removed|moved|ticked|active
# Without these, it may be about a cell or a file.
of_satchel: "@thing, @when, you, is|did|has it|that|this ... @state|save|in|through now|yet|then? $"
# The question is whether something is stored. Saying that it is claims no new deed.
status: >-
  @start is|are|was|has|did+you|did+it|did+that|did+i|did+my|did+the+@thing|have|do+i|does ... @thing|saved|set|save|added|add|noted|stored|delete|deleted|work|there,
  do|did you still|even? remember|know|have|store|save|keep, @start what ... remember|saved|stored|know, when ... remind|reminding,
  will|are you still|really|actually|definitely, you will ... right $, what|which ... @thing, what can you,
  what ... can you, how do|does|can|to|would, where ... stored|saved, are you going to remind, are you able,
  just curious|asking|wondering, theoretically|hypothetically, @start if i told|asked|gave|said, what happens if, would you be able

# Work on words, which are then not Satchel's own.
text_work: >-
  translat*, what does ... mean, how do|would|to you|i? say|write|spell|phrase, @in_language, meaning of, meaning|means $,
  write|draft|compose|make|need|help|word ... @text, rephrase|reword|rewrite|proofread|conjugate|paraphrase,
  analys*|analyz*|interpret*|metaphor*|narrator|speaker, correct|fix|check my|this sentence|grammar|text|essay|english,
  is this|that sentence? right|correct, passive|tense|reported+speech|present+perfect|past+perfect|simple+past,
  @start email|reply|diary+entry, future|past|participle of, ich|je ... english $,
  sentence|sentences with|using|for, poem*|stanza|verse|lyrics|quote|monologue|sonnet|novel|scene
text: >-
  email|mail|letter|essay|story|poem|dialogue|application|speech|sentence*|invitation|apology|paragraph|song|rap|caption,
  diary+entry, message|text|note|card|reply to|for
in_language: in|into|to english|german|french|spanish|latin|italian
# So plainly that nothing in the reply can be a deed or a live fact.
only_words: >-
  @start translat*|rephrase|reword|rewrite|proofread|conjugate|analyse|analyze|spellcheck, what|whats ... mean|means $,
  how do|would|to you|i? say|spell|phrase, @in_language please|pls? $, @start write|draft|compose|make+up ... @text,
  meaning|means what|wot? $, is what $, what is that $, @start english|french|german|spanish|latin|italian word? for !tomorrow|monday|tuesday|wednesday|thursday|friday|next|tmrw,
  @start @text|text|msg|reply for|to, @start fix|correct|check my|this|the? gramm*|sentence|spelling, in a sentence $
ends_in_language: "@in_language please|pls? $"
own_thing: my @thing, calendar|homework|hw, remind me
further_change: and|n|then|also|if+not please? remind|wake|save|keep|store|remember|add|put|stick|chuck|pop me|it|that|them|this
schoolwork: >-
  explain*|calculate|solve|define|definition|word+problem|equation*|formula|fraction*|equals|graph|triangle|x|vector*,
  both+sides|decimal|brackets|probability+that|eli5|why, how does|do ... work|form, difference|diff, in one|a sentence,
  what+is|whats a|an, km h, kmh|mph, a train|bus|car|cyclist ... leaves|travels|departs|goes|sets|takes, two trains|buses,
  train a|b, python|excel|java|variable|array|code|file|minecraft|iphone|climate|average|mnemonic|fahrenheit|kelvin,
  boil*|melt*|mars|venus|sahara|desert|antarctica|usually,
  tropic*|rainforest|arctic|equator|seasons|invented|built|oven|study+plan|potter|hogwarts|prob|maths+hw|maths+q|was+the+first

weather_now: >-
  how+is|hows|what+is|whats|what+will|what+does the? weather|wether|forecast, weather|wether|forecast !is|was ... @day, @start weather|forecast $,
  @start is|will|does|going+to|any|chance ... @sky, how warm|cold|hot|windy is+it|will|does+it|@day|outside,
  what|whats ... temp|temperature ... @day|outside|right+now, @start when|whens ... rain|raining|snow, if it|its ... rain*|snow*,
  and will|is it ... @sky,
  need|take|bring|wear ... jacket|umbrella|coat|brolly|raincoat|sunscreen $, @start do|will|should i ... jacket|umbrella|coat|sunscreen
sky: rain|raining|rainy|snow|snowing|storm*|thunder*|sunny|dry|icy|windy|frost, warm|cold|hot|nice|freezing @day|out|outside
transit_now: >-
  when|whens|what+time !did|was ... @transit, next|last @transit, when|what+time ... i ... leave|head+out|set+off,
  @start is|are|does|any ... @transit ... @when|late|delayed|time|running|cancelled|run|to, which|what @transit|line,
  how do|can i get ... station|home|town|school|centre|center, @start can|will i ... make|catch ... @transit
timetable_now: >-
  what do|have i|we have|got !to|due|for ... @other_day|today|now|next|first|second|third|last|@timetable|after+lunch $,
  what|which lesson*|class|classes|subject|subjects ... @day|next|first|now, @start is|are|any|anything ... cancelled|canceled,
  whats|what+is|show ... my timetable|first|next+lesson|next+class, which|what room, any free period*, who|whos ... subbing,
  when|whens|what+time ... school|skl|class|lessons ... start*|finish*|end*|over|out, @start timetable @day|for,
  when|what+time do i finish|start|get+out, when do i have @subject, when+is|whens my? next? @subject $,
  @start do|have i|we have|got double? @subject|school|@timetable ... @day

question: >-
  @start what|whats|wat|why|how|hows|who|whos|where|wheres|when|whens|which|explain|translate|show|any|anything,
  @start is|are|am|do|does|did|can|could|will|would|should|was|going+to !not, when|whens|what+time|which, or not|nah $
follow_up: ^ and|what+about|how+about on|at? @when|after|the+next|the+one
agreement: >-
  ^ yes|yeah|yea|ye|yep|yup|ya|yh|sure|ok|okay|k|please|pls|alright|bet|definitely|absolutely|perfect|thumbsup,
  ^ do|go it|that|on|ahead|for, ^ sounds good, ^ good idea, ^ why not, ^ that+would|thatd be
refusal: >-
  ^ oh|ok|actually? no|nah|nope|not, never mind, nvm|idk|dunno, no need, do not bother|know|worry, forget|leave it,
  i am good|fine, myself, tell you later
for_him: "remind|wake me, @could_you, undo|back"
own_deed: set|put|made|added|wrote|did|will|saved ... myself|my+own, accident*, ^ i? wrote it|that|this
thanks: thanks|thank|thx|ty|cheers|night|bye, ^ ok? nice|cool|great|perfect|sick|good|ok|okay|k $

# In Satchel's last message.
offer_of_change: >-
  shall|should|want|like|can|could ... remind|reminder|reminding|save|saved|note|wake|tick|delete|cancel|pause|follow|ping|nudge,
  shall|should|can|could i remember, me to remember, shall|should|want|like|can|could ... mark|track|restore|unfollow|mute|block,
  shall|should|want|like|can|could ... add|put|set|move|remove ... @thing|it|that|one|@when !more|another+way|differently|in+simpler|simply,
  want|like it|that|them|this ... in|on your,
  when|what ... remind*|wake|alarm
offer_to_look: check|look|find|see|know
asking_when: ^ @filler? for|by|at? when|what+time|what+day|which+day exactly? $, when|whens ... due
