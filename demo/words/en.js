// The words of the pages that `play-pages.js` makes.
export default {
  questions: 'Questions',
  otherWays: 'More ways to play',
  toTable: 'Back to the table',
  toRules: 'Rules and tips',
  strategy: 'Strategy',
  note: '',
  pages: {
    'one-suit': {
      name: 'One suit',
      title: 'One-suit Spider Solitaire: easy and free',
      description:
        'Play Spider Solitaire with one suit, the easy level. Free, with undo, hints and a short lesson. No adverts and no account.',
      lead: 'All spades, so every run can move. The place to learn, or to unwind.',
      rule: 'All 104 cards are spades. Any cards that count down can move together.',
      tips: [
        'Turn up hidden cards first. Most one-suit games are lost with cards still face down.',
        'Move the higher card first, so that the lower one can follow it.',
        'Empty the shortest column early, and use it to move long runs.',
      ],
      questions: [
        [
          'Is one suit good for a beginner?',
          'Yes. It has all the rules of Spider but the hardest, which is keeping suits apart. How to play, in the menu, has a lesson of six small tables.',
        ],
        [
          'Can every one-suit game be won?',
          'Nearly every one. New games start with gentle deals, which are picked because they can be won. Choose Any under New for a plain shuffle.',
        ],
        ['When should I try two suits?', 'When you win most games without Undo.'],
      ],
    },
    'two-suits': {
      name: 'Two suits',
      title: 'Two-suit Spider Solitaire: medium and free',
      description:
        'Play Spider Solitaire with two suits, the medium level. Free, with hints that do not peek and a review of each game. No adverts and no account.',
      lead: 'Spades and hearts. Mixing them buys time, and you pay for it later.',
      rule: 'There are 52 spades and 52 hearts. Either suit can lie on the other, but a mixed stack moves one run at a time.',
      tips: [
        'Of two places for a card, choose its own suit.',
        'If you must mix suits, do it on high cards, which leave room for more moves.',
        'Whenever a column is empty, use it to sort stacks into suits before you fill it.',
      ],
      questions: [
        [
          'How hard is two-suit Spider?',
          'Careful play wins most games, even without Undo. Careless play soon runs out of moves.',
        ],
        ['Can I put a heart on a spade?', 'Yes, if it is one rank lower. The two cannot then move together.'],
        [
          'Why did I lose?',
          'Press Review when the game ends. It tells your mistakes from your bad luck, and lets you try them again.',
        ],
      ],
    },
    'four-suits': {
      name: 'Four suits',
      title: 'Four-suit Spider Solitaire: hard and free',
      description:
        'Play classic Spider Solitaire with four suits, the hard level. Free, with a coach, puzzles and a record of wins without undo. No adverts and no account.',
      lead: 'Two whole packs. Every empty column counts, and every win is earned.',
      rule: 'There are two full packs, with two of every card. Only cards of one suit move together.',
      tips: [
        'Work towards an empty column before all else. Little can be sorted without one.',
        'Make every join in suit that you can before you turn up a card or deal.',
        'Count the suits. Once all 13 cards of one are showing, look for a way to gather them.',
      ],
      questions: [
        [
          'How often can four suits be won?',
          'With every card known, almost every deal can be won. Our hints see only what you see and never undo, and they win a little over half.',
        ],
        [
          'Do the hints cheat?',
          'No. They never see a hidden card or the stock. Only “Can I still win?” and the end of a review do.',
        ],
        [
          'How do I get better?',
          'Review your losses, and try Practice in the menu. It makes puzzles of your own mistakes.',
        ],
      ],
    },
    daily: {
      name: 'Daily deal',
      title: 'Daily Spider Solitaire: a new deal every day',
      description:
        'Play today’s Spider Solitaire deal with one, two or four suits. Everyone gets the same cards, and they can be won. Keep a streak and share your result.',
      lead: 'The same cards for everyone, and they can always be won.',
      rule: 'Each level has its own deal, which changes at your midnight. You can restart it as often as you like.',
      tips: [
        'Take your time. The score counts moves, and not minutes.',
        'If you are stuck, restart and use what you have learnt about the hidden cards.',
        'A daily never gives up your own game, which waits under Your games.',
      ],
      questions: [
        ['Can every daily deal be won?', 'Yes. A solver has won each of them.'],
        ['I missed a day. Is my streak gone?', 'No. Open Daily deals in the menu, and win that day’s deal.'],
        [
          'Does sharing give the cards away?',
          'No. A shared result shows your moves, time and progress, and no card.',
        ],
      ],
    },
  },
};
