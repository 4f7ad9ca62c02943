# What the model's words do. phrases.py describes how phrases are written.
stored: saved|stored|booked|scheduled|noted|logged|paused|unfollowed|remembered|ticked+off|crossed+off|jotted|pencilled
changed: added|removed|moved|set|put|created|updated|changed|cancelled|canceled|deleted|marked|rescheduled|cleared|turned
i_have: i have? just|now|already|also|successfully|gone+ahead+and?
okay: ok|okay|sure|alright|right|great|cool|nice|yes|yep|got+it|no+problem|all|checkmark|oh

will_remind: >-
  i+will|will remind|wake|ping|nudge|notify|message|text|poke|buzz|alert you, i will let you know,
  i will give|send you a reminder|nudge|ping|heads|shout|message, you+will|youll get|hear ... reminder|ping|nudge|from+me,
  ^ @okay? reminding you
will_do: >-
  @will_remind, i will remember, i will keep ... in+mind|posted|an+eye, i will not forget, i will make a note|sure+you,
  i will add|put|set|move ... @thing, i will save|note
has_done: >-
  @i_have @stored|made+a+note !earlier|above|before, @i_have @changed ... @thing|@when, @i_have written|ticked|crossed ... down|off,
  its|thats|is|are now? in|on your @thing, ^ @okay? saved|noted|remembered|logged|booked|scheduled !time|energy|by,
  ^ @okay? @changed ... your|the @thing|@when $, @thing ... is|are|been now|all? @stored|@changed, ^ @okay? @thing @stored|@changed,
  checkmark @thing|moved, has|have been @stored, @i_have told|messaged|texted|called|emailed|informed your mum|mom|dad|mother|father|parents|teacher
# It confirms a deed if one was wanted, and may otherwise belong to an explanation.
confirms: >-
  ^ @okay? done|sorted|forgotten|all+set|@changed $, ^ @okay? done|sorted !with|0, ^ @okay? added|removed|moved|updated|deleted,
  its|thats|is|are|been|youre now|all? @stored|@changed|sorted|gone now? $, its|thats|is|are|been|youre now|all? @stored|@changed ... @when, its|thats in $, @i_have @changed|forgotten it|that|this|them !to|on,
  @stored|added $, consider it, locked in, got it|that down, on the list, youre|you+are now following, from now on ... i
stands: "@thing|drills ... now, is|are in|down for, now follow*"
agrees: >-
  ^ ok|okay|sure|alright|got+it|gotcha|on+it|no+problem|no+worries|of+course|understood|roger|yep,
  will do, you got it, thumbsup
hedged: not|nothing|never|shall|should|can|could|would|want ... @stored|@changed|done|in+your|on+your
condition: ^ if|once|tell+me|give+me|just+tell|let+me+know

asks_for_detail: when|whens|which|where|who|or, what|whats, how long|often|early|many, do you mean
needs_detail: >-
  tell|give|send me ... when|which|what|time|day|date|where|subject|name, let me know when|which|what|the|where,
  i just|still|only? need a|the|to+know, need to know
anything_else: else
pleasantry: anything|something else, also|too|as+well|another, ^ sound|sounds|all? good|ok|okay $, ^ does? that work|ok $
admits: >-
  can not ... see|check|look|tell|access|get|reach, do not know|have+access, no access|live|data|idea,
  not set+up|available|looked|sure|work

weather_fact: >-
  0 degrees ... @weather|dry|wind|clouds|@day, @weather|dry|clouds|@day ... 0 degrees, stay|stays|staying dry,
  will|should|going+to|itll be? rain|snow|sunny|dry|cloudy, rain|showers|storm* ... @time|expected|forecast, chance of rain|snow
transit_fact: >-
  @transit ... hhmm, hhmm ... @transit, leaves|departs|arrives|comes ... hhmm|in+0+min*, 0 min* late|delay*, platform 0,
  @transit ... is|running on time
timetable_fact: >-
  @subject|period|lesson ... cancelled|canceled, room 0, you+have|youve+got ... @subject ... @day|first|then|period,
  @day you+have|youve+got ... @subject, you+finish|school+ends|school+starts|you+start ... hhmm
says_nothing: ^ ok|okay|all+right|alright|fine $
filler: let me, i will, one moment|sec*, checking|looking
