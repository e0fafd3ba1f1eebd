import { Coach } from '../../activities/coach.js';
import { Controller } from '../../controller/controller.js';
import { isDailyPlace } from '../../controller/features.js';
import { UNSTORED } from '../../storage/store-link.js';
import type { GameState } from '../../controller/state.js';
import type { Level } from '../../engine/cards.js';
import type { DateText } from '../../engine/dates.js';
import { formatGame, parseGameOrTable } from '../../engine/game-text.js';
import { cardMove, checkMove, DEAL, type Move, mostThatFit } from '../../engine/moves.js';
import type { Messages } from '../../messages/catalogue.js';
import type { Verdict } from '../../solver/solve.js';
import type { Account } from '../../storage/account.js';
import { formatBackup } from '../../storage/backup.js';
import { openEarly } from '../../storage/database.js';
import { Stores } from '../../storage/stores.js';
import type { Theme } from '../../storage/settings.js';
import { damageInWords } from '../dialogs/backup.js';
import { html, readAttribute, readFlag, reflect, reflectFlag, upgradeProperties } from '../dom.js';
import { addMessages } from '../language.js';
import { adoptStyles, BaseElement, styledShadow } from '../shadow.js';
import { GAME_STYLES } from '../styles/styles.js';
import type { Hotkeys, PageChoices } from '../page.js';
import { clearLink, linkTo, readLink } from './address.js';
import {
  checkChoice,
  DEAL_FORMS,
  parseDealAttribute,
  parseGrade,
  parseHotkeys,
  parseSuits,
  parseTheme,
  readWithout,
} from './attributes.js';
import { announceStart, relayEvents } from './events.js';
import { type GameStatistics, publicStatistics } from './public-statistics.js';
import { PageWatcher } from './page-watcher.js';
import { Screen } from '../screen/screen.js';

const STORES = new Stores(() => sessionStorage);

const CONTROLLER = Symbol.for('spider-game.controller');

const ACCOUNT = Symbol.for('spider-game.account');

const UNREAD = 'The saved data of <spider-game> could not be read';

const PROPERTIES = [
  'suits',
  'deal',
  'grade',
  'storageKey',
  'player',
  'hotkeys',
  'theme',
  'links',
  'without',
  'paused',
] as const;

const TOUCH_TABLET = '(pointer: coarse) and (min-width: 600px) and (min-height: 600px)';

/**
 * A whole game of Spider Solitaire.
 *
 * @tag spider-game
 *
 * @attr suits - `1`, `2` or `4`: the level when there is no saved game, and of `deal`.
 * @attr deal - A deal number, `daily`, or a date such as `2027-01-14` for that day's daily.
 * @attr grade - `gentle`, `fair` or `tough`, for a deal with no number. Without it the player chooses.
 * @attr storage-key - Keeps this game's saves apart from others'. `none` stores nothing.
 * @attr player - Whose record this is: any id of the site's. Without it, the browser's guest.
 * @attr hotkeys - Where shortcuts work: `focus`, `page` or `off`.
 * @attr theme - `green`, `dark`, `light` or `contrast`. Without it the player chooses.
 * @attr links - Opens the deal in the page's `?suits=` and `?deal=`, and shares links of that form.
 * @attr without - Features that the player is not offered: `new`, `undo`, `hint`, `solver`, `review`, `practice`, `daily`, `share`, `games`, `statistics`, `backup`, `settings`.
 * @attr paused - Rests the clock and refuses the player's input.
 *
 * @slot result - The page's own content, in the panel at the end of a game.
 *
 * @fires spider-before-start - The player has asked for a new game, which `detail.waitFor(promise)` holds back and `preventDefault()` refuses.
 * @fires spider-start - A new game has been dealt.
 * @fires spider-change - The table or the status has changed.
 * @fires spider-run - A run has been finished.
 * @fires spider-win - The game has been won for the first time.
 * @fires spider-stuck - No move can turn a card or finish a run.
 * @fires spider-hint - A hint has been shown.
 * @fires spider-save - Stored data has changed.
 * @fires spider-storage-error - Saving has failed, or saved data could not be read.
 *
 * @csspart table - The whole cloth.
 * @csspart toolbar - The row of buttons.
 * @csspart status - The score, moves, clock and level.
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
 * @cssprop --spider-logo - An image in the middle of each card's back, in place of the spider.
 * @cssprop --spider-ornament - `none` leaves out every spider and web.
 * @cssprop --spider-card-radius - The radius of a card's corners.
 * @cssprop --spider-spades - The colour of spades.
 * @cssprop --spider-hearts - The colour of hearts.
 * @cssprop --spider-diamonds - The colour of diamonds.
 * @cssprop --spider-clubs - The colour of clubs.
 * @cssprop --spider-gap - The space between columns.
 * @cssprop --spider-motion - How long a card takes to fly.
 */
export class SpiderGame extends BaseElement {
  static readonly observedAttributes = PROPERTIES.map((name): string =>
    name === 'storageKey' ? 'storage-key' : name,
  );

  /** Adds or replaces words in a language, for every game on the page. */
  static addMessages(language: string, messages: Messages): void {
    addMessages(language, messages);
  }

  /** Erases a player's record from this browser. Open tabs do not write it back. */
  static async forget(player: string): Promise<void> {
    if (typeof player !== 'string') throw new TypeError(`forget takes a string, not ${typeof player}`);
    await STORES.forget(player.trim());
  }

  #controller = new Controller(STORES, { largeIndexes: matchMedia(TOUCH_TABLET).matches });
  #coach = new Coach(this.#controller);
  #page: PageChoices = { hotkeys: 'focus', without: [] };
  #screen: Screen;
  #watcher: PageWatcher;
  #suits: Level | undefined;
  #deal: number | 'daily' | DateText | undefined;
  #isInPage = false;
  /** The place whose game is open, or is about to be. */
  #place = '';

  constructor() {
    super();
    // An element that is upgraded in its page is about to ask for its game.
    if (this.isConnected && this.storageKey.toLowerCase() !== UNSTORED) openEarly();
    this.#screen = new Screen(this.#controller, this.#coach, {
      choices: () => this.#page,
      isShown: () => this.#watcher.isShown,
      shareInView: () => this.#watcher.shareInView,
      linkTo: (snapshot) => linkTo(snapshot, this),
      announceStart: (asked) => announceStart(this, this.state!, asked),
    });
    this.#watcher = new PageWatcher(this, this.#screen, {
      onReturn: () => this.state && this.#controller.profile.refresh(),
      onAddress: () => this.#followPlace(),
    });
    styledShadow(this, GAME_STYLES).append(
      html('div', { class: 'footprint' }, html('div', { class: 'sizer' })),
      ...this.#screen.shown.elements,
    );
    relayEvents(this.#controller, this);
    this.#controller.subscribe(({ leftLink }) => {
      if (!leftLink) return;
      clearLink();
      this.#place = JSON.stringify(this.#wanted);
    });
  }

  get suits(): 1 | 2 | 4 {
    return this.#suits ?? 1;
  }

  set suits(suits: 1 | 2 | 4) {
    reflect(this, 'suits', suits);
  }

  get deal(): number | 'daily' | DateText | null {
    return this.#deal ?? null;
  }

  set deal(deal: number | 'daily' | DateText | null) {
    reflect(this, 'deal', deal);
  }

  get grade(): 'gentle' | 'fair' | 'tough' | null {
    return this.#page.grade ?? null;
  }

  set grade(grade: 'gentle' | 'fair' | 'tough' | null) {
    reflect(this, 'grade', grade);
  }

  get storageKey(): string {
    // React on a server writes the property's name as an attribute.
    return (this.getAttribute('storage-key') ?? this.getAttribute('storagekey'))?.trim() ?? '';
  }

  set storageKey(key: string | null) {
    this.removeAttribute('storagekey');
    reflect(this, 'storage-key', key);
  }

  get player(): string {
    return this.getAttribute('player')?.trim() ?? '';
  }

  set player(player: string | null) {
    reflect(this, 'player', player);
  }

  get hotkeys(): Hotkeys {
    return this.#page.hotkeys;
  }

  set hotkeys(mode: Hotkeys | null) {
    reflect(this, 'hotkeys', mode);
  }

  get theme(): Theme {
    return this.#page.theme ?? this.#controller.profile.settings.theme;
  }

  set theme(theme: Theme | null) {
    reflect(this, 'theme', theme);
  }

  get links(): boolean {
    return readFlag(this, 'links');
  }

  set links(links: boolean) {
    reflectFlag(this, 'links', links);
  }

  get without(): string {
    return this.#page.without.join(' ');
  }

  set without(features: string | null) {
    reflect(this, 'without', features);
  }

  get paused(): boolean {
    return readFlag(this, 'paused');
  }

  set paused(paused: boolean) {
    reflectFlag(this, 'paused', paused);
  }

  /** Resolves when the saved game is restored or a new one dealt, even if storage fails. */
  get ready(): Promise<void> {
    return this.#controller.game.ready;
  }

  /** Settles when all play so far is stored, or cannot be. */
  get saved(): Promise<void> {
    return this.#controller.game.store.saved().then(() => undefined);
  }

  /** A frozen snapshot of the game, or `null` before `ready`. */
  get state(): GameState | null {
    return this.#controller.state ?? null;
  }

  /** Replaces the game without asking. The level stays, and the deal is random, unless they are given. A daily that has been begun goes on. */
  async newGame(
    choice: {
      suits?: 1 | 2 | 4;
      deal?: number | 'daily' | DateText;
      grade?: 'gentle' | 'fair' | 'tough';
    } = {},
  ): Promise<void> {
    const { suits, deal, grade = this.#page.grade } = checkChoice(choice);
    while (!this.state) await this.ready;
    await this.#controller.game.newGame({ suits: suits ?? this.state.suits, deal, grade });
  }

  /** Moves cards between columns 0 to 9: without `count`, the most that fit. False if the rules refuse. */
  move(from: number, to: number, count?: number): boolean {
    checkMove(cardMove(from, to, count ?? 1));
    const table = this.#controller.snapshot?.game.now.table;
    return (
      !!table && this.#controller.game.play(cardMove(from, to, count ?? (mostThatFit(table, from, to) || 1)))
    );
  }

  /** Deals a card onto every column. False if the rules refuse. */
  dealStock(): boolean {
    return this.#controller.game.play(DEAL);
  }

  /** Takes back one move, deal or stack move. False if there is none. */
  undo(): boolean {
    return this.#controller.game.undo();
  }

  /** Plays an undone move again. False if there is none. */
  redo(): boolean {
    return this.#controller.game.redo();
  }

  /** Takes the game back to its start, with no loss counted. False if it is there already. */
  restart(): boolean {
    return this.#controller.game.goTo(0);
  }

  /** Shows the next hint, and resolves to its move, or to `null` if there is none. */
  async hint(): Promise<Move | null> {
    return (await this.#controller.hint()) ?? null;
  }

  /** Asks the solver about the present table. A search that a move or `signal` cancels gives `unknown`. */
  async solve(options?: { signal?: AbortSignal }): Promise<Verdict> {
    while (!this.state) await this.ready;
    const verdict = await this.#coach.solver.solve(options?.signal ?? undefined);
    return structuredClone(verdict) ?? { outcome: 'unknown' };
  }

  /** The game as one line of text, undone moves included. It is empty before `ready`. */
  exportGame(): string {
    return this.state ? formatGame(this.#controller.snapshot!.game) : '';
  }

  /** Opens a game from `exportGame`, or a table text. Bad text throws an error that names the cause, and changes nothing. */
  importGame(text: string): boolean {
    if (typeof text !== 'string') throw new TypeError(`importGame takes a string, not ${typeof text}`);
    const game = parseGameOrTable(text);
    if ('problem' in game) throw new SyntaxError(this.#screen.shown.words.say(game.problem, game));
    if (!this.state) return false;
    this.#controller.game.importGame(game);
    return true;
  }

  /** The player's whole record in this browser, as text. It rejects if stored data could not be read. */
  async exportBackup(): Promise<string> {
    const { backup, isWhole } = await this.#forPlayer(() => this.#controller.profile.backup());
    if (!isWhole) throw new Error(UNREAD);
    return formatBackup(backup);
  }

  /** Merges a backup of any released format. Bad text rejects with an error that names the cause, and changes nothing. */
  async importBackup(text: string): Promise<void> {
    if (typeof text !== 'string') throw new TypeError(`importBackup takes a string, not ${typeof text}`);
    const { words } = this.#screen.shown;
    const { player } = this;
    const backup = await this.#forPlayer(() => this.#controller.profile.readBackup(text), player);
    if ('problem' in backup) throw new SyntaxError(words.say(backup.problem));
    if (backup.damaged.length) console.warn(`<spider-game> ${damageInWords(words, backup)}`);
    await this.#forPlayer(() => this.#controller.profile.merge(backup), player);
  }

  /** The player's figures at each level. A best of 0 means that there is none yet. It rejects if stored data could not be read. */
  async getStatistics(): Promise<GameStatistics> {
    const past = await this.#forPlayer(() => this.#controller.profile.refresh());
    if (!past.isWhole) throw new Error(UNREAD);
    return publicStatistics(past);
  }

  /** @internal For tests, which wait for its `settled()` and never for a delay. */
  get [CONTROLLER](): Controller {
    return this.#controller;
  }

  /** @internal For `accounts.js`. */
  get [ACCOUNT](): Account | undefined {
    return this.#controller.profile.account();
  }

  /** @internal */
  connectedCallback(): void {
    upgradeProperties(this, PROPERTIES);
    // A page may move the element twice before it hears of either move.
    if (!this.isConnected || this.#isInPage) return;
    this.#isInPage = true;
    this.#watcher.join();
    this.#controller.setInPage(true);
    this.#followPlace();
  }

  /** @internal */
  disconnectedCallback(): void {
    if (this.#isInPage) this.#watcher.leave();
    this.#isInPage = false;
  }

  /** @internal */
  adoptedCallback(): void {
    adoptStyles(this.shadowRoot!, GAME_STYLES);
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    const page = { ...this.#page, links: this.links, paused: this.paused };
    if (name === 'suits') this.#suits = readAttribute(this, name, parseSuits);
    if (name === 'deal') this.#deal = readAttribute(this, name, parseDealAttribute, DEAL_FORMS);
    if (name === 'grade') page.grade = readAttribute(this, name, parseGrade);
    if (name === 'without') page.without = readWithout(this);
    if (name === 'hotkeys') page.hotkeys = readAttribute(this, name, parseHotkeys) ?? 'focus';
    if (name === 'theme') page.theme = readAttribute(this, name, parseTheme);
    this.#page = page;
    if (name === 'without') this.#controller.profile.leaveOut(page.without);
    // Even out of the page, a game must not answer for one player with another's record.
    if (name === 'player' && this.#place) this.#followPlace();
    if (!this.#isInPage) return;
    this.#screen.followPage();
    this.#followPlace();
  }

  /** Does some work on a player's record once it is open. Rejects if the game is another player's by the end. */
  async #forPlayer<Result>(work: () => Promise<Result>, player = this.player): Promise<Result> {
    while (!this.state) await this.ready;
    const result = player === this.player && (await work());
    if (player !== this.player)
      throw new DOMException('The player of <spider-game> has changed', 'AbortError');
    return result as Result;
  }

  /** What the attributes and the address ask for. */
  get #wanted() {
    const storageKey = this.storageKey.toLowerCase() === UNSTORED ? UNSTORED : this.storageKey;
    const isDailyOnly = isDailyPlace(this.#deal, this.#page.without);
    const link = this.links ? readLink(this.suits, { isDailyOnly }) : undefined;
    const grade = this.#deal ? undefined : this.#page.grade;
    return { place: { storageKey, player: this.player, suits: this.suits, deal: this.#deal, grade }, link };
  }

  /** Attributes that change together change the game once. */
  #followPlace(): void {
    const { place, link } = this.#wanted;
    const name = JSON.stringify({ place, link });
    if (name === this.#place) return;
    this.#place = name;
    this.#controller.game.close();
    queueMicrotask(() => {
      if (name !== this.#place || this.state) return;
      if (typeof link === 'string') this.#screen.reportBadLink(link);
      void this.#controller.game.open(place, typeof link === 'object' ? link : undefined);
    });
  }
}
