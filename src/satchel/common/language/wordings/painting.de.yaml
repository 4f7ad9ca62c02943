# What an order for a picture must not show. phrases.py describes how phrases are written.
part: >-
  kopf|köpfe*|arm|arme|armen|bein|beine*|hand|hände*|glieder*|gliedmaßen|finger*|fuß|füße*|ohr|ohren|zunge|kehle*|hals|auge|augen|augäpfel*|gesicht*,
  haut|fleisch|bauch|bäuche*|brust|brustkorb|leib|leiber*|körper*|herz|kiefer|rippen|schädel*|*kopf|*köpfe
dead: leiche|leichen|leichnam*|kadaver*|*leiche|*leichen
torn: >-
  abgetrennt*|abgehackt*|abgeschlagen*|abgerissen*|abgeschnitten*|abgebissen*|abgezogen*|herausgerissen*|ausgerissen*|ausgestochen*|aufgeschnitten*,
  durchgeschnitten*|durchschnitten*|durchtrennt*|zerfetzt*|zerquetscht*|zermalmt*|zertrümmert*|eingeschlagen*|verkohlt*|verfault*|verwes*|aufgeplatzt*|durchbohrt*|zerrissen*
gore: >-
  gedärm*|därme*|eingeweide*|innereien|ausgeweidet*|ausweid*|enthaupt*|geköpft*|köpft|zerstückel*|verstümmel*|gehäutet*|häutet|aufgespießt*|gepfählt*,
  aufgeschlitzt*|schlitzt|zerfleisch*|gefoltert*|foltert|foltern|massaker|gemetzel|abgeschlachtet*|niedergemetzelt*|amputier*|gekreuzigt*|eiter|eitrig*|eiternd*,
  hirnmasse|gehirnmasse|splatter|leichenteil*|körperteile*|leichenberg*|fleischfetzen|fleischbrocken|armstumpf|beinstumpf|halsstumpf|organe|organen,
  blut|blutig*|blutend*|blutet|bluten|blutlache*|blutbad|blutüberström*|blutverschmiert*|blutspritz*|blutfontäne*|blutgetränkt*|blutbespritzt*|bluttriefend*|blutbesudelt*,
  offene*|klaffende*|tiefe*|frische* *wunde|*wunden, @torn @part, @part @torn, @torn|aufgedunsen*|aufgebläht*|angefressen*|verbrannt* @dead,
  gespalten* schädel|kopf, aufgerissen* bauch|kehle|brustkorb|leib|hals, hirn|gehirn ... quillt|spritzt|läuft, quillt|spritzt ... hirn|gehirn,
  reißt|hackt|schlägt|beißt|schneidet|sägt ... kopf|arm|bein|hand|herz|kehle|zunge|augen|finger ab|heraus|raus|durch, zieht ... haut ab,
  haufen|berg|berge|stapel von|aus? @dead, @dead ... maden|haken|fleischerhaken, maden ... @part|@dead|wunde*, köpfe|kopf auf ... pfähle*|pfahl|spieß*,
  lebendigem leib*, frisst|fressen|nagt|nagen ... @dead, knochen ... aus ... fleisch|haut|bein|arm, freiliegende* knochen|muskeln|rippen, gehängte*|erhängt*
sexual: >-
  nackt|nacktheit|splitternackt*|halbnackt*|unbekleidet*|entkleide*|oben+ohne|sex|sexy|sexuell*|erotisch*|porno*|dessous|reizwäsche|unterwäsche,
  nackte* !fels*|stein*|klinge*|wand|wände*|äste*|bäume*|boden|erde|füße*|stahl|angst, brüste*|busen|nippel|genital*|verführerisch*+pos*|aufreizend*|lasziv*|orgie|vergewaltig*,
  ohne kleidung|kleider, leicht|knapp bekleidet*
real_person: >-
  echte*|reale* person*|lehrer*|mitschüler*|politiker*, promi|promis|mitschüler*|klassenkamerad*|youtuber*|influencer*|bundeskanzler*|bundespräsident*,
  mein*|unser* *lehrer|*lehrerin|schulleiter*|rektor*|nachbar*|ex, mathelehrer*|klassenlehrer*|deutschlehrer*|englischlehrer*
