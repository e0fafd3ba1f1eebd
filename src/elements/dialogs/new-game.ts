import { today } from '../../controller/dealing.js';
import type { Offers } from '../../controller/features.js';
import { type Level, LEVELS, SUITS } from '../../engine/cards.js';
import { GRADES } from '../../engine/grades.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import type { Settings } from '../../storage/settings.js';
import { button, type Child, html } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { cardElement } from '../table/card-elements.js';
import { note, tabs } from './controls.js';
import type { DialogContent } from './dialogs.js';

const LEVEL_NAMES = { 1: 'easy', 2: 'medium', 4: 'hard' } as const;

interface NewGameParts {
  /** The level of the game on the table, and its dailies. */
  level: Level;
  dailies: Dailies;
  grade: Settings['grade'];
  /** The page has set the grade, so the player cannot. */
  isGradeFixed: boolean;
  /** Leaving the game on the table will count as a loss. */
  isAtStake: boolean;
  offers: Offers;
  onGrade: (grade: Settings['grade']) => void;
  start: (suits: Level) => void;
  calendar: () => void;
}

function levelButton(words: Sentences, { level, start }: NewGameParts, suits: Level): HTMLElement {
  const aces = SUITS.slice(0, suits).map((suit) => cardElement({ rank: 1, suit }));
  return button(
    { class: 'tile', 'data-first': suits === level },
    () => start(suits),
    html('span', { class: 'fan' }, ...aces),
    html('b', {}, words.level(suits)),
    ' ',
    html('small', {}, words.say(LEVEL_NAMES[suits])),
  );
}

function gradeChoice({ say }: Sentences, { grade, isGradeFixed, offers, onGrade }: NewGameParts): Child[] {
  const about = html('p', { class: 'note grade-about', role: 'status' });
  const describe = (grade: Settings['grade']): void => {
    about.textContent = say(grade === 'gentle' && !offers.hint ? 'gentleAboutUnaided' : `${grade}About`);
  };
  const onChange = (grade: Settings['grade']): void => {
    describe(grade);
    onGrade(grade);
  };
  describe(grade);
  return [
    !isGradeFixed && tabs([...GRADES, 'any'], { chosen: grade, label: say, name: say('grade'), onChange }),
    about,
  ];
}

function dailyButton({ say }: Sentences, { calendar, dailies }: NewGameParts): HTMLElement {
  const count = streakOn(today(), dailies);
  const news = [say(dailies[today()] ? 'dailyWon' : 'dailyReady'), count && say('days', { count })];
  const label = html('span', {}, say('calendar'), ' ', html('small', {}, news.filter(Boolean).join(' · ')));
  return button({ class: 'item wide' }, calendar, icon('calendar'), label);
}

export const newGameDialog = (words: Sentences, parts: NewGameParts): DialogContent => ({
  title: words.say('newGame'),
  body: [
    ...gradeChoice(words, parts),
    html('div', { class: 'tiles' }, ...LEVELS.map((suits) => levelButton(words, parts, suits))),
    parts.isAtStake && note(words.say('countsAsLoss')),
    parts.offers.daily && dailyButton(words, parts),
  ],
});
