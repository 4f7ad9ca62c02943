# A level says what he can do once he has mastered it. sitting/placement.yaml has a question for each but the last.
maths:
  name: {en: Maths, de: Mathe}
  also: [maths, math, mathematics, mathe, mathematik]
  strands:
    - {en: Fractions and percentages, de: Brüche und Prozente}
    - {en: Equations, de: Gleichungen}
    - {en: Functions, de: Funktionen}
    - {en: Geometry, de: Geometrie}
    - {en: Chance and data, de: Zufall und Daten}
  levels:
    - {en: Calculate with whole numbers and simple fractions, de: Mit ganzen Zahlen und einfachen Brüchen rechnen}
    - {en: Work with percentages and ratios, de: Mit Prozenten und Verhältnissen rechnen}
    - {en: Solve linear equations and read linear functions, de: Lineare Gleichungen lösen und lineare Funktionen deuten}
    - {en: Handle quadratics and powers, de: Mit quadratischen Gleichungen und Potenzen umgehen}
    - {en: Use derivatives and write short proofs, de: Ableitungen nutzen und kurze Beweise führen}
reading:
  name: {en: Reading and writing, de: Lesen und Schreiben}
  also: [reading and writing, lesen und schreiben, writing, lesen, schreiben]
  strands:
    - {en: Understanding a text, de: Texte verstehen}
    - {en: Summarising, de: Zusammenfassen}
    - {en: Spelling and punctuation, de: Rechtschreibung und Kommas}
    - {en: Making an argument, de: Argumentieren}
    - {en: Style, de: Stil}
  levels:
    - {en: Find facts in a short text and write clear sentences, de: Fakten in kurzen Texten finden und klare Sätze schreiben}
    - {en: Spell and punctuate longer sentences, de: Längere Sätze richtig schreiben und Kommas setzen}
    - {en: Read between the lines and sum up a chapter, de: Zwischen den Zeilen lesen und ein Kapitel zusammenfassen}
    - {en: Name stylistic devices and back a claim with the text, de: Stilmittel erkennen und eine These am Text belegen}
    - {en: Weigh arguments in an essay with a voice of its own, de: Argumente in einem Essay mit eigenem Ton abwägen}
patterns:
  name: {en: Patterns, de: Muster}
  also: [muster, logic, logik]
  strands:
    - {en: Number sequences, de: Zahlenfolgen}
    - {en: Shapes and symmetry, de: Formen und Symmetrie}
    - {en: Logic, de: Logik}
    - {en: Codes, de: Geheimschriften}
  levels:
    - {en: Continue a pattern with a fixed step, de: Ein Muster mit festem Schritt fortsetzen}
    - {en: Spot steps that grow or alternate, de: Wachsende oder wechselnde Schritte erkennen}
    - {en: Turn a pattern into a rule for any place, de: Aus einem Muster eine Regel für jede Stelle machen}
    - {en: Reason with cycles and remainders, de: Mit Zyklen und Resten schlussfolgern}
    - {en: Prove that a pattern goes on or find where it breaks, de: Ein Muster beweisen oder seine Grenze finden}
money:
  name: {en: Money, de: Geld}
  also: [geld, finance, finanzen]
  strands:
    - {en: Budgeting, de: Mit Geld planen}
    - {en: Prices and offers, de: Preise und Angebote}
    - {en: Saving and interest, de: Sparen und Zinsen}
    - {en: Contracts and scams, de: Verträge und Abzocke}
    - {en: Wages and tax, de: Lohn und Steuern}
  levels:
    - {en: Add up prices and keep to a budget, de: Preise zusammenrechnen und ein Budget einhalten}
    - {en: Compare offers by their whole cost, de: Angebote nach ihren Gesamtkosten vergleichen}
    - {en: Work out interest over several years, de: Zinsen über mehrere Jahre berechnen}
    - {en: Allow for inflation and fees, de: Inflation und Gebühren einrechnen}
    - {en: Weigh risk against return in a long plan, de: Risiko und Ertrag auf lange Sicht abwägen}
negotiation:
  name: {en: Negotiation, de: Verhandeln}
  also: [verhandeln, verhandlung, negotiating]
  strands:
    - {en: Asking and listening, de: Fragen und Zuhören}
    - {en: Preparing, de: Vorbereiten}
    - {en: Making offers, de: Angebote machen}
    - {en: Saying no, de: Nein sagen}
  levels:
    - {en: Make a clear request with a reason, de: Eine klare Bitte mit Begründung stellen}
    - {en: Find the interest behind a demand, de: Das Interesse hinter einer Forderung finden}
    - {en: Know the best alternative and when to walk away, de: Die beste Alternative kennen und rechtzeitig aussteigen}
    - {en: Find the range in which both sides gain, de: "Den Spielraum finden, in dem beide gewinnen"}
    - {en: Reach a fair deal on several issues under pressure, de: Unter Druck über mehrere Punkte fair einig werden}
psychology:
  name: {en: Psychology, de: Psychologie}
  also: [psychologie]
  strands:
    - {en: Memory and learning, de: Gedächtnis und Lernen}
    - {en: Thinking traps, de: Denkfallen}
    - {en: Habits and motivation, de: Gewohnheiten und Motivation}
    - {en: Groups, de: Gruppen}
    - {en: Experiments, de: Experimente}
  levels:
    - {en: Tell an observation from an interpretation, de: Beobachtung und Deutung unterscheiden}
    - {en: Explain how memory and habits work, de: "Erklären, wie Gedächtnis und Gewohnheiten arbeiten"}
    - {en: Spot common biases in everyday life, de: Häufige Denkfehler im Alltag erkennen}
    - {en: Tell a correlation from a cause, de: Zusammenhang und Ursache unterscheiden}
    - {en: Judge a study and design a better one, de: Eine Studie beurteilen und eine bessere planen}
strategy:
  name: {en: Strategy, de: Strategie}
  also: [strategie]
  strands:
    - {en: Planning, de: Planen}
    - {en: Thinking ahead in games, de: In Spielen vorausdenken}
    - {en: Risk, de: Risiko}
    - {en: Cooperating and competing, de: Kooperation und Wettbewerb}
  levels:
    - {en: Compare options against a goal, de: Möglichkeiten an einem Ziel messen}
    - {en: Think two moves ahead, de: Zwei Züge vorausdenken}
    - {en: Decide by expected value, de: Nach dem Erwartungswert entscheiden}
    - {en: Reason backwards from the end of a game, de: Vom Ende eines Spiels rückwärts denken}
    - {en: Find equilibria and mix strategies, de: Gleichgewichte finden und Strategien mischen}
