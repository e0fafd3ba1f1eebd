import type { Change } from '../../controller/controller.js';
import type { Notices } from '../panels/notices.js';
import type { Stage } from './stage.js';

/** Gives each change its sentence and its sound, and posts news of storage. */
export function narrate(stage: Stage, notices: Notices): void {
  const { controller, sounds, voice, words } = stage;
  const { say } = words;
  let last: Change | undefined;

  /** A restart, or a trip back to a winnable position, can be taken back in one press. */
  const offerWayBack = (from: number, to: number): void =>
    notices.post('jump', () => ({
      text: say('tookBack', { count: from - to }),
      actions: [['redoAll', () => controller.goTo(from)]],
    }));

  controller.on('change', (change) => {
    const { cause, outcome, state } = change;
    const before = last?.state.moveCount ?? 0;
    voice.hush();
    for (const id of ['jump', 'overtaken']) notices.withdraw(id);
    if (state.status !== 'stuck') notices.renew('stuck');
    // From the first move on, the way back from a link is in the menu alone.
    if (outcome) notices.dismiss('link');
    else notices.renew('finish');

    if (cause === 'move') {
      const isWon = state.status === 'won';
      voice.speak(words.played(outcome!) + (isWon ? ` ${say('youWon')}` : ''));
      sounds.play(isWon ? 'win' : outcome!.finished.length ? 'run' : outcome!.move.type);
    } else if (cause === 'undo') {
      voice.speak(words.undone(outcome!));
      sounds.play('undo');
    } else if (cause === 'jump') {
      if (state.moveCount < before) offerWayBack(before, state.moveCount);
      else voice.speak(say('redid', { count: state.moveCount - before }));
    } else if (last) {
      // The first table is met in silence, since the reader may be elsewhere on the page.
      const { suits, deal } = state;
      voice.speak(
        cause === 'new'
          ? say('started', { suits: words.level(suits), deal: String(deal) })
          : words.game(change.game),
      );
    }
    last = change;
  });

  controller.on('storage', (news) => {
    if (news === 'savingAgain') notices.withdraw('notSaving');
    else notices.post(news, () => ({ text: say(news) }));
    stage.redraw();
  });
}
