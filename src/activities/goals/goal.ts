import type { HintLine } from '../../advice/hint-line.js';
import type { MoveProblem } from '../../controller/news.js';
import type { Step } from '../../engine/game.js';
import type { Move } from '../../engine/moves.js';
import type { Search } from '../../engine/search.js';
import type { Phrase } from '../../messages/phrase.js';

export type Judgement = 'reached' | 'missed' | 'unfinished';

/** What a player has tried, and where that has led. */
export interface Attempt {
  readonly moves: readonly Move[];
  readonly step: Step;
}

/** What an exercise asks for. Each kind of goal is a file in this folder, with its judge and its words. */
export interface Goal {
  readonly start: Step;
  readonly solution: HintLine;
  /** Cards turn up and are dealt as in a game. Otherwise they stay unseen. */
  readonly showsCards?: boolean;
  /** Why the last of these moves is not allowed here, although the rules allow it. */
  refuse?(moves: readonly Move[]): MoveProblem | false;
  /** A verdict that needs no search, or `judging` if only a search can give one. */
  judge(attempt: Attempt): Judgement | 'judging';
  /** The verdict in the end, where that was not `reached`. */
  searchVerdict?(attempt: Attempt): Search<Judgement>;
  /** A line for a player who has left the solution. Without one, the hint is to start again. */
  searchHint?(attempt: Attempt): Search<HintLine | undefined>;
  describe(verdict: Judgement, attempt: Attempt): Phrase[];
}
