# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

grades:
  tool: grades_show
  place: subject
  place_after: in, von, for
  wordings:
    de: |
      noten
      noten?
      meine noten
      meine noten bitte
      zeig meine noten
      zeig mal noten
      notenübersicht
      notenschnitt
      mein notenschnitt
      mein schnitt
      wie is mein schnitt
      wie ist mein notendurchschnitt
      was hab ich fürn schnitt
      was hab ich für noten
      welche noten hab ich
      welche noten hab ich bisher
      wie sehen meine noten aus
      wie schauen meine noten aus
      wie stehen meine noten
      wie steh ich notenmäßig
      wie steh ich in der schule
      notenstand
      mein notenstand
      notenheft
      alle meine noten
      was is mein durchschnitt
      wie sind meine noten so
      mein aktueller notenschnitt
      wie steh ich in [latein]
      wie steh ich in [musik]
      wie stehe ich in [franz]?
      wie steh ich grad in [sport]
      wie steh ich eig in [englisch]
      wo steh ich in [musik]
      wo stehe ich in [ethik]
      auf was steh ich in [sport]
      auf welcher note steh ich in [wirtschaft]
      wie steh ich in [physik] da
      wie steh ich so in [geo]
      mein schnitt in [latein]
      schnitt in [geo]
      was is mein schnitt in [deutsch]
      was hab ich fürn schnitt in [latein]
      welche noten hab ich in [englisch]
      meine noten in [mathe]
      noten in [wirtschaft]
      zeig noten von [musik]
      was hab ich für noten in [geschi]
      durchschnitt in [ethik]?
      wie sind meine noten in [reli]
    en: |
      grades
      grades?
      my grades
      my marks
      show my grades
      show me my marks
      what are my grades
      whats my average
      what's my grade average
      my average
      grade overview
      grade book
      how are my grades
      how are my grades looking
      how do my marks look
      what grades have i got
      what marks have i got so far
      all my grades
      check my grades
      my current grades
      list my marks
      grades pls
      how am i doing in [english]
      how am i doing in [geography]?
      hows my average in [re]
      where do i stand in [music]
      where am i at in [english]
      whats my average in [geography]
      whats my grade in [spanish]
      my grades in [maths]
      my marks in [bio]
      my average for [pe]
      what marks have i got in [chemistry]
      show my grades for [computing]
      what grade am i on in [french]
      average in [computing]?
      how are my marks in [history]
      whats my current grade in [maths]
      how am i doing in [maths]
      how am i doing in [english]
      how am i doing in [history] so far
      so how am i doing in [physics]
      how am i doing in [german] rn
      how am i getting on in [bio]
      how am i doing in [chem] overall
