# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

homework:
  tool: study_homework
  day: first
  last_day: last
  wordings:
    de: |
      abgaben {days}?
      alle ha mit fälligkeit
      alle hausaufgaben mit datum bitte
      alle hausis {days}
      alles was auf is
      auf {tomorrow} was auf?
      aufgaben bis {day}
      aufgaben für {days} gibts da schon welche
      aufgabenliste
      bis wann sind die hausaufgaben
      bis wann sind meine hausaufgaben fällig
      bitte sag ich hab nix auf für {tomorrow}
      bitte zeig aufgaben für {day}
      bro hab ich für {tomorrow} was auf
      bro was für hausaufgaben hab ich
      einmal hausaufgabenliste zum mitnehmen
      ey was war nochmal auf
      fällige abgaben
      für {day} hausis?
      für {tomorrow} irgendwelche hausaufgaben
      gabs hausaufgaben
      gib mal alle unerledigten aufgaben
      gibt's hausis für {day}
      gibts auf {tomorrow} hausaufgaben
      gibts hausaufgaben die ich bis {day} haben muss
      gibts noch unerledigte hausis
      grad heim komma was isch auf
      ha bis {day}
      ha bis {day}?
      ha bis {tomorrow}
      ha für {today}
      ha liste
      ha liste mal
      ha offen
      ha zu {tomorrow}
      ha {tomorrow}
      ha?
      hab ich alle hausaufgaben oder is noch was offen
      hab ich auf {today} was auf
      hab ich für {day} hausis
      hab ich iwas auf oder bin ich durch
      hab ich noch hausaufgaben
      hab ich noch to dos für schule
      hab ich noch was auf
      hab ich was auf
      hab ich was nicht gemacht an hausis
      hab ich übers {days} was auf
      haben die uns für {tomorrow} was aufgegeben
      haben wir für {day} schon was auf
      haben wir neue hausaufgaben
      haben wir was auf
      haben wir was aufbekommen
      haben wir zu {tomorrow} was auf
      haben wir {tomorrow} was auf
      ham wir für {day} was auf
      ham wir was auf
      hamma was auf
      hammer was auf gehabt
      hamwir hausaufgaben
      hann mir was uff
      hasuaufgaben
      hatten wir was auf für {tomorrow} vallah kein plan
      hatten wir zu {today} hausaufgaben
      haus aufgaben
      hausaufgaben
      hausaufgaben bis {day}
      hausaufgaben bis {day}?
      hausaufgaben bis {tomorrow}
      hausaufgaben für {days}
      hausaufgaben für {day}
      hausaufgaben für {tomorrow}
      hausaufgaben für {tomorrow} bitte
      hausaufgaben für {tomorrow}?
      hausaufgaben leider was steht an
      hausaufgaben oda nich
      hausaufgaben stand
      hausaufgaben zeigen plsss
      hausaufgaben {day}
      hausaufgaben übers {days}?
      hausaufgabn
      hausiiis
      hausis bis {today}
      hausis für {day}
      hausis für {tomorrow}?
      hausis fürs {days}
      hausis?
      hausübungen offen?
      hausübungen?
      hemmer was auf
      hey liegt noch was an hausaufgaben rum
      hob i no hausi
      homework check
      husis zeigen
      ich bin jetzt aus dem stall zurück was muss ich für {tomorrow} noch machen an aufgaben
      ich hab das gefühl ich vergess was welche aufgaben sind noch offen
      ich habe hausaufgaben für {tomorrow}?
      irgendwelche has?
      is für {day} was aufgegeben
      is noch was auf oder bin ich frei
      is {today} was fällig
      ist für {today} was auf
      ist {tomorrow} was fällig
      ist übers {days} was auf
      kurz hausis für {tomorrow} checken
      mal ne frage was hab ich für {days} noch auf
      mama fragt ob ich hausaufgaben hab
      muss ich für {day} noch etwas für die schule erledigen?
      muss ich für {tomorrow} noch was machen
      muss ich noch hausaufgaben machen
      muss ich noch wat machen für schule {tomorrow}
      muss ich zu {day} was machen für schule
      muss ich {day} was abgeben
      muss ich {tomorrow} was abgeben
      muss {tomorrow} was abgegeben werden
      noch ha übrig
      noch offene aufgaben für {tomorrow}?
      noch was offen bei den hausaufgaben?
      nu was offen bei der hausi?
      offene abgaben {days}
      offene aufgaben
      offne aufgaben
      okayy ich setz mich jetzt hin was ist alles auf
      real talk wie viel hausaufgaben hab ich noch
      sag bitte dass ich nix auf hab
      sag mir mal bitte was ich noch alles an hausaufgaben habe
      schulaufgaben zuhause noch was auf?
      shit hatten wir auf {today} was auf
      sind für {day} hausaufgaben eingetragen
      sind noch hausis offen
      so bin vom segeln zurück was is noch an hausaufgaben
      so gegessen hab ich jetzt sag mal was an hausaufgaben noch rumliegt
      so was muss ich an schulaufgaben daheim noch machen
      stehen noch hausaufgaben an
      uff ok hausaufgaben was gibts
      vorm gym kurz was hab ich auf
      war für {today} was auf
      was fehlt noch an ha
      was hab ich auf
      was hab ich bis {day} auf
      was hab ich für {tomorrow} auf
      was hab ich noch auf chef
      was hab ich nu alles zu machen an hausi
      was hab ich zu {day} auf
      was hab ich {days} noch auf
      was hatten wir alles auf
      was is bis {day} auf
      was is bis {day} due
      was is bis {day} fällig
      was is fällig
      was is noch zu erledigen an hausis
      was is noch zu tun an aufgaben bevor ich zocken darf
      was is {tomorrow} fällig
      was ist bis zum {day} abzugeben
      was ist für {days} auf
      was ist {days} an aufgaben fällig?
      was ist {days} fällig
      was ist {day} fällig
      was ist {today} fällig an ha
      was muss bis {day} fertig sein für schule
      was muss bis {tomorrow} fertig sein
      was muss bis {tomorrow} gemacht sein
      was muss i no macha an hausis
      was muss ich am {day} abgeben
      was muss ich bis {tomorrow} abgeben
      was muss ich bis {tomorrow} erledigt haben?
      was muss ich noch abgeben
      was muss ich noch für die schule machen
      was muss ich noch machen für schule
      was muss ich {today} abgeben
      was muss {today} noch abgegeben werden
      was müssen wir zu {today} machen
      was schulde ich den lehrern bis {day} an aufgaben
      was sind die hausaufgaben
      was sind meine ha für {day}
      was steht im hausaufgabenheft
      was war für {day} auf
      was war für {today} auf
      was war noch mal auf für {day}
      was warn auf
      wat ham wa auf
      welche abgaben hab ich {days}
      welche abgaben stehen an
      welche aufgaben muss ich {day} haben
      welche ha sind nicht erledigt
      welche ha sind noch offen
      welche hausaufgabe ich muss machen
      welche hausaufgaben fehlen mir noch
      welche hausaufgaben habe ich noch?
      welche hausaufgaben ignoriere ich gerade
      welche hausaufgaben muss ich {days} abgeben
      welche hausaufgaben sind bis {day} auf
      welche hausaufgaben sind noch offen?
      welche hausaufgaben stehen drin
      welche hausaufgaben waren {day} fällig
      welche hausi is für {day}
      welche hausis brauch ich {tomorrow}
      welche hausis fehlen noch
      welche hausis sind bis {day}
      welche hausis sind {today} fällig
      wie viel ha is {days} noch
      wie viele hausaufgaben hab ich noch
      wieviele aufgaben sind offen
      wir haben was auf?
      wos hamma auf
      zeig ha {tomorrow}
      zeig ma das hausaufgabenheft
      zeig meine hausaufgabenliste
      zeig mir den berg an hausaufgaben
      zeig offene ha
      {days} irgendwas abzugeben?
      {day} was fällig?
      {today} abgaben?
    en: |
      all assignments for {days} pls
      all the hw for {days} xx
      am i behind on any homework
      am i done with all my hw
      any assignments for {day}?
      any homewokr lad
      any homework
      any homework for {day}
      any homework i ant done
      any hw 4 {day}
      any hw for {today}
      any hw {days}
      any prep to do
      anything due {days}
      anything due {day}
      anything due {day} aye?
      anything i gotta hand in {today}
      anything i need to hand in
      anything need handing in on {day}
      anything to hand in {day}
      anything to hand in {tomorrow}
      anything to submit {tomorrow}
      anything to turn in {day}
      assignments due {tomorrow}
      assignments for {day}
      assignments for {day}?
      before i sleep is anything due {tomorrow}
      bro do we have hw for {tomorrow}
      bro is there hw for {tomorrow}
      deadlines for school {days}
      did i forget any homework for {tomorrow}
      did we get set anything for {tomorrow}
      did we get set homework
      do i got hw
      do i have any homework left to do?
      do i have any hwk
      do i have homework for {tomorrow}
      do i have hw {days}
      do i have to hand anything in {today}
      do i still have homework
      do we have new homework
      due {today}?
      evening {tomorrow} hw please
      go on then hit me with the homework
      go on then how much homework
      got hw or am i free
      h w
      h w pls
      have i any homeworks for {day}
      have i got any homeworkkk
      have i got any outstanding hw
      have i got anything due
      have i got homework for {tomorrow}
      have we homework for {tomorrow}
      hey whats on my hw list
      hmwk check
      hmwk?
      homework
      homework deadlines
      homework due {days} pls
      homework due {day}
      homework due {tomorrow}?
      homework for {days}
      homework for {day}
      homework for {day} pls
      homework for {day}?
      homework situation {days}
      homework status
      homework to submit on {today}
      homework {tomorrow}?
      homeworks for {day}
      homwork
      homwork list
      how meny homeworks left
      how much homework is due {days}?
      how much homework is left
      how much hw for {tomorrow}
      how much hw have i got {days}
      hw
      hw check
      hw due {day}
      hw due {today} pls
      hw due {tomorrow}
      hw due {tomorrow} bestie
      hw for {day}
      hw for {day}?
      hw for {tomorrow}
      hw left
      hw over {days}?
      hw?
      icl i need to see my homework list
      is any homework due on {tomorrow}?
      is any homework pending
      is any hw left
      is anything due {today}
      is anything due {tomorrow}
      is something still to do for school
      is there any hw due in {tomorrow}
      is there anything i need to hand in on {day}
      is there homework due {days}
      is there homework to do
      is there hw for {today}
      is there hw to do for {day}
      is there schoolwork i still need to finish
      just got in from training what homework is there
      lemme see my assignments
      list all homework by due date
      list everything thats due
      mum wants to know what homework i have
      ngl i forgot what homework i have
      oh my god wait do i have homework
      ok im at my desk what's due
      okay be honest how much homework is waiting for me
      okay so what homework have i actually got
      open assignments
      outstanding hw
      owt due {today}
      owt to hand in {tomorrow}
      pls say i have no homework
      pls say theres no hw for {tomorrow}
      prep list
      quick what hw is in for {today}
      read me the homework for {day}
      remind me what homework i have
      right what homeworks have i got
      school to dos
      show me everything i haven't handed in yet
      show me my homeworks
      show me the homework due {day}
      show me the homework pile of doom
      show my homework list
      stuff due {day}
      ugh ok what homework is there
      unfinished homework
      wait is there homework
      was any homework due {day}
      was there any homework
      was there any hw due in {today}
      was there homework due {today}
      wat homeowrk do i hav
      wat hw is due {today}
      we have homework?
      wha homework av i not ticked off
      wha hw is in for {tomorrow}
      what assignments are still open
      what did the teachers set
      what do i hand in {day}
      what do i have to do for {tomorrow} for school
      what do i have to hand in on {day}
      what do i have to turn in {days}
      what do i need to get done for school by {tomorrow}
      what do i still have to do for school
      what homework do i have {days}
      what homework have i got
      what homework have i got over {days}
      what homework have i still no done
      what homework is due {day}
      what homework is due {tomorrow}?
      what homework is for {day}
      what homework is in for {today}
      what homework is there for {days} then
      what hw do i need to do
      what hw have i got
      what hw havent i done yet
      what is the homework
      what must i do until {tomorrow} for school
      what needs handing in {tomorrow}
      what prep do i still have outstanding?
      what prep is due {tomorrow}
      what schoolwork is still to do
      what work do i owe
      what work have my teachers set that i still need to do
      what's got to be in by {today}
      what's still open homework wise
      whats due
      whats due in {tomorrow}
      whats due on {day}
      whats due {days}
      whats due {days} for school
      whats due {day}
      whats due {today}
      whats due {tomorrow}
      whats gotta be handed in by {day}
      whats left on the hw list
      whats not ticked off yet
      whats on my homework list
      whats to be handed in {days}
      when is all my homework due
      when is the homework due
      which assignments are due {days}?
      which homework isnt done
      which homeworks are still open
      wot homwerk do i hav
      wots due {days}
      {days} homework
      {day} homework
      {day} hw
      {today} homework
      {tomorrow} homework
      {tomorrow} hw list
