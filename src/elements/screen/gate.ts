import type { Controller } from '../../controller/controller.js';
import type { Move } from '../../engine/moves.js';
import type { Voice } from '../panels/voice.js';

/** Lets the player's input through only while the table on show is one to play on. */
export class Gate {
  constructor(
    private readonly controller: Controller,
    private readonly voice: Voice,
  ) {}

  /** A press during a preview only ends it, since the cards are about to go back. */
  admitPress = (): boolean => {
    const { snapshot } = this.controller;
    this.controller.endPreview();
    return !!snapshot && !snapshot.previewed;
  };

  admit = (): boolean => {
    if (!this.admitPress()) return false;
    const { offers, review } = this.controller.snapshot!;
    const verdict = review?.attempt?.verdict;
    if (!review || verdict === 'unfinished') return true;
    if (verdict !== 'judging')
      this.voice.show((words) => words.say(offers.undo ? 'onlyLooking' : 'closeToPlay'));
    return false;
  };

  play = (move: Move): boolean => this.admit() && this.controller.carry(move);

  wayOut = (): (() => void) | undefined => {
    const { controller } = this;
    if (controller.snapshot?.previewed) return () => controller.endPreview();
    return controller.snapshot?.review && (() => controller.reviewer.close());
  };
}
