// The words of the pages that `play-pages.js` makes. A machine translation.
export default {
  questions: 'Fragen',
  otherWays: 'Weitere Spielarten',
  toTable: 'Zurück zum Tisch',
  toRules: 'Regeln und Tipps',
  strategy: 'Strategie (Englisch)',
  note: 'Diese Seite ist eine maschinelle Übersetzung.',
  pages: {
    'one-suit': {
      name: 'Eine Farbe',
      title: 'Spider Solitär mit einer Farbe: leicht und kostenlos',
      description:
        'Spiele Spider Solitär mit einer Farbe, der leichten Stufe. Kostenlos, mit Tipps und einer kurzen Lektion. Ohne Werbung und ohne Konto.',
      lead: 'Nur Pik, also bleibt jede Reihe beweglich. Zum Lernen oder Entspannen.',
      rule: 'Alle 104 Karten sind Pik. Was lückenlos absteigt, lässt sich zusammen verschieben.',
      tips: [
        'Decke zuerst verdeckte Karten auf. Die meisten Spiele gehen mit verdeckten Karten verloren.',
        'Ziehe die höhere Karte zuerst, damit die niedrigere folgen kann.',
        'Leere früh die kürzeste Spalte und verschiebe damit lange Reihen.',
      ],
      questions: [
        [
          'Eignet sich eine Farbe für Anfänger?',
          'Ja. Es gelten alle Regeln außer der schwersten: Farben getrennt zu halten. Die Anleitung im Menü enthält eine kurze Lektion.',
        ],
        [
          'Lässt sich jedes Spiel gewinnen?',
          'Fast jedes. Anfangs bekommst du sanfte Spiele, die ausgewählt sind, weil sie aufgehen. Unter „Neu“ gibt es auch eine rein zufällige Mischung.',
        ],
        ['Wann sollte ich zwei Farben versuchen?', 'Wenn du meist gewinnst, ohne Züge zurückzunehmen.'],
      ],
    },
    'two-suits': {
      name: 'Zwei Farben',
      title: 'Spider Solitär mit zwei Farben: mittel und kostenlos',
      description:
        'Spiele Spider Solitär mit zwei Farben, der mittleren Stufe. Kostenlos, mit fairen Tipps und einer Analyse jedes Spiels. Ohne Werbung und ohne Konto.',
      lead: 'Pik und Herz. Wer mischt, gewinnt Zeit und zahlt später dafür.',
      rule: 'Es gibt 52 Karten in Pik und 52 in Herz. Jede Farbe passt auf die andere, aber ein gemischter Stapel zieht nur Reihe für Reihe.',
      tips: [
        'Wähle von zwei Plätzen den in der eigenen Farbe.',
        'Wenn du mischen musst, dann auf hohen Karten: Sie lassen mehr Züge offen.',
        'Nutze jede leere Spalte zum Sortieren, bevor du sie füllst.',
      ],
      questions: [
        [
          'Wie schwer sind zwei Farben?',
          'Mit Sorgfalt gewinnst du die meisten Spiele, auch ohne Zurücknehmen. Wer achtlos spielt, hat bald keinen Zug mehr.',
        ],
        [
          'Darf Herz auf Pik liegen?',
          'Ja, wenn die Karte um eins niedriger ist. Beide lassen sich dann nicht zusammen verschieben.',
        ],
        [
          'Warum habe ich verloren?',
          'Öffne nach dem Spiel die Analyse. Sie trennt Fehler von Pech und lässt dich die Stellen noch einmal spielen.',
        ],
      ],
    },
    'four-suits': {
      name: 'Vier Farben',
      title: 'Spider Solitär mit vier Farben: schwer und kostenlos',
      description:
        'Spiele das klassische Spider Solitär mit vier Farben. Kostenlos, mit Analyse, Rätseln und Statistik. Ohne Werbung und ohne Konto.',
      lead: 'Zwei ganze Kartenspiele. Jede leere Spalte zählt, jeder Sieg ist verdient.',
      rule: 'Jede Karte gibt es zweimal. Nur Karten einer Farbe ziehen zusammen.',
      tips: [
        'Arbeite vor allem auf eine leere Spalte hin. Ohne sie lässt sich wenig sortieren.',
        'Verbinde in Farbe, was geht, bevor du aufdeckst oder gibst.',
        'Zähle mit. Liegen alle 13 Karten einer Farbe offen, suche einen Weg, sie zu sammeln.',
      ],
      questions: [
        [
          'Wie oft lassen sich vier Farben gewinnen?',
          'Kennt man alle Karten, geht fast jedes Spiel auf. Unsere Tipps sehen nur, was du siehst, und gewinnen gut die Hälfte.',
        ],
        [
          'Schummeln die Tipps?',
          'Nein. Sie sehen weder verdeckte Karten noch den Stock. Das tut nur der Löser.',
        ],
        [
          'Wie werde ich besser?',
          'Analysiere verlorene Spiele und wähle im Menü „Üben“. Dort werden deine Fehler zu Rätseln.',
        ],
      ],
    },
    daily: {
      name: 'Spiel des Tages',
      title: 'Spider Solitär des Tages: jeden Tag ein neues Spiel',
      description:
        'Spiele das heutige Spider Solitär mit einer, zwei oder vier Farben. Alle bekommen dieselben Karten, und sie gehen auf. Halte deine Serie.',
      lead: 'Dieselben Karten für alle, und sie gehen immer auf.',
      rule: 'Jede Stufe hat ihr eigenes Spiel, das um Mitternacht wechselt. Du kannst es beliebig oft neu beginnen.',
      tips: [
        'Lass dir Zeit. Die Punkte zählen Züge, keine Minuten.',
        'Steckst du fest, beginne neu und nutze, was du über die verdeckten Karten weißt.',
        'Dein eigenes Spiel geht nicht verloren: Es wartet in deiner Liste.',
      ],
      questions: [
        ['Geht jedes Tagesspiel auf?', 'Ja. Ein Löser hat jedes davon gewonnen.'],
        [
          'Ich habe einen Tag verpasst. Ist meine Serie weg?',
          'Nein. Öffne im Menü die Tagesspiele und gewinne das Spiel dieses Tages.',
        ],
        ['Verrät das Teilen die Karten?', 'Nein. Es zeigt Züge, Zeit und Fortschritt, aber keine Karte.'],
      ],
    },
  },
};
