about_wiki: {en: "Wikipedia, as in /wiki volcano", de: "Wikipedia, etwa /wiki Vulkan"}
about_define: {en: "What a word means, as in /define irony", de: "Was ein Wort bedeutet, etwa /define Ironie"}
which_topic: {en: "What about? Try /wiki volcano.", de: "Worüber? Schreib zum Beispiel /wiki Vulkan."}
which_word: {en: "Which word? Try /define irony.", de: "Welches Wort? Schreib zum Beispiel /define Ironie."}
source: {en: "📖 Source: {source}", de: "📖 Quelle: {source}"}
searched: {en: "🔎 On the web: “{words}”", de: "🔎 Im Web: „{words}“"}
nothing_found: {en: "{name} has nothing on “{words}”.", de: "Zu „{words}“ hat {name} nichts."}
nothing_on_the_web: {en: "The search found nothing on “{words}”.", de: "Zu „{words}“ hat die Suche nichts gefunden."}
open_it:
  en: You didn't type this link yourself, so I'm asking first. Shall I open it?
  de: Diesen Link hast du nicht selbst geschrieben, darum frage ich erst. Soll ich ihn öffnen?
open: {en: "Open {host}", de: "{host} öffnen"}

silent: {en: "{name} didn't answer.", de: "{name} hat nicht geantwortet."}
unreadable: {en: "{name} sent something that I can't read.", de: "{name} hat etwas geschickt, das ich nicht lesen kann."}
broken: {en: "{name} has a fault at the moment.", de: "{name} hat gerade eine Störung."}
too_often:
  en: I may not ask {name} this often. Try again in a minute.
  de: So oft darf ich {name} nicht fragen. Versuch es in einer Minute noch mal.
wiki_refused:
  en: "{name} turned me away. It may want a contact address, which goes into the setting `lookup.contact`."
  de: "{name} hat mich abgewiesen. Vielleicht fehlt eine Kontaktadresse in der Einstellung `lookup.contact`."
search_no_json:
  en: SearXNG turned me away. In its settings, `search.formats` has to list `json`.
  de: SearXNG hat mich abgewiesen. In seinen Einstellungen muss `json` unter `search.formats` stehen.
search_no_engine:
  en: The search found nothing, and not all search engines answered.
  de: Die Suche hat nichts gefunden, und nicht alle Suchmaschinen haben geantwortet.
wikis_work: {en: Wikipedia and Wiktionary answer., de: Wikipedia und Wiktionary antworten.}
search_works: {en: "Wikipedia, Wiktionary and SearXNG answer.", de: "Wikipedia, Wiktionary und SearXNG antworten."}

link_expired: {en: I no longer have that link. Send it again., de: Den Link habe ich nicht mehr. Schick ihn noch mal.}
link_invalid:
  en: That link doesn't lead to a proper web address.
  de: Der Link führt zu keiner richtigen Webadresse.
link_login:
  en: The link to {host} has a login in its address, so I left it closed.
  de: Im Link zu {host} stecken Zugangsdaten, darum lasse ich ihn zu.
link_port:
  en: The link to {host} uses an unusual port. I only open ordinary web pages.
  de: Der Link zu {host} nutzt einen ungewöhnlichen Port. Ich öffne nur normale Webseiten.
link_private:
  en: "{host} is a private address, like those in your home network. I only open public pages."
  de: "{host} ist eine private Adresse, wie im Heimnetz. Ich öffne nur öffentliche Seiten."
link_to_private:
  en: "{host} sends me on to a private address, so I stopped there."
  de: "{host} leitet zu einer privaten Adresse weiter, darum habe ich abgebrochen."
link_unknown:
  en: I can't find {host}. There may be a typo, or I may be offline.
  de: "{host} finde ich nicht. Vielleicht ist es ein Tippfehler, oder ich bin offline."
link_silent:
  en: I couldn't get a working connection to {host}.
  de: Zu {host} kam keine funktionierende Verbindung zustande.
link_slow:
  en: The page from {host} never finished loading, so I stopped.
  de: Die Seite von {host} wurde nicht fertig mit Laden, darum habe ich abgebrochen.
link_large:
  en: What {host} sends is larger than {megabytes} MB, so I stopped.
  de: Was {host} schickt, ist größer als {megabytes} MB, darum habe ich abgebrochen.
link_circles:
  en: "{host} keeps sending me on, and no page comes."
  de: "{host} leitet immer nur weiter, und es kommt keine Seite."
link_locked:
  en: "{host} won't let me in. Paste the text here, or send a screenshot."
  de: "{host} lässt mich nicht rein. Kopier den Text hier rein oder schick einen Screenshot."
link_gone: {en: "There is no such page at {host}.", de: "Diese Seite gibt es bei {host} nicht."}
link_broken: {en: "{host} has a fault at the moment.", de: "{host} hat gerade eine Störung."}
link_image:
  en: That link is a picture. Send it as a photo and I can look at it.
  de: Hinter dem Link steckt ein Bild. Schick es als Foto, dann kann ich es ansehen.
link_audio:
  en: That link is a sound file. I can read web pages and PDFs.
  de: Hinter dem Link steckt eine Audiodatei. Ich kann Webseiten und PDFs lesen.
link_video:
  en: That link is a video. I can read web pages and PDFs.
  de: Hinter dem Link steckt ein Video. Ich kann Webseiten und PDFs lesen.
link_binary:
  en: That link is a download, such as a program or an archive. I can read web pages and PDFs.
  de: Hinter dem Link steckt ein Download, etwa ein Programm oder Archiv. Ich kann Webseiten und PDFs lesen.
link_no_text:
  en: I found no text at {host}. It may be a scan, or need a browser. A screenshot would work.
  de: Bei {host} finde ich keinen Text. Vielleicht ist es ein Scan oder braucht einen Browser. Ein Screenshot würde gehen.

privacy_lookup:
  en: "• Wikipedia and Wiktionary ({host}): what I look up for you, and my name or a contact address. The site behind a link that I read sees my computer's internet address."
  de: "• Wikipedia und Wiktionary ({host}): was ich für dich nachschlage, und meinen Namen oder eine Kontaktadresse. Die Seite hinter einem Link, den ich lese, sieht die Internetadresse meines Rechners."
privacy_search:
  en: "• The web search ({host}) and the search engines that it asks: the words that I search for."
  de: "• Die Websuche ({host}) und die Suchmaschinen, die sie fragt: die Wörter, nach denen ich suche."
