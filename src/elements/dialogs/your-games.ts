import type { Grade } from '../../engine/grades.js';
import type { MessageKey } from '../../messages/english.js';
import type { ListedGame } from '../../storage/games.js';
import { type Play, gradeOf, isFinished, statusOf } from '../../storage/play.js';
import { button, type Child, html, setText } from '../dom.js';
import { icon } from '../icons.js';
import { note } from './controls.js';
import type { DialogContext } from './context.js';

/** There may be thousands of games, so each list grows by this many at a press. */
const PAGE = 20;

function resultOf({ loss, win }: Play): MessageKey {
  if (loss) return win ? 'resultWonLate' : 'resultLost';
  return win ? 'resultWon' : 'underWay';
}

function gameButton(
  { coach, controller, dialogs, run, snapshot, words }: DialogContext,
  game: Play,
): HTMLElement {
  const { say } = words;
  const { assisted, score, time } = game.win ?? game;
  const isOnTable = game.id === snapshot().play.id;
  const facts = [
    isOnTable && isFinished(game) && say('onTable'),
    game.loss && !game.win && say('runsReached', { count: game.loss.runs }),
    snapshot().settings.score && `${say('score')} ${say('number', { count: score })}`,
    `${say('time')} ${words.time(time)}`,
    assisted && say('assisted'),
    game.imported && say('doesNotCount'),
  ];
  const detailsWith = (grade: Grade | undefined): string =>
    [words.difficulty(game, grade), ...facts].filter(Boolean).join(' · ');
  const details = html('small', {}, detailsWith(gradeOf(game)));
  // A daily's grade may take a moment to work out.
  void coach.gradeOf(game).then((grade) => setText(details, detailsWith(grade)));
  return button(
    { class: 'game', 'aria-current': isOnTable && 'true' },
    () => (isOnTable ? run('backToGame') : dialogs.closeThen(() => controller.game.reopen(game))),
    html('b', {}, words.deal(game)),
    ' ',
    html(
      'span',
      { 'data-status': statusOf(game) },
      say(isOnTable && !isFinished(game) ? 'onTable' : resultOf(game)),
    ),
    ' ',
    details,
  );
}

function reviewButton({ run, words }: DialogContext, game: Play): HTMLElement {
  const title = words.say('review');
  const attributes = { class: 'tile', 'aria-label': `${title}: ${words.game(game)}`, title };
  return button(attributes, () => run('reviewGame', game), icon('review'));
}

/** A game's other plays stand under it, by the same name. */
const gameRows = (context: DialogContext, { main, others }: ListedGame): HTMLElement[] =>
  [main, ...others].map((play) => {
    const review = context.coach.canReview(play) && reviewButton(context, play);
    return html('div', { 'data-other-play': play !== main }, gameButton(context, play), review);
  });

function section(context: DialogContext, title: 'underWay' | 'finished', all: ListedGame[]): Child[] {
  const { say } = context.words;
  const games = all.filter(({ main }) => isFinished(main) === (title === 'finished'));
  if (!games.length) return [];
  const list = html('div', { class: 'games' });
  let shown = 0;
  const addPage = (): HTMLElement | undefined => {
    const added = games.slice(shown, (shown += PAGE)).flatMap((game) => gameRows(context, game));
    list.append(...added);
    if (shown >= games.length) more.remove();
    return added[0]?.firstElementChild as HTMLElement | undefined;
  };
  const more = button({ class: 'plain' }, () => addPage()?.focus(), say('showMore'));
  addPage();
  return [html('h3', {}, say(title)), list, games.length > PAGE && more];
}

export function openYourGames(context: DialogContext): void {
  const { controller, dialogs, words } = context;
  let games: ListedGame[] | undefined;
  const lists = (games: ListedGame[]): Child[] =>
    games[0]
      ? [...section(context, 'underWay', games), ...section(context, 'finished', games)]
      : [note(words.say('noGames'))];
  dialogs.open(() => ({ title: words.say('yourGames'), body: games ? lists(games) : [] }));
  const { content } = dialogs;
  void controller.profile.games().then((found) => {
    games = found.filter(({ main }) => main.day || !controller.profile.isDailyOnly);
    if (dialogs.content === content) dialogs.redraw();
  });
}
