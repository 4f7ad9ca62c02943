# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

brawl:
  tool: brawlstars_profile
  wordings:
    de: |
      aktueller stand bs
      auf wie viel k bin ich in brawl
      braul stars trophäen
      brawl
      brawl stand
      brawl stars fortschritt
      brawl stars stats
      brawl stars zahlen bitte
      brawl stas
      brawl stats ma
      brawlstars statistik
      brawlstars zahlen bitte
      bs pokale?
      bs stats
      check mal meinen brawl acc
      digga zeig pokale
      mein pokalstand
      meine brawl trophäen?
      meine brawler stats
      meine brawler zeigen
      meine bs stats
      meine pokale in brawl
      meine trophäeeen
      trophäenstand
      trophän stand
      was machen meine trophäen
      was sind meine trophäen
      wie läufts bei mir in brawl
      wie schauts in brawl stars aus bei mir
      wie sind meine brawl stats
      wie sind meine brawl-stars-statistiken?
      wie steh ich in brawl stars
      wie steh ich in bs
      wie viel pokale hab ich grad
      wie viel trophäen hab ich
      wie viel trophäen hab ich getz
      wie viele pokäle han i
      wie viele siege hab ich in brawl stars
      wie viele trophäen hab ich
      wieviel trophys
      wieviele trophies
      zeig mein brawl profil
    en: |
      brawl
      brawl progress
      brawl stars stats
      brawl statistic
      brawl stats go
      brawl stats or whatever
      brawl stats pls
      brawl trofies
      brawlstars
      brawlstars stats
      brwal stats
      bs stats pls
      bs trophies
      can you show my brawl stars figures?
      check my trophies
      current brawl numbers
      gimme my brawl numbers
      how am i doing in brawl
      how am i doing in brawl stars
      how are my brawl stats
      how many cups have i in brawl stars
      how many trophies am i on
      how many trophies do i have
      how many trophies do i have now
      how many trophies have i got
      hows my brawl account looking
      let me see my brawl stars stats there
      me brawl trophies lad
      my brawl stars profile
      my brawl stars progress
      my brawl trophies?
      my brawlers stats
      my bs stats
      pull up my brawl stats
      show my brawl profile
      show my brawl stars figures
      show us me brawl stars
      trophies
      trophies?
      trophy update pls
      what am i on in brawl
      what am i on in brawl stars now
      what are my trophies
      whats my trophy count
      where am i at in brawl
      yo check my brawl
      yo how many cups have i got in brawl
