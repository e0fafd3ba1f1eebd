import { Controller } from '../../controller/controller.js';
import type { GameState } from '../../controller/state.js';
import type { Level } from '../../engine/cards.js';
import { checkDeal } from '../../engine/deals.js';
import { formatGame, parseGame } from '../../engine/game-text.js';
import { cardMove, checkMove, type Move, mostThatFit } from '../../engine/moves.js';
import { addToCatalogue, type Messages } from '../../messages/catalogue.js';
import type { Verdict } from '../../solver/solve.js';
import type { Theme } from '../../storage/settings.js';
import {
  BaseElement,
  html,
  readAttribute,
  reflect,
  reflectFlag,
  styledShadow,
  upgradeProperties,
} from '../dom.js';
import type { Hotkeys } from '../input/keys.js';
import { reword } from '../language.js';
import { GAME_STYLES } from '../styles/styles.js';
import { clearLink, readLink } from './address.js';
import { parseDeal, parseHotkeys, parseSuits, parseTheme } from './attributes.js';
import { relayEvents } from './events.js';
import { joinPage } from './presence.js';
import { Screen } from './screen.js';

/**
 * A whole game of Spider Solitaire.
 *
 * @tag spider-game
 *
 * @attr suits - `1`, `2` or `4`: the level when there is no saved game, and of `deal`.
 * @attr deal - A deal number, or `daily`.
 * @attr storage-key - Names the save slot. `none` stores nothing.
 * @attr hotkeys - Where shortcuts work: `focus`, `page` or `off`.
 * @attr theme - `green`, `dark`, `light` or `contrast`. Without it the player chooses.
 * @attr links - Opens the deal in the page's `?suits=` and `?deal=`, and offers Share.
 *
 * @fires spider-start - A new game has been dealt.
 * @fires spider-change - The state has changed in any way.
 * @fires spider-run - A run has been finished.
 * @fires spider-win - The game has been won for the first time.
 * @fires spider-stuck - No move can turn a card or finish a run.
 * @fires spider-storage-error - Saving has failed, or saved data could not be read.
 *
 * @csspart table - The whole cloth.
 * @csspart toolbar - The row of buttons.
 * @csspart status - The score, moves, clock and deal number.
 * @csspart stock - The stock.
 * @csspart runs - The finished runs.
 * @csspart column - Each column.
 * @csspart card - Each card.
 * @csspart dialog - A dialog, and the panel that announces a win.
 * @csspart notice - A notice under the columns, or a passing caption.
 *
 * @cssprop --spider-table - The cloth: a colour, gradient or image.
 * @cssprop --spider-text - Text on the cloth and in dialogs.
 * @cssprop --spider-accent - Main buttons, lit columns and hints.
 * @cssprop --spider-dialog - The colour of dialogs and notices, if not that of the table.
 * @cssprop --spider-font - The font family.
 * @cssprop --spider-card-face - The colour of a card's face.
 * @cssprop --spider-card-back - A card's back: a colour, gradient or image.
 * @cssprop --spider-card-radius - The radius of a card's corners.
 * @cssprop --spider-spades - The colour of spades.
 * @cssprop --spider-hearts - The colour of hearts.
 * @cssprop --spider-diamonds - The colour of diamonds.
 * @cssprop --spider-clubs - The colour of clubs.
 * @cssprop --spider-gap - The space between columns.
 * @cssprop --spider-motion - How long a card takes to fly.
 */
export class SpiderGame extends BaseElement {
  static readonly observedAttributes = ['suits', 'deal', 'storage-key', 'hotkeys', 'theme', 'links'];

  /** Adds or replaces words in a language, for every game on the page. */
  static addMessages(language: string, messages: Messages): void {
    addToCatalogue(language, messages);
    reword(true);
  }

  #controller = new Controller();
  #screen = new Screen(this.#controller);
  #suits: Level | undefined;
  #deal: number | 'daily' | undefined;
  #leavePage: (() => void) | undefined;
  /** The place whose game is open, or is about to be. */
  #place = '';

  constructor() {
    super();
    styledShadow(this, ...GAME_STYLES).append(
      html('div', { class: 'footprint' }, html('div', { class: 'sizer' })),
      this.#screen.stage.frame,
    );
    relayEvents(this.#controller, this);
    this.#controller.on('linkLeft', clearLink);
  }

  get suits(): 1 | 2 | 4 {
    return this.#suits ?? 1;
  }

  set suits(suits: 1 | 2 | 4) {
    reflect(this, 'suits', suits);
  }

  get deal(): number | 'daily' | null {
    return this.#deal ?? null;
  }

  set deal(deal: number | 'daily' | null) {
    reflect(this, 'deal', deal);
  }

  get storageKey(): string {
    return this.getAttribute('storage-key')?.trim() ?? '';
  }

  set storageKey(key: string | null) {
    reflect(this, 'storage-key', key);
  }

  get hotkeys(): Hotkeys {
    return this.#screen.keys.mode;
  }

  set hotkeys(mode: Hotkeys | null) {
    reflect(this, 'hotkeys', mode);
  }

  get theme(): Theme {
    return this.#screen.stage.page.theme ?? this.#controller.settings.theme;
  }

  set theme(theme: Theme | null) {
    reflect(this, 'theme', theme);
  }

  get links(): boolean {
    return this.hasAttribute('links');
  }

  set links(links: boolean) {
    reflectFlag(this, 'links', links);
  }

  /** Resolves when the saved game is restored or a new one dealt, even if storage fails. */
  get ready(): Promise<void> {
    return this.#controller.ready;
  }

  /** A frozen snapshot of the game, or `null` before `ready`. */
  get state(): GameState | null {
    return this.#controller.state ?? null;
  }

  /** Replaces the game without asking. The level stays, and the deal is random, unless they are given. */
  async newGame(choice: { suits?: 1 | 2 | 4; deal?: number | 'daily' } = {}): Promise<void> {
    if (typeof choice !== 'object')
      throw new TypeError('newGame takes an object such as { suits: 2, deal: 617 }');
    const { suits, deal } = choice;
    checkDeal(suits ?? 1, deal === 'daily' ? 1 : (deal ?? 1));
    while (!this.state) await this.ready;
    this.#controller.newGame({ suits: suits ?? this.state.suits, deal: deal ?? undefined });
  }

  /** Moves cards between columns 0 to 9: without `count`, the most that fit. False if the rules refuse. */
  move(from: number, to: number, count?: number): boolean {
    checkMove(cardMove(from, to, count ?? 1));
    if (!this.state) return false;
    return this.#controller.play(
      cardMove(from, to, count ?? (mostThatFit(this.#screen.stage.table, from, to) || 1)),
    );
  }

  /** Deals a card onto every column. False if the rules refuse. */
  dealStock(): boolean {
    return this.#screen.commands.deal();
  }

  /** Takes back one move or deal. False if there is none. */
  undo(): boolean {
    return this.#controller.undo();
  }

  /** Plays an undone move again. False if there is none. */
  redo(): boolean {
    return this.#controller.redo();
  }

  /** Takes the game back to its start, with no loss counted. False if it is there already. */
  restart(): boolean {
    return this.#controller.goTo(0);
  }

  /** Shows the next hint, and resolves to its move, or to `null` if there is none. */
  async hint(): Promise<Move | null> {
    return this.state && this.#screen.commands.hint();
  }

  /** Asks the solver about the present table. A search that a move or `signal` cancels gives `unknown`. */
  async solve(options?: { signal?: AbortSignal }): Promise<Verdict> {
    while (!this.state) await this.ready;
    return structuredClone(await this.#screen.stage.analyst.solve(options?.signal)) ?? { outcome: 'unknown' };
  }

  /** The game as one line of text, undone moves included. It is empty before `ready`. */
  exportGame(): string {
    return this.state ? formatGame(this.#controller.record!.game) : '';
  }

  /** Opens a game from `exportGame`. Bad text throws an error that names the cause, and changes nothing. */
  importGame(text: string): boolean {
    if (typeof text !== 'string') throw new TypeError(`importGame takes a string, not ${typeof text}`);
    const game = parseGame(text);
    if ('problem' in game)
      throw new SyntaxError(this.#screen.stage.words.say(game.problem, { move: game.move }));
    if (!this.state) return false;
    this.#controller.importGame(game);
    return true;
  }

  /** @internal */
  connectedCallback(): void {
    upgradeProperties(this, ['suits', 'deal', 'storageKey', 'hotkeys', 'theme', 'links']);
    this.#leavePage ??= joinPage(this, this.#screen);
    this.#followPlace();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#leavePage?.();
    this.#leavePage = undefined;
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    const { keys, stage } = this.#screen;
    if (name === 'suits') this.#suits = readAttribute(this, name, parseSuits);
    if (name === 'deal') this.#deal = readAttribute(this, name, parseDeal);
    if (name === 'hotkeys') keys.mode = readAttribute(this, name, parseHotkeys) ?? 'focus';
    if (name === 'theme') stage.page.theme = readAttribute(this, name, parseTheme);
    stage.page.links = this.links;
    if (!this.#leavePage) return;
    this.#screen.draw();
    this.#followPlace();
  }

  /** Attributes that change together switch the slot once. */
  #followPlace(): void {
    const place = JSON.stringify([this.suits, this.deal, this.storageKey, this.links]);
    if (place === this.#place) return;
    this.#place = place;
    this.#controller.close();
    queueMicrotask(() => place === this.#place && !this.state && void this.#open());
  }

  #open(): Promise<void> {
    const { notices, stage } = this.#screen;
    const { say } = stage.words;
    const storageKey = this.storageKey.toLowerCase() === 'none' ? 'none' : this.storageKey;
    const link = this.links ? readLink(this.suits) : undefined;
    if (typeof link === 'string')
      notices.post('badLink', () => ({ text: say('badLink', { problem: say(link) }) }));
    return this.#controller.open(
      { storageKey, suits: this.suits, deal: this.#deal },
      typeof link === 'object' ? link : undefined,
    );
  }
}
