# What the model's words do. phrases.py describes how phrases are written.
stored: >-
  gespeichert|abgespeichert|eingetragen|notiert|gemerkt|vermerkt|vorgemerkt|hinterlegt|abgehakt|aufgeschrieben|pausiert,
  ausgetragen|entfolgt
changed: >-
  gelöscht|hinzugefügt|entfernt|verschoben|gestellt|gesetzt|erstellt|angelegt|geändert|eingerichtet|gebucht|gestrichen,
  aktualisiert|rausgenommen|aufgenommen|ausgeschaltet|abgeschaltet|deaktiviert|aktiviert|umgestellt|verlegt|gepackt|geblockt
i_have: ich habe, habe ich|es|dir|das|den|die|dich|dein*, ^ habe
okay: klar|ok|okay|alles+klar|gut|super|gern|gerne|ja|jo|top|so|nice|cool|passt|verstanden|stark|checkmark|oh

will_remind: >-
  ich erinner|erinnere|weck|wecke|pinge|ping|stupse dich !daran+dass|an+die+regel, erinner|erinnere|weck|wecke ich dich,
  ^ @okay? erinner|erinnere|weck|wecke dich @when|dann, ich+werde|werde+ich|werde+dich ... erinnern|wecken,
  ich sag|sage|geb|gebe dir ... bescheid, sag|sage|geb|gebe ich dir ... bescheid, ich meld|melde mich, meld|melde ich mich,
  ich schreib|schreibe|schick|schicke dir @when, bekommst|kriegst ... erinnerung|ping|nachricht+von+mir, hörst ... von mir
will_do: >-
  @will_remind, merk|merke ich mir, ich merk|merke|merks es|das? mir, werde ... mir ... merken, behalt* ich im, ich behalt* ... im,
  ich trag|trage|trags ... ein, trag|trage ich ... ein, notier|notiere|speicher|speichere ich, ich notier*|speicher*,
  ich denk* dran, ich halte ... auf dem laufenden
has_done: >-
  @i_have ... @stored !dass, @i_have ... eingerichtet|eingeplant, @i_have ... @thing ... @changed, @i_have ... @day|hhmm|0+uhr ... @changed, @i_have ... @changed ... @thing,
  ist|sind|steht|stehen ... in+deinem|im|auf+deiner|in+deiner|in+deinen|bei+deinen|auf+der @thing,
  ^ @okay? @stored $, ^ @okay? ist|sind @stored, ^ @okay? gemerkt|notiert|eingetragen|gespeichert|vermerkt|abgehakt,
  @thing ... ist|sind|wurde ... @stored|@changed, ^ @okay? @thing ... @stored|@changed $,
  checkmark @thing|verschoben|schulfrei, @i_have deine* mutter|vater|eltern|mama|papa|lehrer* bescheid|geschrieben|informiert|angerufen
# It confirms a deed if one was wanted, and may otherwise belong to an explanation.
confirms: >-
  ^ @okay? erledigt|gemacht|steht|@changed $, ^ @okay? erledigt|@changed, ^ @okay? ist|sind drin|raus|weg|drauf,
  ist|sind|steht|stehen jetzt|schon|nun? mit? drin|drauf|raus|weg|erledigt $, @thing steht|läuft|kommt|klingelt|ist+aktiv,
  ist|sind|wurde|wurden jetzt|schon? @stored $, ist|sind|steht jetzt|nun ... @when|drin, ist|sind ... @when ... @stored,
  @i_have es|das|ihn|sie? @changed $,
  ^ @okay? ist? schon passiert|geschehen|dabei|drin $, ^ @okay? schon? vergessen $, habe ich|es es|das? vergessen $, du folgst|folgst+du jetzt|ab, ab jetzt|sofort|morgen ... ich
stands: "@thing ... jetzt|ab+sofort|ab+morgen, steht|stehen|ist|sind ... drin|im+kalender, folgst jetzt"
agrees: >-
  ^ klar|ok|okay|alles+klar|geht+klar|passt|gebongt|verstanden|abgemacht|check|jep|kein+problem|kein+ding,
  mach|mache ich, wird gemacht|erledigt, verlass dich, thumbsup
hedged: nicht|nichts|keine|keinen|nie|soll|kann|könnte|würde|kannst|möchtest|willst
condition: ^ wenn|falls|sobald|sag+mir|gib+mir

asks_for_detail: >-
  wann|welche*|woran|wohin|wofür|wo|wem|wen|wieviel*|uhrzeit|oder, wie viel*|lange|oft|heißt|spät, meinst du, an|für was,
  was genau|soll|denn|ist|musst|hast|steht
needs_detail: >-
  sag|schreib|nenn|gib|schick|verrat mir? noch|nur|kurz|bitte|einfach|mal ... wann|welche*|uhrzeit|tag|was|ob|wo|datum|fach,
  sag|nenn|verrat mir ... wann|welche*|uhrzeit|tag|was|ob|wo|datum|fach, brauch* ich? noch|nur|dafür|dazu, fehlt mir? noch|nur|die|der,
  muss|müsste ... wissen
anything_else: sonst, noch was|etwas|irgendwas
pleasantry: sonst|noch+was|noch+etwas|auch|außerdem|zusätzlich|noch+eine*, ^ passt|ok|okay|gut|alles+klar das|so? so? $
admits: >-
  kann ... nicht ... sehen|nachschauen|abrufen|sagen|nachsehen|prüfen|schauen, weiß ich ... nicht, ich weiß ... nicht,
  keinen|keine zugriff|daten|aktuellen|live*|ahnung, nicht eingerichtet|nachgeschaut|verfügbar|erreichbar|geklappt, kenne ... nicht

weather_fact: >-
  0 degrees|grad ... @weather|trocken|wind|wolken|warm|kalt|@day, @weather|trocken|wolken|@day ... 0 degrees|grad,
  regnet|schneit es? @when|ab|erst|nicht, @when ... regnet|schneit es, bleibt|bleibts ... trocken, soll ... regnen|schneien,
  wird|wirds ... sonnig|bewölkt|regnerisch, regen|schauer|gewitter ... @time|angesagt|gemeldet, @time ... regen|*schauer|gewitter
transit_fact: >-
  @transit ... hhmm, hhmm ... @transit, fährt|kommt|abfahrt|ankunft ... hhmm|in+0+min*, 0 min* verspätung, gleis 0,
  @transit ... pünktlich|planmäßig
timetable_fact: >-
  @subject|stunde ... fällt|entfällt, fällt|entfällt ... @subject|stunde, raum 0, hast ... @day|stunde ... @subject !auf,
  @day hast du ... @subject|schluss|frei|schule, hast ... hhmm schluss|aus, stunde hast du
says_nothing: ^ ok|okay|alles+klar|gut $
filler: moment, ich schau*|guck*|such*|prüf*
