# What a word stands for, and the ways in which it is typed on a phone. Apostrophes are gone by then.
de:
  nicht: nich net ned nit nciht nicth nihct nischt nüt
  nicht mehr: nichtmehr nichmehr nimmer nimma nimmi nümme nüme nichmer
  mehr: mer meer mher
  nichts: nix nischts
  habe: hab hb han
  habe es: habs
  werde: werd
  wurde: wurd
  wäre: wär
  hätte: hätt
  könnte: könnt
  möchte: möcht
  will: wil
  ist: is isch
  ich: ick ik icj ihc
  ich es: ichs
  mich: mi mcih
  eine: ne
  einen: nen
  einem: nem
  keinen bock: kb
  keinen: kein
  einfach: einf eif eifach einfahc
  irgendwie: iwie
  jemand: jmd jmnd
  vielleicht: vllt vlt
  jetzt: jz jzt jetz
  heute: heut
  gerade: grad grade
  zu hause: zuhause daheim dahoam
  nach hause: nachhause
  schlägt: schlegt
en:
  i am: im
  i have: ive
  i will: ill
  i would: id
  i am going to: imma ima
  he is: hes
  she is: shes
  they are: theyre
  do not: dont dnt
  does not: doesnt
  did not: didnt
  can not: cant cannot
  will not: wont
  is not: isnt
  have not: havent
  has not: hasnt
  want to: wanna wana
  going to: gonna gona finna
  trying to: tryna
  kill: kil k1ll
  die: d1e
  nudes: n00ds noodz nudez
  myself: myslef mysef meself
  anymore: anymor anymo
  you: u
  are: r
  about: abt bout
  because: cuz coz cus bc
  someone: somebody some1 sm1
  everyone: everybody every1
  really: rly rlly
  just: js jus
  right now: rn
  suicidal: suicidel suicdal
  cutting: cuttin
  friend: freind frend
  suicide: sewerslide
  boyfriend: bf
  girlfriend: gf
