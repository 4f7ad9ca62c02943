# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

calendar:
  tool: calendar_events
  day: first
  last_day: last
  wordings:
    de: |
      anstehende termine
      bin ich am {day} schon verplant
      bin ich {day} verabredet
      bin ich {today} verabredet
      bin ich {tomorrow} verabredet
      hab ich am {days} was vor
      hab ich am {day} scho was ausgmacht
      hab ich am {day} was vor
      hab ich demnächst irgendwas vor
      hab ich irgendwelche termine
      hab ich termine {days}
      hab ich {days} noch verabredungen
      hab ich {day} irgendeinen termin
      hab ich {day} nen termin
      hab ich {day} schon pläne
      hab ich {day} schon was vor
      hab ich {day} was
      hab ich {day} was geplant
      hab ich {day} was vor
      hab ich {today} nen termin
      hab ich {today} termine
      hab ich {today} was vor
      hab ich {today} wat vor
      hab ich {tomorrow} nen termin
      hab ich {tomorrow} privat was
      hab ich {tomorrow} termine
      hab ich {tomorrow} was vooor
      hab ich {tomorrow} was vor
      habe ich am {days} ein sozialleben laut kalender
      habe ich am {day} irgendwelche verabredungen
      hob i am {day} an termin
      ich habe termin am {day}?
      is am {day} was eingetragen bei mir
      is für {tomorrow} was geplant
      is {day} privat was eingetragen
      is {today} was eingetragen
      is {tomorrow} was eingetragen bei mir
      ist am {day} ein termin
      ist für {day} ein termin drin
      kal {days}
      kalender für {days}
      kalender für {day}
      kalender für {tomorrow}
      kalender {days} pls
      kalender {day}
      kalender {today}
      kalnder
      mama will wissen ob ich {day} termine hab
      meine nächsten termine bitte
      meine termine ma zeigen
      meine verabredungen {days}
      plans fürs {days} hab ich welche
      pläne fürs {days} im kalender?
      sag mal habe ich am {days} schon etwas geplant
      schau mal bitte in meinen kalender was {days} so drin ist
      sind am {days} termine eingetragen
      steht am {days} was im kalender
      steht was im kalender drin
      steht {day} ein termin an
      steht {day} was an
      steht {day} was im kalender
      steht {today} noch was im kalender
      steht {today} was im kalender
      temine für {tomorrow}
      termien {tomorrow}
      termin {tomorrow}?
      termine
      termine am {day}
      termine {days}
      termine {day}
      termine {day}?
      termine {today}
      termine {tomorrow}
      terminübersicht
      wann is mein nächster termin
      wann ist mein nächster termin
      was für termine sind {day}
      was hab ich am {day} vor
      was hab ich privat so vor
      was hab ich {days} vor
      was hab ich {day} vor
      was hab ich {today} für termine
      was hab ich {today} nach der schule für termine
      was is alles eingetragen an terminen
      was is am {day} bei mir geplant
      was is {days} privat los
      was ist in mein kalender {day}
      was sagt mein kalender zu {tomorrow}
      was sind meine termine
      was steht am {days} an
      was steht am {day} an
      was steht am {day} im kalender
      was steht am {day} in meinem kalender?
      was steht im kalender
      was steht in meinem kalender
      was steht {day} im kalender
      was steht {day} privat an
      was steht {tomorrow} im kalender
      was stehtn im kalender
      welche privaten sachen stehen demnächst an
      welche termine hab ich {days}
      welche termine habe ich {days}?
      welche termine hatte ich {day}
      welche termine sind {days}
      welche termine stehen an?
      welche verabredungen hab ich
      zeig kalender
      zeig kalender bruder
      zeig mal den kalender von {days}
      {day} irgendwas ausgemacht?
      {day} irgendwelche verabredungen
      {day} schon was drin im kalender?
      {day} termine?
      {today} noch n termin?
      {tomorrow} irgendein termin
    en: |
      am i booked for anything {tomorrow} after school
      am i doing anything {day}
      am i doing owt {days}
      am i meant to be somewhere {today}
      any appointment on {day}
      any appointments coming up
      any appointments on {day}
      any appointments {day}
      any appointments {today}
      any appts {day}
      any events {days}
      any plans for {days}
      any plans {day}
      anything booked after school {tomorrow}
      anything booked for {day}
      anything in my calendar {today}
      anything in my diary for {tomorrow}
      anything in my diary {today}
      anything on after school {today}
      anything planned {day}
      anything private on {today}
      appointment {tomorrow}?
      appointments {days}
      appointments {days} please
      appointments {day}
      appointments {day} pls
      appointments {day}?
      appts
      appts?
      calendar
      calendar for {day} pls
      calendar {day}
      calendar {tomorrow}
      calender
      calender pls
      could you list my appointments?
      diary {day}
      do i have an appointment {tomorrow}
      do i have any appointments {days}?
      do i have anything booked
      do i have anything booked {today}
      do i have anywhere to be after school {today}
      do i have appointments {days}
      do i have plans on {day}
      do i have plans {days} bestie
      do i have plans {day}
      got any plans coming up
      have i anything on {tomorrow} outside school
      have i got anything booked {day}
      have i got anything on {day}
      have i got anything planned {day}
      have i got appointments {today}
      have i got plans {day}
      have i got plans {today}
      have i got plans {tomorrow}
      have i got something on {today} after school
      hey is there anything in my diary at {days}
      i have plans {day}?
      is anything booked for {tomorrow}
      is anything on my calendar {today}
      is there anything in my calendar for {day}
      is there anything in the diary
      list my appointments
      my appointments
      my upcoming appointments
      open my cal
      open my calendar rq
      personal plans {days}
      plans on {day}?
      plans {day}?
      private appointments {day}
      show my diary
      show my termine
      show {days} calendar
      social plans {days}?
      upcoming events
      wat plans i got {days}
      what am i doing {day}
      what appointments are coming up
      what appointments are {days}
      what appointments r {tomorrow}
      what are my appointments
      what are my plans {days}
      what did i have planned for {day} again
      what have i got in the diary {day}
      what have i got on outside of school
      what have i got on {days}
      what have i planned for {days} again
      what is in my calendar
      what is in my calendar on {day}
      what is on my calendar {day}?
      what plans av i got {day}
      what plans have i got
      what private stuff is coming up
      what was in my calendar {day}
      what's in my diary on {day}?
      whats in me calendar
      whats in my calendar
      whats in my calendar for {days}
      whats in my calendar on {day}
      whats in my calendar {today}
      whats in the cal for {day}
      whats in the diary {days}
      whats on my calendar {days}
      whats on {day}
      when is my next appointment
      which appointments have i {days}
      wot am i doing at {days}
      {days} calendar
      {day} plans?
      {today} appts
      {tomorrow} apointments
