// The words of the pages that `play-pages.js` makes. A machine translation.
export default {
  questions: 'Questions',
  otherWays: 'D’autres façons de jouer',
  toTable: 'Retour à la table',
  toRules: 'Règles et conseils',
  strategy: 'Stratégie (en anglais)',
  note: 'Cette page est une traduction automatique.',
  pages: {
    'one-suit': {
      name: 'Une couleur',
      title: 'Spider Solitaire à une couleur : facile et gratuit',
      description:
        'Jouez au Spider Solitaire à une couleur, le niveau facile. Gratuit, avec des indices et une courte leçon. Sans publicité ni compte.',
      lead: 'Rien que des piques : toute suite peut bouger. Pour apprendre ou se détendre.',
      rule: 'Les 104 cartes sont des piques. Celles qui se suivent en descendant bougent ensemble.',
      tips: [
        'Retournez d’abord les cartes cachées. La plupart des défaites en laissent.',
        'Déplacez la plus haute carte d’abord, pour que la plus basse puisse suivre.',
        'Videz tôt la colonne la plus courte, et servez-vous-en pour les longues suites.',
      ],
      questions: [
        [
          'Une couleur convient-elle pour débuter ?',
          'Oui. Toutes les règles y sont, sauf la plus dure : séparer les couleurs. L’aide du menu propose une courte leçon.',
        ],
        [
          'Toutes les parties sont-elles gagnables ?',
          'Presque toutes. Au début, les donnes sont douces, choisies parce qu’elles sont gagnables. Vous pouvez aussi demander un mélange au hasard.',
        ],
        ['Quand passer à deux couleurs ?', 'Quand vous gagnez le plus souvent sans annuler.'],
      ],
    },
    'two-suits': {
      name: 'Deux couleurs',
      title: 'Spider Solitaire à deux couleurs : moyen et gratuit',
      description:
        'Jouez au Spider Solitaire à deux couleurs, le niveau moyen. Gratuit, avec des indices loyaux et une analyse de chaque partie. Sans publicité ni compte.',
      lead: 'Piques et cœurs. Les mêler fait gagner du temps, qui se paie plus tard.',
      rule: 'Il y a 52 piques et 52 cœurs. Une couleur peut aller sur l’autre, mais une pile mêlée se déplace suite par suite.',
      tips: [
        'Entre deux places, choisissez celle de la même couleur.',
        'S’il faut mêler, faites-le sur des cartes hautes, qui laissent plus de coups.',
        'Triez par couleur avec chaque colonne vide avant de la remplir.',
      ],
      questions: [
        [
          'Deux couleurs, est-ce difficile ?',
          'Avec du soin, on gagne la plupart des parties, même sans annuler. Sans soin, les coups manquent vite.',
        ],
        [
          'Puis-je poser un cœur sur un pique ?',
          'Oui, s’il est d’un rang inférieur. Les deux ne bougeront plus ensemble.',
        ],
        [
          'Pourquoi ai-je perdu ?',
          'Ouvrez l’analyse à la fin. Elle distingue vos erreurs de la malchance, et vous les fait rejouer.',
        ],
      ],
    },
    'four-suits': {
      name: 'Quatre couleurs',
      title: 'Spider Solitaire à quatre couleurs : difficile et gratuit',
      description:
        'Jouez au Spider Solitaire classique à quatre couleurs. Gratuit, avec analyse, exercices et statistiques. Sans publicité ni compte.',
      lead: 'Deux jeux complets. Chaque colonne vide compte, chaque victoire se mérite.',
      rule: 'Chaque carte existe en double. Seules les cartes d’une même couleur bougent ensemble.',
      tips: [
        'Visez avant tout une colonne vide. Sans elle, on trie peu.',
        'Réunissez par couleur tout ce qui peut l’être avant de retourner une carte ou de distribuer.',
        'Comptez. Quand les 13 cartes d’une couleur sont visibles, cherchez à les réunir.',
      ],
      questions: [
        [
          'Gagne-t-on souvent à quatre couleurs ?',
          'En connaissant toutes les cartes, presque toujours. Nos indices ne voient que ce que vous voyez, et gagnent un peu plus d’une fois sur deux.',
        ],
        [
          'Les indices trichent-ils ?',
          'Non. Ils ne voient ni les cartes cachées ni la pioche. Seul le solveur le fait.',
        ],
        [
          'Comment progresser ?',
          'Analysez vos défaites et choisissez Entraînement dans le menu. Vos erreurs y deviennent des exercices.',
        ],
      ],
    },
    daily: {
      name: 'Donne du jour',
      title: 'Spider Solitaire du jour : une nouvelle donne chaque jour',
      description:
        'Jouez la donne du jour à une, deux ou quatre couleurs. Tout le monde a les mêmes cartes, et elles sont gagnables. Gardez votre série.',
      lead: 'Les mêmes cartes pour tous, et toujours gagnables.',
      rule: 'Chaque niveau a sa donne, qui change à minuit. Vous pouvez la recommencer à volonté.',
      tips: [
        'Prenez votre temps. Le score compte les coups, pas les minutes.',
        'En cas de blocage, recommencez avec ce que vous savez des cartes cachées.',
        'Votre propre partie n’est pas perdue : elle attend dans votre liste.',
      ],
      questions: [
        ['Toutes les donnes du jour sont-elles gagnables ?', 'Oui. Un solveur les a toutes gagnées.'],
        [
          'J’ai manqué un jour. Ma série est-elle perdue ?',
          'Non. Ouvrez Donnes du jour dans le menu, et gagnez celle de ce jour-là.',
        ],
        [
          'Le partage dévoile-t-il les cartes ?',
          'Non. Il montre les coups, le temps et la progression, mais aucune carte.',
        ],
      ],
    },
  },
};
