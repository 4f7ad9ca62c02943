# The skill has lost its trigger words, so the model has to pick it from the list.
skill-transit:
  language: en
  say: whats the quickest way to the ice rink from here
  skill: transit
skill-reminders:
  language: en
  say: give me a shout in 20 minutes, pizza is in the oven
  skill: reminders
skill-music:
  language: en
  say: tell me whenever Billie Eilish puts out something new
  skill: music
skill-timetable:
  language: de
  say: was hab ich morgen als erstes fach
  skill: timetable
skill-vocabulary:
  language: de
  say: frag mich mal die englischwörter ab
  skill: vocabulary
skill-calendar:
  language: de
  say: hab ich samstag nachmittag schon was vor?
  skill: calendar
