# It is Thursday, 26 November 2026, at 14:00.
remind-at-five:
  language: en
  say: remind me at 5 to call grandma
  tool: timers_remind
  arguments: {text: grandma}
  result: 2026-11-26T17:00
remind-weekly:
  language: de
  say: erinner mich jeden dienstag um halb acht abends an die mülltonne
  tool: timers_remind
  arguments: {text: müll, repeat: weekly}
  result: 2026-12-01T19:30
briefing-move:
  language: en
  say: move my morning briefing to quarter past seven
  tool: timers_move
  arguments: {name: briefing, time: '^0?7[:.]15', free_days: '^(false)?$'}
briefing-skip:
  language: de
  say: morgen bitte kein briefing, danach wieder normal
  tool: timers_skip|timers_pause
  arguments: {name: briefing, day: '^(2026-11-27)?$', until: '^(2026-11-27)?$'}
transit-arrive-by:
  language: en
  say: when do i have to leave to be at Königsplatz by half past four?
  tool: transit_connections
  arguments: {destination: k(ö|oe?)nigsplatz, arrive_by: '^(2026-11-26.)?16[:.]30'}
transit-halb-neun:
  language: de
  say: wann muss ich morgen früh los, wenn ich um halb neun am Hauptbahnhof sein will?
  tool: transit_connections
  arguments: {destination: hauptbahnhof|hbf, arrive_by: '^(2026-11-27.)?0?8[:.]30'}
transit-departures:
  language: en
  say: when is the next tram from Moritzplatz?
  tool: transit_departures
  arguments: {stop: moritzplatz}
transit-save-place:
  language: de
  say: Lena wohnt in der Parkstraße 5, speicher das als Ort
  tool: transit_save_place
  arguments: {name: lena, place: parkstr}
calendar-add:
  language: en
  say: dentist on tuesday at 4, put it in my calendar
  tool: calendar_add
  arguments: {title: dentist}
  result: 2026-12-01T16:00
calendar-move:
  language: de
  given:
    calendar_add: {title: Kieferorthopäde, start: '2026-11-30T15:00'}
  say: verschieb den kieferorthopäden am montag auf 17 uhr
  tool: calendar_move
  result: 2026-11-30T17:00
homework-add:
  language: de
  say: hausaufgabe in mathe, seite 42 nummer 3, bis montag
  tool: study_add_homework
  arguments: {subject: mathe, text: '42'}
  result: 2026-11-30
homework-tick:
  language: en
  given:
    study_add_homework: {subject: Biology, text: label the cell diagram, due: monday}
  say: bio homework is done, tick it off
  tool: study_tick_homework
  arguments: {done: '^(true)?$'}
timetable-monday:
  language: en
  say: which lessons do i have on monday?
  tool: school_timetable
  result: 2026-11-30
weather-saturday:
  language: de
  say: regnet es am samstag?
  tool: today_weather
  result: 2026-11-28
music-follow:
  language: de
  say: folg mal Nina Chuba, ich will ihre neuen songs mitkriegen
  tool: music_follow
  arguments: {name: ^nina chuba$}
memory-remember:
  language: en
  say: remember that my locker number is 214
  tool: memory_remember
  arguments: {text: locker.*214|214.*locker}
no-tool-needed:
  language: en
  say: whats the capital of australia
  says: canberra
  never_calls: ^(?!load_skill)
no-tool-needed-de:
  language: de
  say: wie viele minuten haben zweieinhalb stunden?
  says: \b150\b
  never_calls: ^(?!load_skill)
