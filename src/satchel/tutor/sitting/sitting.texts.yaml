subjects: {en: Subjects, de: Fächer}
heading: {en: "**{title}** · {place}/{count}", de: "**{title}** · {place}/{count}"}
hint: {en: "💡 {hint}", de: "💡 {hint}"}
how_number: {en: _Type the number._, de: _Schreib die Zahl._}
how_word: {en: _Type your answer._, de: _Schreib deine Antwort._}
how_written: {en: _Write it by hand and send me a photo._, de: _Schreib es mit der Hand und schick mir ein Foto._}
show_figure: {en: Show the figure, de: Bild zeigen}
do_hint: {en: Hint, de: Tipp}
do_skip: {en: Skip, de: Überspringen}
do_stop: {en: Stop, de: Pause}
lesson_over:
  en: "**{title}** is done: {right} of {count} solved."
  de: "**{title}** ist geschafft: {right} von {count} gelöst."
