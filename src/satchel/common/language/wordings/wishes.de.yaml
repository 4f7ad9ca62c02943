# What he wants of an open question. phrases.py describes how phrases are written; ^ and $ are the message's ends.
please: bitte|please|pls
hint: ^ @please? noch? ein|einen|n|nächster? tipp|tip|hinweis|hint @please? $
solution: ^ @please? zeig? mir? @please? die? lösung|auflösung @please? $
another: ^ @please? neu|neue|nächste|weiter @please? $
giving_up: ^ ka|kp|weiter|skippen $, ^ keine ahnung $, ^ keinen plan $, ^ ich? weiß ich|es? nicht $
skip: ^ @please? skip|skippen|überspringen @please? $
pause: ^ @please? pause @please? $
stop: ^ @please? stop|stopp|aufhören|abbrechen|genug|jetzt+nicht|später @please? $
plea: >-
  ^ was|wie|warum|wieso|kannst+du, tipp|hilf|hilfe|helfen, keine ahnung,
  versteh|verstehe|kapier|kapiere|check|checke|weiß ... nicht|nichts
