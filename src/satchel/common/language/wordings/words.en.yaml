# Lists that several topics use. phrases.py describes how phrases are written.
other_day: >-
  tomorrow|tmrw|tmr|tmw|tomoz|tomorow|2moro|weekend|monday*|tuesday*|wednesday*|thursday*|friday*|saturday*|sunday*,
  next week|wk
day: "@other_day, today|tdy|td|tonight|tonite|later|mon|tues|wed|weds|thurs|thu|fri|sat, this morning|afternoon|evening, 0 th|st|nd|rd"
time: >-
  hhmm, 0 am|pm|oclock, at|by|till|until|around 0|half|quarter|noon|midnight|five|six|seven|eight|nine|ten, half past? 0,
  in 0|a|an|half+an|ten|five|two min*|h|hr*|hour*|days|week*
when: "@day, @time, every|daily"
thing: >-
  calendar|calender|cal|reminder*|remidner|appointment*|appt|alarm*|timer*|todo*|briefing|planner|homework|hw|diary,
  timetable|schedule|entry|saved+places|my+places|your+places, my|your @subject|hw|homework|artist*? list, on|to|off|from the list !of,
  morning|evening|daily|auto* message*|msg*|text*
subject: >-
  math|maths|english|german|french|spanish|latin|bio|biology|chem|chemistry|physics|history|geography|geo|science|art,
  music|pe|computing|drama|ethics|economics|sport|sports
weather: >-
  weather|wether|forecast|rain*|snow*|storm*|thunder*|sunny|sunshine|umbrella|brolly|windy|frost*|icy|cloudy|showers,
  drizzl*|overcast|temperature|temp
transit: >-
  bus|buses|busses|train|trains|tram|trams|tube|metro|subway|sbahn|ubahn|bahn|platform|station|connection*, line 0,
  s1|s2|s3|s4|s5|s6|s7|s8|u1|u2|u3|u4|u5|u6|u7|u8
timetable: >-
  timetable|lesson|lessons|classes|period|periods|substitut*|subbing|sub|room, double @subject, school start*|end*|finish*
removed: delete*|remove*|cancel*|forgot*|gone
unspecific: >-
  that|this|those|them|they|have|still|really|actually|definitely|defo|there|about|thing*|both|everything|will|going|gonna,
  yeah|then|wait|just|active|through|properly|from|with|before
# By these a card is known to hold such facts.
no_town: "@day, @subject, the|this|that|you|your|our|now|two|three|school|outside|shorts|training|practice|rain|case"
weather_card: degrees, rain|dry|sunny|cloudy
transit_card: "@transit|leave ... hhmm, hhmm ... @transit"
timetable_card: "@subject ... hhmm|@timetable, hhmm|@timetable ... @subject, no school, holidays"
