# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

timetable:
  tool: school_timetable
  day: first
  last_day: last
  wordings:
    de: |
      ausfall {days}
      bevor ich losfahr ist {today} irgendwas mit vertretung
      bis wann geht {today} schule
      bis wann hab ich {day} uni äh schule
      bis wieviel uhr ist schule {day}
      bitte sag dass {today} was entfällt
      bruder hab ich {tomorrow} ausfall
      digga wann hab ich {tomorrow} aus
      ei wann is {today} schul aus
      entfall??
      entfällt {today} unterricht
      entfällt {today} was
      erste stunde fällt aus?
      erste stunde {day} was is das
      ey sag mal fächer für {tomorrow} muss tasche packen
      fächer {day}
      fällt am {day} was aus
      fällt am {today} iwas aus
      fällt am {today} was aus
      fällt die erste stunde aus
      fällt fei hoffentlich was aus {tomorrow}?
      fällt was aus
      fällt was auuus
      fällt {days} schon was aus
      fällt {days} was aus
      fällt {day} die letzte aus
      fällt {day} was aus
      fällt {today} irgendwas aus bitte sag ja
      fällt {tomorrow} die erste aus
      fällt {tomorrow} die letzte aus
      fällt {tomorrow} was haus
      fängt schule {tomorrow} später an
      gibt es ausfall in {days}
      gibt es für {tomorrow} schon vertretungen?
      gibts ausfal
      gibts vertretung
      gibts {days} noch entfall
      gibts {today} raumänderungen
      gibts änderungen im stundaplan
      gude was hab ich {today} für stunden
      hab ich am {day} schule
      hab ich {day} die ersten beiden frei
      hab ich {day} früher aus
      hab ich {day} nachmittagsunterricht
      hab ich {day} ne freistunde
      hab ich {day} zur ersten
      hab ich {today} 6 oder 8 stunden
      hab ich {today} entfall
      hab ich {today} mittagschule
      hab ich {today} nachmittagsunterricht
      hab ich {today} ne freistunde
      hab ich {today} ne siebte
      hab ich {tomorrow} 6 oder 8 stunden
      hab ich {tomorrow} lang schule
      hab ich {tomorrow} zur ersten
      hab ich {tomorrow} zur zweiten
      habe ich {tomorrow} zur ersten stunde?
      haben wir {tomorrow} vertretung
      hallo ich bräuchte einmal den stundenplan vom {day}
      hallo welche unterricht ich habe {tomorrow}
      hat sich am stundenplan was geändert
      hey du sag mal wann hab ich denn {tomorrow} eigentlich schluss
      hiii was hab ich {day} für unterricht
      hohlstunden {today}?
      hömma fällt {tomorrow} wat aus
      ich bräucht mal die ganze {days} mit allen stunden
      ich hab schon wieder vergessen was wir {today} für fächer haben zeig mal
      in welche räume muss ich {tomorrow}
      in welchen räumen bin ich {today}
      in welchen räumen sind wir {tomorrow}
      irgendein entfall in sicht
      irgendwas gecancelt {tomorrow} an stunden
      irgendwelche ausfälle?
      is {day} schon was als entfall drin
      is {tomorrow} irgendwas vertreten
      ist die sechste {today} gestrichen
      ist {day} eigentlich was ausgefallen
      ist {today} was ausgefallen
      jo meister wann fängt {tomorrow} unterricht an
      kann ich {tomorrow} ausschlafen also wann fängt unterricht an
      kannst du mir mal sagen welche fächer ich am {tomorrow} habe
      kurz stundenplan checken
      mein stundenplan nochma
      mit was gehts {tomorrow} los in der schule
      moin was für fächer {today}
      moin was hab ich in der ersten
      muss ich {tomorrow} erst zur zweiten
      muss ich {tomorrow} zur 1
      muss ich {tomorrow} zur ersten
      nu wann hab ichn {today} schluss
      oh weises orakel der stundenplan für {tomorrow}
      omg hab ich {tomorrow} lang
      raumänderungen {today}?
      saa mol de stunneplan
      sag ma vertretungsplan für {today}
      sag mal fällt {tomorrow} eig was aus
      schick ma den plan mit den räumen
      schule {today} bis?
      schule {tomorrow} von wann bis wann
      schulplan zeigen
      schulstunden {days} komplett
      servus fällt am {today} wos aus
      sp {day}
      std plan {day}
      steht was aufm vertretungsplan
      studenplan pls
      stunden plan {today}
      stundenplaaaan
      stundenplan
      stundenplan am {day}
      stundenplan bitteee
      stundenplan für {days}
      stundenplan für {tomorrow}
      stundenplan für {tomorrow} bitte
      stundenplan für {tomorrow} bitte danke
      stundenplan {days}
      stundenplan {days}?
      stundenplan {day}
      stundenplan {today}
      stundenplna {tomorrow}
      stundneplan {tomorrow}
      um wie viel uhr beginnt das elend {tomorrow} also schule
      um wie viel uhr beginnt {tomorrow} der unterricht
      unterricht am {day}
      unterricht {day} wie lang
      unterricht {tomorrow}
      unterrichtsbeginn {tomorrow}
      unterrichtsende {today}
      vertretung {today}?
      vertretungen für {day}
      vertretungen {days} bitte
      vertretungen {day}
      vertretungsplan {tomorrow}
      vertretungsplan {tomorrow} schon da?
      vplan
      wann beginnt schule am {today} bitte
      wann endet am {tomorrow} mein unterricht?
      wann endet schule am {day}
      wann fang ich am {day} an mit schule
      wann fängt schule an {day}
      wann fängt {tomorrow} die schule an
      wann geht {day} schule los
      wann gehtn {tomorrow} die schule los
      wann hab ich am {day} schluss
      wann hab ich aus
      wann hab ich {day} schluss
      wann hab ich {today} aus
      wann hab ich {today} schluss
      wann is schluss {today}
      wann is {today} aus
      wann isch am {day} aus
      wann ist die schule aus
      wann ist {today} schluss
      wann komm ich {day} raus aus der schule
      wann muss ich {today} da sein in der schule
      wann werde ich am {today} aus der schule entlassen
      was fällt {days} alles aus
      was hab i {today} für fächer
      was hab ich jetzt gleich für stunden
      was hab ich {day} für fächer
      was hab ich {day} für stunden
      was hab ich {day} für unterricht
      was hab ich {today} für fächer
      was hab ich {today} in den ersten zwei
      was hab ich {today} in der ersten
      was hab ich {today} nach der großen pause für unterricht
      was hab ich {tomorrow} als erstes
      was hab ich {tomorrow} für fächer
      was hab ich {tomorrow} in den ersten beiden
      was haben wir nach der pause {today}
      was habn wir {today} für stunden
      was han i {today} für fächer
      was is {tomorrow} in der ersten
      was ist {day} ausgefallen
      was ist {today} die letzte stunde
      was ist {tomorrow} die erste stunde
      was sagt der stundenplan {day}
      was sagt untis
      was sagt untis für {today}
      was war {day} für unterricht
      washab ich {tomorrow} für stunden
      wat hab ich {today} für fächer
      wat hab ick {tomorrow} für stunden
      wat is als erstes dran {today}
      weißt du zufällig ob {day} was ausfällt
      welche blöcke hab ich {today}
      welche fächer hab ich
      welche fächer habe ich {tomorrow}?
      welche fächer hatte ich {day}
      welche fächer quälen mich {today}
      welche fächer sind am {day} dran
      welche kurse hab ich {day}
      welche kurse hab ich {tomorrow} alles
      welche räume {today}
      welche stunden entfallen {days}?
      welche stunden hab ich am {day}
      welche stunden hab ich {day}
      welche stunden hab ich {today}
      welche stunden {today} lan
      wie hab ich {days} unterricht
      wie ist mein stundenplan
      wie ist {today} die reihenfolge der fächer
      wie lang geht {day} der unterricht
      wie lang geht {today} schule
      wie lang hab ich {day} schule
      wie lang muss ich {today} in der anstalt sitzen
      wie lang muss ich {today} noch in der schule hocken
      wie lange geht schule {day}
      wie lange hab ich {tomorrow}
      wie lange habe ich {day} unterricht
      wie schaut der {day} stundenmäßig aus
      wie sieht der unterricht am {day} aus?
      wie sieht mein unterricht aus
      wie viele stunden hab ich {tomorrow}
      wie viele stunden {today}
      wo hab ich {today} überall unterricht
      wochenplan schule
      womit gehts {tomorrow} in der schule los
      wos hammer {today} für stundn
      wos hob i {today} für fächer
      yo schedule für schule {tomorrow}
      zeig den stundenplan von {day}
      zeig mal meinen stundenplan
      zeig mal schule {tomorrow}
      zeig mir bitte meinen stundenplan für {days}
      zeig mir die stunden vom {today}
      {days} irgendwelche vertretungen
      {days} irgendwo frei stunden oder entfall
      {days} unterricht zeigen
      {day} erste stunde?
      {day} nur bis zur 6 ?
      {day} stundenplan
      {day} wann schluss
      {day} wann schulschluss
      {day} welche fächer
      {day} wieviel stunden
      {today} vertretung?
      {today} wann aus
      {today} wie viele stunde ich habe
      {tomorrow} entfall?
      {tomorrow} erste stunde frei??
      {tomorrow} früher schluss?
      {tomorrow} fällt was aus?
      {tomorrow} stundenplan
      {tomorrow} wie viele stunden
      ähm fällt {day} was aus
      ähm ich wollte wissen ob {tomorrow} irgendwas ausfällt
    en: |
      all my classes {days}
      all my lessons {days}
      any cancellations for {tomorrow}
      any changes to the timetable {today}
      any cover lessons
      any cover or cancellations {today}
      any cover {days}
      any free periods {day}
      any lessons cancelled {days}
      any lessons not happening {tomorrow}?
      any lessons off {days}
      any room changes {day}
      any substitutions {today}
      anything cancelled
      anything cancelled on {day}
      anything cancelled {day}
      anything cancelled {today}
      are any lessons off {today}
      babe what lessons is it {today}
      bestie whats my {day} timetable
      can i have my timetable for the whole of {days}
      can i see my class schedule
      can i see {days} timetable
      cancellations {days}
      class schedule
      classes
      classes on {day}
      could you send {day} timetable please?
      could you show me {today} lessons please?
      cover plan for {tomorrow} pls
      did any of {today} lessons get cancelled
      did any rooms change {days}
      did anything get cancelled {today}
      do i finish early on {day}
      do i have a late start on {tomorrow}
      do i have a p5 {today}
      do i have afternoon classes {today}
      do i have any frees {today}
      do i have first period {tomorrow} or can i sleep in
      do i start late on {day}
      do i start late {tomorrow}
      do we get out of school early {tomorrow}
      does school start later {tomorrow}
      ey up what lessons {tomorrow}
      falls something out {today}?
      first lesson is cancelled?
      first lesson {day}
      fit classes on {day}
      gimme {tomorrow} lessons n rooms
      has anything changed in {days} timetable?
      have i got a free period {day}
      have i got afternoon lessons {tomorrow}
      have i got lessons on {day}
      have we got any supply teachers {today}
      heard a rumour we start later {tomorrow} anything cancelled?
      hello what subjects do we have {tomorrow}
      here what classes do i have {tomorrow} so i can pack my wee bag
      hey could you get me the lessons for {tomorrow} thanks a million
      hiii what lessons have i got {today}
      hiya is anything cancelled {tomorrow}
      hour plan for {today}
      how does school look {days} lesson wise
      how early do i start on {tomorrow}
      how is the timetable {day}
      how late does school go on {today}
      how long is school {tomorrow}
      how many lessons {today}
      how many more lessons {today}
      how many periods {today}
      how many periods {tomorrow}
      howay what lessons {today}
      i forgot my timetable again can u send it
      in which room is the next lesson
      is anything cancelled {days}
      is anything cancelled {today}
      is anything dropped on {today}
      is enything canceld {today}
      is first lesson cancelled
      is first period cancelled {tomorrow}
      is last period off on {day}
      is last period off {tomorrow}
      is period five cancelled {today}
      is there any room changes
      is {tomorrow} a full day of lessons
      just checking nothing's cancelled {tomorrow} right
      lessons cancelled {tomorrow}?
      lessons day after {tomorrow}
      lessons for {day}
      lessons n rooms {today}
      lessons {day}
      lessons {day} pls
      lessons {today}
      lessons?
      list {tomorrow} lessons with rooms
      morning what classes do i have {today}
      must i come to the first hour {tomorrow}
      need my timetable asap
      oi what have i got p1 {tomorrow}
      owt cancelled {today}
      packing my bag what lessons are {tomorrow}
      packing my bag what subjects is it {tomorrow}
      please tell me something got cancelled {today}
      please tell me something is cancelled {today}
      quick one school hours {tomorrow}?
      remind me what lessons i have on {day}
      rooms for {tomorrow}
      salam whats my timetable {tomorrow}
      school on {day} what is it
      school schedule {day}
      school times {today}
      school timetable again sorry
      send the lesson plan thing with the rooms
      send the lessons for the coming week {days} i mean
      show us my timetable
      so like what time does school finish on {day}
      soz whats the order of lessons on {tomorrow} again
      start time school {tomorrow}
      substitution plan {today}
      timetabel
      timetable
      timetable for {days}
      timetable for {days} please
      timetable for {day}
      timetable mate
      timetable pls
      timetable {days}?
      timetable {tomorrow}
      timtable
      timtable plees
      tmtable
      tt {days}
      tt?
      uhh lessons {today} or whatever
      um can you tell me what lessons i've got on {day}
      until when do i have school on {day}
      wait what do i have {tomorrow} lessons
      wat classes hav i got {tomorrow}
      wats my next lesson fam
      wen do i get out of school {today}
      wen dose school end {tomorrow}
      wha lessons av we got {today} lad
      what am i in {today} class wise
      what are my classes
      what are my classes on {day} again
      what av i got first {today}
      what class is now
      what classes have i got {days}
      what classes have i got {day}
      what classroom do i go to
      what do i have first on {day}
      what do i have last thing on {day} in school
      what fresh hell of lessons awaits {tomorrow}
      what have i got first
      what is my timetable
      what is the timetable on {day}?
      what lesson do i have first {today}
      what lessons are on {day}
      what lessons are on {today}
      what lessons did i have {day}
      what lessons do i have on {day}
      what lessons do i have {day}
      what lessons have i got {today}
      what lessons {day}
      what lessons {tomorrow}
      what periods have i got {today} butt
      what room am i in now
      what rooms are my lessons in {today}
      what rooms are we in {tomorrow}
      what subjects do i have {tomorrow}?
      what subjects have i got {tomorrow}
      what subjects {tomorrow}
      what time am i done at sixth form {today}
      what time am i in school {day}
      what time am i out on {tomorrow} from school
      what time do i finish school {today}
      what time do i have to be in for {tomorrow}
      what time do i need to be in for first lesson {day}
      what time do lessons end {day}
      what time do we finish {day}
      what time does school end {tomorrow}
      what time does school start {day}
      what time is the last lesson over on {today}?
      what times home time {today}
      whats after dinner break {today} lessonwise
      whats cancelled {days}
      whats first lesosn {day}
      whats first lesson {tomorrow}
      whats first on {day}
      whats first period {today}
      whats last lesson {today}
      whats last period {today}
      whats my first lesson {tomorrow}
      whats my last lesson {tomorrow}
      whats my next class n where
      whats my timetable for {today}
      whats my timetable {day}
      whats on the substitution plan
      whats the timetable {day}
      when am i done with school {today}
      when am i finished school {today}
      when am i out of school {today}
      when do i finish school on {day}
      when do i start school {tomorrow}
      when do lessons end {today}
      when does school finish
      when does school finish on {day}
      when does school let out {day}
      when does school start on {tomorrow}?
      when does school start {day}
      when does this school day even end {today}
      when is school over
      when r my frees {tomorrow}
      when r we done with school on {day}
      where am i meant to be next period
      where are all my classes {today}
      where's my first class {tomorrow}
      wheres my timetable at
      which classes have i got {day}
      which lesson av i got now
      which lessons have i {tomorrow}
      which lessons {day}
      which rooms am i in {today}
      wot lesons do i hav {tomorrow}
      wot subjects {today}
      yo any lessons dropped
      yo wat lessons we got {today}
      {days} classes
      {days} timetable
      {day} classes
      {day} classes if u would
      {day} lessons go on
      {day} lessons plsss
      {day} periods
      {day} schedule at school
      {day} subjects?
      {day} timetable
      {day} timetable pls
      {day} tt
      {today} lessons
      {today} timetable
      {tomorrow} classes
      {tomorrow} lessons pleaseee
      {tomorrow} time table
      {tomorrow} timetable
      {tomorrow} timetable xx

exams:
  tool: school_exams
  day: first
  last_day: last
  wordings:
    de: |
      alle prüfungen zeigen
      anstehende lks
      arbeit {day}?
      arbeiten in {days} bitte
      arbeitn {days}
      arbeitstermine schule alle
      einmal alle klausurtermine bitte
      exams?
      ey welche klausuren kommen noch auf mich zu
      gibt es test in {days}
      gibts demnächst leistungskontrollen
      hab ich irgendwelche arbeiten vor mir
      hab ich noch klausuren
      hab ich {days} klausur
      hab ich {days} tests
      hab ich {day} ne klausur
      hab ich {day} ne prüfung
      hab ich {today} nen test
      hab ich {tomorrow} klausur
      ham wa {day} test
      hamma {today} a schulaufgab
      ich wollte mal fragen ob wir am {day} einen test schreiben
      is am {day} schulaufgabe
      is {days} ne arbeit
      is {day} ein test
      is {day} ne arbeit
      is {today} ne klausur??
      is {tomorrow} n test oder so
      ist am {day} ne arbeit
      ist am {day} ne prüfung
      ist {day} klassenarbeit
      ist {day} ne klausur
      ist {tomorrow} ein test
      kas {days}
      klasuren liste
      klausur am {day}?
      klausuren
      klausuren liste
      klausuren {days}
      klausuren {days} jung?
      klausurenplan
      klausurplan
      klausurtermine bitte
      kommen {days} arbeiten
      kommt bald ein test
      kommt bald n test
      kommt bald ne arbeit
      kommt {days} noch ein test
      kursarbeiten termine
      lernkontrollen demnächst?
      nächste klausur
      nächste prüfungen mit datum
      nächste schulaufgabe wann
      prüfungen {tomorrow}
      prüfungstermine
      sag mal welche klausuren kommen denn jetzt noch alle
      schreib ich am {day} was
      schreib ich bald was
      schreib ich {days} irgendwas bro
      schreib ich {day} was
      schreib ich {tomorrow} ne arbeit
      schreibe ich am {day} eine klausur?
      schreiben wir {day} nen test
      schreiben wir {day} test
      schreiben wir {today} was
      schreiben wir {today} was? ?
      schreiben wir {tomorrow} ne arbeit
      schreiben wir {tomorrow} was
      schreibn wir {tomorrow} was
      schularbeiten termine
      sind tests angekündigt
      stehen klassenarbeiten an
      stehen tests an qwq
      stehen {days} arbeiten an
      steht ne arbeit an
      steht {day} ne kurzarbeit an
      steht {tomorrow} ne klausur an
      steht {tomorrow} ne prüfung an
      test {day}?
      tests am {today}
      tests in nächster zeit?
      tests {days}?
      wann arbeiteeen
      wann geht die klausurphase los zeig termine
      wann is de nächste schulaufgab
      wann is die nächste arbeit
      wann is die nächste ka
      wann is die nächste probe in der schule
      wann isch die nächste ka
      wann isn die nächste leistungskontrolle
      wann ist die nächste klausur
      wann ist nächste prüfung
      wann klassenarbeiten
      wann muss ich wieder ne klausur schreiben
      wann muss ich wieder was schreiben arbeiten mein ich
      wann schreib ich schulaufgabe
      wann schreiben wa arbeit
      wann schreiben wir die nächste klausur
      wann schreiwe mir die nächscht arwet
      wann sind die nächsten arbeiten
      wann sind meine klausuren
      wann sind meine prüfungen
      wannis die nächste arbeit
      warte schreiben wir {tomorrow} was
      was für arbeiten kommen noch
      was für kontrollen stehn an
      was für tests hab ich bald
      was schreib ich als nächstes
      was schreib ich am {day}
      was schreiben wir als nächstes
      was schreiben wir {days}
      was sind die nächsten arbeiten
      was wird {tomorrow} geschrieben
      welche arbeit is {tomorrow}
      welche arbeit war {tomorrow} nochmal dran
      welche arbeiten schreib ich {days}
      welche arbeiten wir schreiben am {tomorrow}
      welche klassenarbeiten kommen demnächst auf mich zu
      welche klausur is am {day}
      welche klausur ist am {day}
      welche klausuren drohen
      welche klausuren sind eingetragen
      welche klausuren stehen noch an?
      welche proben schreiben wir {days}
      welche prüfungen habe ich demnächst?
      welche tests kommen
      welche tests kommen noch
      welche tests stehen an
      werde ich {days} geprüft
      wie viele klausuren hab ich noch
      wie viele klausuren kommen noch
      wie viele prüfungen sinds {days}
      wird {days} was geschrieben
      wird {tomorrow} irgendwas geschrieben
      zeig alle prüfungen
      zeig mir doch bitte mal die prüfungstermine
      {days} iwelche lernkontrollen
      {days} noch tests?
      {day} arbeit ja oder nein
      {day} klausur oder so?
      {day} klausur?
      {day} ne arbeit?
      {today} irgendein test
      {today} irgendeine arbeit?
      {tomorrow} test?
    en: |
      all my tests n dates
      am i sitting any exams {day}
      am i sitting any tests on {day}?
      any assessments {today}
      any class tests on the horizon
      any exam on {day}
      any exam {day}
      any exams on {day}
      any mocks {days}
      any more exams
      any quizzes or tests {tomorrow}
      any test {day}
      any tests coming up
      any tests on {today}
      any tests soon fam
      any tests {days} or nah
      any tests {day}
      any tests {tomorrow}
      are my exams soon
      are we writing a test {tomorrow}
      assessments {days}?
      can you tell me when all my exams are
      dates of my assessments again
      do i have a test on {day}
      do i have a test {today}
      do i have any assessments soon
      do i have any assessments {days}?
      do i have any tests {days}
      do i have exams {days}
      do we have a test on {today}
      do we have a test {tomorrow}
      eny tests {days}
      exam countdown
      exam dates pls
      exam dates pls mate
      exam list w dates
      exam on {day}?
      exam schedule
      exam {tomorrow}?
      exams
      exams on {day}
      exams {days}
      exams {days}?
      exams {today}
      exmas
      gimme all the test dates
      got any exams {tomorrow}?
      got any tests {day}?
      got exams soon or what
      have i any class tests {days}
      have i any exams coming up at all
      have i got a mock {tomorrow}
      have i got a test coming up
      have i got an exam {tomorrow}
      have i got any tests coming up
      have i got any tests down
      have we got a test {today}
      hey what are we being tested in next
      hit me with the exam dates
      how long till my next test
      how many assessments {days}
      how many exams {days}
      how many tests are coming
      how soon are my exams
      i have a test {tomorrow}?
      i haven't got a test {tomorrow} have i
      is there a test soon
      is there a test {day}
      is there a test {tomorrow}
      is there an assessment {tomorrow}
      is there an exam on {day}
      is there an exam {day}
      is there another test {days}
      list my exams
      list my upcoming tests
      list of exams plz
      mock dates
      mock {day}?
      no tests {days} is there
      ok scare me what exams are there
      omg is there a test {today}
      pls tell me theres no test {tomorrow}
      remind me when my exams are
      show exam timetable
      show the exam schedule
      test {day}?
      tests on {day}?
      tests {days}
      tests {day}?
      tests?
      upcoming klausuren?
      upcoming tests
      wait is there an exam {today}
      we got a test {day}?
      wen is my next exsam
      wen is my nxt exam
      wha tests are comin
      what am i being tested in {days}
      what are my exam dates
      what assessments are coming up bro
      what exam have i got {day}
      what exam is on {day}
      what exams are left
      what exams do i have {days}
      what exams have i still got left
      what is my next test
      what papers am i sitting {days}
      what papers have i got coming up
      what tests av i got coming
      what's my next klausur
      whats coming up test wise
      whats my next exam
      whats the next test i have
      when are mocks
      when are my exams
      when are my mocks
      when are my prelims
      when do my gcses start
      when do we write the next exam
      when is my next exam
      when is my next exam?
      when is the next test
      when r my mocks
      when r my mocks again
      whens the nxt exam lad
      which class tests are coming
      which exam is {tomorrow}
      which exams are coming up?
      which test is on {tomorrow}
      which tests are coming
      which tests are scheduled
      wot tests are {days}
      write we a test {days}?
      yo any class tests {days}

holidays:
  tool: school_holidays
  wordings:
    de: |
      alle ferien dieses schuljahr
      bald ferien?
      digga ich kann nicht mehr wann ferien
      faschingsferien sind wann
      ferien
      ferien countdown
      ferien daten
      ferien wann
      ferienbeginn
      ferientermine
      ferientermine bitte
      herbstferien wann
      ich brauch was zum drauf freuen wann sind die nächsten ferien
      nächste ferein
      nächste ferien?
      pfingstferien datum
      sind bald ferien
      sind die ferien noch lange hin
      von wann bis wann gehen die nächsten ferien
      von wann bis wann sind osterferien
      wan sind ferien
      wann beginnen die nächsten schulferien?
      wann erlösen mich die ferien
      wann fangen die ferien an
      wann fangen die sommerferien an
      wann fangen ferien an bro
      wann gebts ferie
      wann gibbet ferien
      wann gibts ferein
      wann gibts wieder ferien
      wann hab ich ferien
      wann ham wir winterferien
      wann hemmer ferien
      wann hören die herbstferien auf
      wann is wieder länger schulfrei
      wann kommt die ferien
      wann san ferien
      wann sin widder ferien
      wann sind die sommerferien
      wann sind endlich ferien
      wann sind endlich wieder ferien
      wann sind ferien
      wann wieder ferien ich kann nich mehr
      wannsind ferien
      was sind die nächsten ferien
      welche ferien kommen als nächstes
      welche ferien kommen jetzt
      wie lang gehen die nächsten ferien
      wie lang gehen die weihnachtsferien
      wie lang noch bis ferien man
      wie lange gehen die nächsten ferien
      wie lange noch bis zu den ferien
      wie viele tage noch bis ferieeen
      wie viele wochen noch bis ferien
      wie viele wochen noch bis zu den ferien
      zeig ferienplan
    en: |
      countdown to half term
      easter holidays when
      fan are the tattie holidays
      holdiays pls
      holidays
      holidays soon?
      holliday dates
      how far away are the holidays
      how long are the autumn holidays
      how long are the next holidays
      how long till the holidays
      how long till the next school hols
      how long until the sweet release of half term
      how many days til christmas break
      how many days til easter holidays
      how many more weeks of school until we're off
      how many weeks till summer break
      i need a break when are the holidays
      is half term soon
      is it nearly the holidays
      list the breaks we have coming
      next break from college when
      next ferien when
      next hols?
      october hols dates
      school holiday dates
      school holiday dates this year
      school vacation dates
      wen are the summer holidays
      wen do we break up for summer
      wens half term bro
      what are the dates of the easter holidays?
      what are the holiday dates
      what dates is feb half term
      when are the next holidays
      when are the school holidays this year?
      when are the summer holidays
      when are we off for halloween
      when begin the next holidays
      when do i get holidays
      when do the holidays start
      when do the schools come off
      when do the summer hols start
      when do the winter holidays end
      when do we break up
      when do we go back after half term
      when do we next get a week off school
      when does half term begin?
      when does term end
      when is fall break
      when is half term
      when is the next school break
      when is the next school vacation
      when we breaking up for summer butt
      when we off school next
      whens half term
      which holidays are next
      xmas hols when

files:
  tool: school_find_files
  wordings:
    de: |
      cloud checken
      cloud neuigkeiten
      cloud neuzugänge
      cloud updates
      gibt es ne neue datei
      gibt es neue dateien in der schulcloud?
      gibts was neues in der schulcloud
      gibts wos neis in da cloud
      guck mal ob neue blätter online sind
      haben die lehrer was reingestellt
      haben lehrer was hochgeladen
      hann die lehrer was neies ingestellt
      hat irgendein lehrer mal wieder was in die cloud gestellt
      hat jemand was in die cloud geladen
      hat wer dateien hochgeladen
      irgendwas neues in der schul cloud
      irgendwelche neuen abs
      is was neues auf iserv hochgeladen
      is was neus in der cloud drin
      is wat neues inne cloud
      isch was neues in dr cloud
      ist in der cloud was neues
      ist in der schulcloud irgendetwas dazugekommen
      lehrer hat neue datei geschickt?
      letzte dateien bitte
      neue arbeitsblätter da?
      neue dateien?
      neue datein?
      neue pdfs von der schule?
      neue sachen in der schulcloud??
      neue dateien auf moodle?
      gibts was neues auf moodle
      was is neu in moodle
      is was neues bei moodle
      wurde auf moodle was hochgeladen
      moodle checken
      neue uploads von lehrern?
      neues inder cloud?
      neues material online?
      schulcloud
      schulcloud neu?
      shculcloud was neues
      sind neue arbeitsblätter drin
      sind neue dokumente drin
      sind {today} dateien dazugekommen
      was hat sich in der nextcloud getan
      was is neu in der cloud
      was kam neu in die cloud
      was kam zuletzt in die cloud
      was neues in der cloud
      was wurde zuletzt hochgeladen
      welche dateien sind neu
      womit haben die lehrer die cloud neu befüllt
      wurde was hochgeladen
      wurden neue dateien hochgeladen?
      zeig die neuesten uploads
    en: |
      any fresh uploads
      any new docs from school
      any new docs on the cloud bestie
      any new files
      any new pdfs
      any new worksheets up xx
      any new worksheets uploaded please
      anythin new on school cloud
      anything been uploaded for school
      anything new on iserv
      anything new on the cloud
      are new worksheets up
      check the cloud for new stuff
      cloud got anything new
      cloud updates pls
      cloud updates?
      did anyone put new sheets up
      did anything get uploaded
      did the teachers stick anything new on the cloud
      did the teachers upload anything
      eny new files
      files
      has anyone put any new files up
      has anyone uploaded files
      has anything been posted on the school drive
      have any new files been uploaded?
      is anything new in the cloud
      is there a new file
      is there something new in the cloud
      latest cloud files
      latest uploads
      list recent files in the school cloud
      new fiels
      new files
      new files?
      new materials from the teachers?
      new stuff in the class folders?
      new stuff on the cloud?
      new files on moodle?
      anything new on moodle
      whats new in moodle
      check moodle for new stuff
      new worksheets?
      newest documents in the cloud
      owt new in the cloud
      recent uploads from teachers
      school cloud
      show recent files
      teachers put anything up?
      what did teachers share recently
      what got put in the cloud
      what got uploaded
      what have i missed on the school cloud
      what's new on schulcloud
      whats been added to nextcloud
      whats been added to the school drive
      whats just gone up on the school cloud
      whats new in the school cloud
      which files are new
      yo any fresh material from the teachers
