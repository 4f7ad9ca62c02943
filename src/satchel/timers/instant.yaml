# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

today:
  tool: timers_today
  wordings:
    de: |
      alles für {today} auf einen blick
      bin grad erst aufgewacht gib mir mal den ganzen tag
      bin wach was steht an
      briefing bitte
      daily overview pls
      einmal alles zu {today} bitte
      fass mir den heutigen tag zusammen
      fass mir {today} zusammen
      gib mir den überblick für {today}
      gimme mein briefing
      gude was geht {today} bei mir
      guten morgeeen mein tag bitte
      guten morgen erzähl mir mal was {today} alles ansteht
      guten morgen was geht {today} alles bei mir
      guten morgen wie sieht mein tag aus?
      hau mal raus was {today} ansteht
      heutige übersicht pls
      heutiger tag bitte
      kurzer rundown für {today}
      lagebericht für {today}
      mein tag
      mein tag in kurz
      moin lagebericht
      moin was liegt {today} an
      morgeeen was ist {today} alles
      ohayo was steht {today} an
      okay was ist der plan für {today}
      plan für {today}?
      schick mir nochmal das morgenbriefing
      servus was steht {today} o
      steht {today} was an
      tagesablauf {today}
      tagescheck
      tagesplan
      tagesprogramm
      tagesübersicht
      unn was steht {today} an
      update für den tag
      was bringt der tag
      was erwartet mich {today}
      was geht {today} alles ab bei mir
      was geht {today} so bei mir
      was hab ich {today} alles so
      was hab ich {today} so vor mir insgesamt
      was hält der heutige tag für mich bereit
      was ich habe {today} alles
      was is {today} alles
      was is {today} alles los
      was isch {today} los bei mir
      was isn {today} alles
      was ist {today} bei mir los
      was ist {today} wichtig
      was kommt {today} auf mich zu
      was liegt {today} alles an
      was liegt {today} an
      was muss ich {today} wissen
      was muss ich über {today} wissen
      was steht an {today} alles bitte
      was steht heite an
      was steht {today} an
      was steht {today} auf dem programm?
      wasgeht {today}
      wat is {today} los bei mir
      wat is {today} so
      wie schauts {today} aus
      wie sieht der tag aus
      wie sieht mein tag aus
      wie voll is mein tag {today}
      wie wird mein tag
      wie wird mein tag {today}
      wos steht {today} o
      yo was steht {today} noch so an
      zeig mir meinen tag
      {today} alles auf einmal bitte
      {today} komplett zeigen
      {today} was los?
      überblick {today}
    en: |
      alright what am i doing {today}
      anything i need to know {today}
      bore da whats on {today}
      brief me
      can i get {today} summary
      catch me up on my day ahead
      daily briefing please
      daily briefing pls
      daily summary
      day at a glance
      everything for {today} pls
      full plan for {today}
      full rundown of {today} pls
      give me the rundown for {today}
      give us the rundown for {today}
      gm whats {today} got in store
      good morning my overview for {today} please
      good morning what is my schedule for the whole day
      how does my day look
      how packed is {today}
      hows my day looking
      is anything on {today}
      is {today} busy
      just woke up brief me
      just woke up whats going on {today}
      lay {today} on me
      lessons weather hw the whole lot for {today}
      morning lovely what's my day looking like
      morning whats the craic for {today} then
      morning whats the plan {today}
      morning whats {today} looking like
      much on {today}?
      my day
      my day at a glance
      ok what am i dealing with {today}
      ok whats up for {today}
      overview for this day please
      overview pls
      run me through {today}
      send the morning briefing
      show me {today}
      so whats {today} then
      sum up my day for me
      talk me through the day
      todya
      wagwan for {today}
      wha av i got {today} all of it
      what am i in for {today}
      what awaits me {today}
      what does {today} look like
      what have i got on {today}
      what have i got on {today} everything
      what have i got {today}
      what is happening {today}
      what is my day like
      what stands on {today}
      what's on the agenda {today}?
      whats happening {today}
      whats occurring {today}
      whats on {today}
      whats the damage {today}
      whats the script the day
      wot we got {today}
      wots my day {today}
      {today} agenda
      {today} briefing fam
      {today} in a nutshell
      {today} in one message please
      {today} overview

tomorrow:
  tool: timers_tomorrow
  wordings:
    de: |
      ablauf {tomorrow}
      alles zu {tomorrow}
      bevor ich penn was is {tomorrow} alles
      briefing für {tomorrow}
      briefing für {tomorrow} schon mal
      einmal alles für {tomorrow} dann geh ich schlafen
      fass {tomorrow} kurz zusammen
      gib komplett übersicht für {tomorrow}
      gib mal ausblick auf {tomorrow}
      hey kannst du mir sagen was {tomorrow} so ansteht
      ich will mich schon mal seelisch vorbereiten wie sieht {tomorrow} aus
      ist {tomorrow} viel los
      kurz noch {tomorrow} checken
      kurzer ausblick auf {tomorrow}
      mein tag {tomorrow}
      mein tag {tomorrow} komplett
      nabend was is {tomorrow} so los
      plan für {tomorrow}
      programm für {tomorrow}?
      sag mir alles wichtige für {tomorrow}
      sag mir was {tomorrow} abgeht
      steht {tomorrow} was an
      tagesplan für {tomorrow} pls
      tagesplan {tomorrow}
      tagesübersicht für {tomorrow} pls
      vorschau {tomorrow}
      was blüht mir {tomorrow}
      was erwartet mich {tomorrow} alles
      was erwartet mich {tomorrow} so
      was geht {tomorrow} bei mir
      was gibts {tomorrow} alles
      was hab ich {tomorrow} alles
      was hab ich {tomorrow} alles am start
      was ist programm für {tomorrow}
      was ist {tomorrow} wichtig
      was kommt {tomorrow} alles
      was kommt {tomorrow} auf mich zu
      was kommt {tomorrow} auf mich zu bruder
      was liegt {tomorrow} an
      was muss ich für {tomorrow} alles wissen
      was steht {tomorrow} an
      was steht {tomorrow} so an
      was stehtn {tomorrow} an
      wasis {tomorrow}
      wat steht {tomorrow} an
      wat steht {tomorrow} an alter
      wie läuft der tag {tomorrow} ab
      wie schaut mei tag {tomorrow} aus
      wie schauts {tomorrow} aus bei mir
      wie sieht {tomorrow} aus
      wie siehtn {tomorrow} aus
      wie voll wird der tag {tomorrow}
      wie wird mein tag {tomorrow}
      wie wird mein tag {tomorrow} so
      zeig mir den ganzen tag {tomorrow}
      zusammenfassung {tomorrow}
      {tomorrow} alles auf einmal bitte
      {tomorrow} gesamtprogramm
      {tomorrow} rundown bitte
      {tomorrow} steht was an?
      {tomorrow} überblick
      {tomorrow} übersicht
      übersicht für {tomorrow}
    en: |
      a summary of {tomorrow} before bed
      agenda for {tomorrow}
      anything i should know for {tomorrow}
      before i go bed whats {tomorrow} like
      brief me on {tomorrow}
      can u do the summary for {tomorrow}
      do i have loads on {tomorrow}
      evening whats coming up {tomorrow}
      everything i have {tomorrow}
      everything i need to know for {tomorrow}
      full picture for {tomorrow}
      full report for {tomorrow}
      give me the big picture for {tomorrow}
      give me {tomorrow} briefing
      how bad is {tomorrow}
      how bad is {tomorrow} looking
      how busy is {tomorrow} show me the lot
      how does {tomorrow} look
      how looks my day {tomorrow}
      hows {tomorrow} looking
      is anything on {tomorrow}
      is there much on {tomorrow}
      is {tomorrow} a busy one
      lay out {tomorrow} for me
      my day {tomorrow}
      prepare me for {tomorrow}
      prepare me for {tomorrow} whats on
      preview of {tomorrow}
      preview of {tomorrow} pls
      quick look at {tomorrow}
      right how is {tomorrow} shaping up
      run me through {tomorrow} before i go sleep
      run me thru {tomorrow}
      rundown for {tomorrow} pls
      show {tomorrow}
      so what all is on {tomorrow}
      stuff on {tomorrow}?
      sum up my day {tomorrow}
      sum up {tomorrow}
      talk me through {tomorrow}
      walk me through my whole day {tomorrow}
      wat we got {tomorrow}
      wats {tomorrow} saying
      wha about me day {tomorrow}
      what all do i have {tomorrow}
      what am i dealing with {tomorrow}
      what am i doing {tomorrow}
      what does my day look like {tomorrow}
      what does {tomorrow} have in store?
      what expects me {tomorrow}
      what have i got to look forward to {tomorrow} then
      what have i got {tomorrow}
      what is happening {tomorrow}
      what will {tomorrow} be like
      what's the plan {tomorrow} overall
      what's the whole situation {tomorrow}
      whats happening {tomorrow}
      whats in store for me {tomorrow}
      whats on {tomorrow}
      whats the crack {tomorrow}
      whats the craic {tomorrow}
      whats the plan for {tomorrow}
      whats {tomorrow} giving
      whats {tomorrow} got
      whats {tomorrow} like for me
      wots happning {tomorrow}
      yo whats going down {tomorrow}
      {tomorrow} all of it pls
      {tomorrow} at a glance
      {tomorrow} briefing now pls
      {tomorrow} in a nutshell
      {tomorrow} overview
      {tomorrow} plan
      {tomorrow} summary

timers:
  tool: timers_overview
  wordings:
    de: |
      aktive reminders?
      an was erinnerst du mich noch alles
      an was wollt ich erinnert werre
      erinerungen anzeigen
      erinerungen zeigen
      erinnerungen
      erinnerungen übersicht
      geplante erinnerungen anzeigen
      gestellte wecker zeigen
      hab ich erinnerungen gestellt
      hab ich reminder gestellt
      hab ich schon ne erinnerung
      ich hab den überblick verloren welche erinnerungen stehen noch
      laufen noch timer
      liste meiner erinnerungen bitte
      liste meiner timer
      läuft noch ein timer
      meine erinnerungeeen
      meine reminder
      offene erinnerungen bitte
      reminder liste
      sind noch erinnerungen offen
      sind noch reminder offen
      timer gestellt?
      timer?
      wann kommt meine nächste erinnerung
      wann pingst du mich alles an
      was für reminder laufen bei mir
      was für reminder sind aktiv
      was hab ich für erinnerungen drin
      was hab ich mir für erinnerungen gesetzt
      was hastn an remindern drin
      was sind meine erinnerungen
      was steht an remindern an
      wat für erinnerungen hab ich
      welche erinnerung ist aktiv
      welche erinnerungen hab ich
      welche erinnerungen hab ich an
      welche erinnerungen habe ich mir eigentlich gestellt
      welche erinnerungen sind an
      welche erinnerungen sind eingestellt?
      welche timer hab ich
      welche wecker hab ich bei dir
      wie viele reminder laufen grad
      womit wirst du mich demnächst nerven also reminder
      woran erinnerst du mich noch
      woran wolltest du mich erinnern
      woran wolltest du mich noch erinnern?
      wos für erinnerungen san gstellt
      zeig alle timer
      zeig alle wecker die ich bei dir hab
    en: |
      active reminders pls
      any reminders still set
      any timers running
      are any reminders left
      are there any reminders left
      can i see my reminders
      can i see my reminders?
      check remidners
      did i set any reminders
      do i already have a reminder
      do i have any reminders set
      do i have any timers running
      hey check which reminders are on
      is a timer running
      list all my reminders
      my reminders
      my timers
      overview of my reminders
      pending reminders
      please list my reminders
      remiders?
      reminder list rq
      reminders
      reminders?
      run through my reminders for me
      show timers
      show upcoming reminders
      timers
      timers set?
      wat reminders did i set
      wha reminders are on
      what all did i ask you to remind me about
      what are my reminders
      what are u gonna remind me about
      what are you meant to be reminding me of
      what are you reminding me about
      what did i ask you to remind me of
      what have i told you to nag me about
      what nudges are coming
      what pings have i got scheduled
      what r my reminders again
      what reminders are there
      what reminders av i got on
      what reminders have i got
      what reminders have i got set at the minute
      whens my next reminder
      which alarms did i set with u
      which reminders are active
      which reminders are on
      which reminders are scheduled?
      which reminders have i made
      wot remiders have i got
