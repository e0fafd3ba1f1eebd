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
import { choice, note } from './controls.js';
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
  /** How many wins in a row that would end. */
  streak: number;
  offers: Offers;
  onGrade: (grade: Settings['grade']) => void;
  start: (suits: Level) => void;
  startDaily: () => void;
}

function levelButton(words: Sentences, { level, start }: NewGameParts, suits: Level): HTMLElement {
  const aces = SUITS.slice(0, suits).map((suit) => cardElement({ rank: 1, suit }));
  return button(
    { class: suits === level ? 'tile primary' : 'tile', 'data-first': suits === level },
    () => start(suits),
    html('span', { class: 'fan' }, ...aces),
    html('b', {}, words.level(suits)),
    ' ',
    html('small', {}, words.say(LEVEL_NAMES[suits])),
  );
}

function gradeChoice({ say }: Sentences, { grade, offers, onGrade }: NewGameParts): Child[] {
  const aboutOf = (grade: Settings['grade']): string =>
    say(grade === 'gentle' && !offers.hint ? 'gentleAboutUnaided' : `${grade}About`);
  const about = html('p', { class: 'note', role: 'status' }, aboutOf(grade));
  const onChange = (grade: Settings['grade']): void => {
    about.textContent = aboutOf(grade);
    onGrade(grade);
  };
  const grades = choice([...GRADES, 'any'], grade, say, onChange);
  return [html('div', { class: 'grade' }, html('label', {}, say('grade'), ' ', grades), about)];
}

function dailyButton(words: Sentences, { dailies, level, startDaily }: NewGameParts): HTMLElement {
  const { say } = words;
  const count = streakOn(today(), dailies);
  const news = [words.level(level), dailies.has(today()) && say('dailyWon'), count && say('days', { count })];
  const label = html('span', {}, say('daily'), ' ', html('small', {}, news.filter(Boolean).join(' · ')));
  return button({ class: 'item wide' }, startDaily, icon('calendar'), label);
}

const stakes = ({ say }: Sentences, { streak }: NewGameParts): HTMLElement =>
  note(say('countsAsLoss') + (streak > 1 ? ` (${say('streakAtStake', { count: streak })})` : ''));

export const newGameDialog = (words: Sentences, parts: NewGameParts): DialogContent => ({
  title: words.say('newGame'),
  body: [
    html('div', { class: 'tiles' }, ...LEVELS.map((suits) => levelButton(words, parts, suits))),
    parts.isAtStake && stakes(words, parts),
    parts.offers.daily && dailyButton(words, parts),
    ...(parts.isGradeFixed ? [] : gradeChoice(words, parts)),
  ],
});
