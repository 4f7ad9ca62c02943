# The words of a typed action in a fight. A * stands for any ending.
attack: >-
  angriff angreif* attack* atk hau haue hauen draufhau* verhau* schlag schlage schlagen zuschlag* stech* stich ersteche
  schieß* schiess* baller* klatsch* box boxe prügel* verprügel* tret* kick* hack hacke schlitz* töte kill kille
  hit hits strike stab shoot slash smash bash punch whack smack swing
attack_with_an: greif*
potion: heiltrank trank heal healing potion pot
drink: trink* nehm* nimm benutz* nutz* geb* gib drink* use take give chug
# Whom a blast is aimed at, beside the foes' names.
all: alle allen beide beiden zwei drei und gegner all both them everyone and two three foes enemies
# With any other word beside these and the names of foes, friends and his own things, code only offers what it has read.
filler: >-
  ich i ill im will wanna gonna jetzt dann nochmal wieder noch mal einfach halt auch direkt sofort ok okay ja also na so
  den die das der dem nen einen ein eine ihn sie ihm es an auf zu drauf rein mit meinem meiner meinen mein meine gegen
  voll volle kanne richtig fest wucht aller kraft bitte setz setze wirke wirk mach mache caste
  the a an at on to with my him her it now then again just too also hard please cast
# With one of these it may be no action at all.
doubt: >-
  nicht nich net kein* nie ab wenn falls ob soll* kann* könn* würde* lass lasst du ihr wir
  not dont never no if should can could would lets you we
first_person: ich i ill im
# After that, these begin talk rather than an action.
talk: >-
  bin war hab habe hatte glaub* denk* find* dacht* weiß weiss muss brauch* hoff* mein meine check* versteh* mag hass* lieb* sterb*
  am was have had think thought guess know need hope mean like hate love feel so
