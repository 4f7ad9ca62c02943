# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

memory:
  tool: memory_overview
  wordings:
    de: |
      alles gemerkte anzeigen
      an was erinnerst du dich alles über mich
      deine notizen über mich
      drop mal alle facts die du über mich hast
      du weißt was über mich?
      erzähl mal was du über mich weißt
      erzähl mir mal alles was du dir über mich gemerkt hast
      gespeicherte infos
      gespeicherte infos über mich auflisten
      hast du was über mich gespeichert
      liste alles auf was du von mir weißt
      liste mal auf was du dir zu mir notiert hast
      memory
      mich würd mal interessieren was du so alles über mich weißt
      was du weißt über mich
      was hast du bis jetzt über mich gelernt
      was hast du dir alles gemerkt
      was hast du dir alles gemerkt von mir bro
      was hast du dir gemerkt
      was hast du so über mich aufm schirm
      was hast du über mich gespeichert
      was hastn dir alles über mich gmerkt
      was hastn über mich gespeichert
      was ist in deinem gedächtnis
      was kennst du so für fakten über mich
      was steht in deinem gedächtnis über mich
      was steht in deinem speicher über mich
      was weisch du eigentlich von mir
      was weist du alles von mir
      was weißt du alles über mich
      was weißt du über mich
      wasweißt du von mir
      wat weeßte über mich
      weißt du was über mich
      welche informationen hast du über mich?
      wie viel weißt du eig über mich
      zeig dein gedächtnis
      zeig mir bitte was du über mich gespeichert hast
      zeig mir meine akte alles was du über mich hast
      zeig mir meine akte lol
    en: |
      can i see what youve kept about me
      did you save anything about me
      do you know anything about me
      dump all the stuff u remember
      everything u know about me pls
      everything u remember list it
      go on then tell me everything you remember about me
      go on what have you got on me
      list all facts stored about me
      list what youve got on me
      list your memories of me
      memory
      memory dump
      my saved facts
      open my memory list
      please show everything you have remembered about me
      read back all your notes about me
      show me everything youve saved about me
      show memory
      show ur memory
      spill what do u know about me
      tell me all the things u know about me
      tell me all you remember
      wat do u kno abt me
      wat u got saved about me
      wha do u know bout me
      what all do you remember about me
      what do u actually know about me then
      what do u remember about me
      what do you have written down about me im curious
      what do you know about me
      what facts have u kept about me
      what have you got stored on me
      what have you learned about me so far
      what have you memorised about me
      what have you remembered
      what have you stored about me so far
      what info do u hold on me
      what information do you have on me?
      what is all saved about me
      what is in your memory
      what know you about me
      what things have you learned about me
      what u got on me then
      what's in your file on me
      whats in ur notes about me
      whit do you remember about me
      wot do you no about me
      you know stuff about me?
