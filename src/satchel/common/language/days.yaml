# The words in which days.py reads a day, and the ways in which each is typed.
de:
  ereyesterday: vorgestern
  yesterday: gestern
  today: heute, heut, heit, heid, hüt, heute morgen, heut morgen
  tomorrow: morgen, morgn, morgne, mrg, mrgn, moren, mogen, morge
  overmorrow: übermorgen, übermorgn, über morgen, übermrg
  greeting: guten morgen, gute nacht, guten abend
  monday: montag, montags, mo
  tuesday: dienstag, dienstags, di
  wednesday: mittwoch, mittwochs, mitwoch, mi
  thursday: donnerstag, donnerstags, donnerstach, do
  friday: freitag, freitags, fr
  saturday: samstag, samstags, sonnabend, sa
  sunday: sonntag, sonntags, so
  january: januar, jänner
  february: februar
  march: märz, mrz
  may: mai
  june: juni
  july: juli
  october: oktober, okt
  december: dezember, dez
  daytime: früh, vormittag, mittag, nachmittag, abend, nacht
  week: woche
  weeks: wochen
  this week: ganze woche
  weekend: wochenende, wochende, woe, am we, fürs we
  day: tag, tagen
  this: diese, diesen, dieser, dieses, diesem
  next: nächste, nächsten, nächster, nächstem, nächstes, nxt, kommende, kommenden, kommender, kommendes,
    nächste so, nächstes so  # "was hab ich als nächstes so" names no Sunday
  afternext: übernächste, übernächsten, übernächster, übernächstes
  the: den, die, der, das, dem
  by: bis, zu, zum, zur, für, fürs, am, fällig
en:
  yesterday: yesterdays, yday
  today: todays, tdy, 2day, tonight, tonite, this morning, this afternoon, this evening, this arvo
  tomorrow: >-
    tomorrows, tmr, tmrw, tmrws, tmw, tmoro, tmrow, tomoz, tomo, tomoro, tomorow, tommorow, tommorrow, tomorrw, 2moro,
    2morrow, 2mrw
  overmorrow: day after tomorrow, day after tmrw, day after tmr, day after tmw
  greeting: good morning, good evening, good night
  monday: mondays, mon
  tuesday: tuesdays, tue, tues, tu
  wednesday: wednesdays, wed, weds, wensday, wednsday
  thursday: thursdays, thu, thur, thurs, th
  friday: fridays, fri
  saturday: saturdays, sat
  sunday: sundays, sun
  january: jan
  february: feb
  march: mar
  april: apr
  june: jun
  july: jul
  august: aug
  september: sept, sep
  october: oct
  november: nov
  december: dec
  daytime: morning, afternoon, evening, night
  week: wk
  this week: all week, whole week, this weeks
  next week: next weeks
  weekend: wknd, wkend
  day: days
  this: do this, so this  # or "what do I have to do this week" would name a Thursday
  next: do next, so next
  afternext: after next
  by: for, until, till, on, due
