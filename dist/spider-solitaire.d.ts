declare const BaseElement: {
	new (): HTMLElement;
	prototype: HTMLElement;
};
/**
 * Draws one playing card, in a game or anywhere on a page.
 *
 * @tag spider-card
 * @attr rank - `A`, `2` to `10`, `J`, `Q` or `K`.
 * @attr suit - `spades`, `hearts`, `diamonds` or `clubs`.
 * @attr face-down - Shows the back, as does a card that lacks a rank or a suit.
 */
export declare class SpiderCard extends BaseElement {
	#private;
	static readonly observedAttributes: string[];
	get rank(): string | null;
	set rank(rank: string | number | null);
	get suit(): string | null;
	set suit(suit: string | null);
	get faceDown(): boolean;
	set faceDown(faceDown: boolean);
}
/**
 * Overlaps the cards inside it, buried card first, so that each one's index shows.
 *
 * @tag spider-column
 * @slot - The column's `<spider-card>` elements.
 */
export declare class SpiderColumn extends BaseElement {
	constructor();
}
interface CardMove {
	type: "move";
	from: number;
	to: number;
	count: number;
}
export type Move = CardMove | {
	type: "deal";
};
declare const SETTING_CHOICES: {
	readonly theme: readonly [
		"green",
		"dark",
		"light",
		"contrast"
	];
	readonly back: readonly [
		"web",
		"midnight",
		"lattice",
		"pearls"
	];
	readonly motion: readonly [
		"normal",
		"fast",
		"slow",
		"off"
	];
	readonly chooseColumn: readonly [
		false,
		true
	];
	readonly shuffles: readonly [
		false,
		true
	];
	readonly relatives: readonly [
		false,
		true
	];
	readonly fourColours: readonly [
		false,
		true
	];
	readonly largeIndexes: readonly [
		false,
		true
	];
	readonly leftHanded: readonly [
		false,
		true
	];
	readonly dimming: readonly [
		true,
		false
	];
	readonly clock: readonly [
		true,
		false
	];
	readonly score: readonly [
		true,
		false
	];
	readonly sounds: readonly [
		false,
		true
	];
	readonly shortcuts: readonly [
		true,
		false
	];
	readonly liveVerdict: readonly [
		false,
		true
	];
	readonly unaided: readonly [
		false,
		true
	];
	/** Chosen under New. */
	readonly grade: readonly [
		"gentle",
		"fair",
		"tough",
		"any"
	];
	/** The newcomer has taken the lesson, or turned it down. */
	readonly introduced: readonly [
		false,
		true
	];
	/** How many tables of each lesson are done. */
	readonly firstLesson: number[];
	readonly secondLesson: number[];
};
type Settings = {
	readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};
type Theme = Settings["theme"];
type DateText = `${number}-${number}-${number}`;
declare const ENGLISH: {
	help: string;
	goalTitle: string;
	goal: string;
	rulesTitle: string;
	rules: string;
	controlsTitle: string;
	controls: string;
	hintHelp: string;
	undoHelp: string;
	reviewHelp: string;
	tipsTitle: string;
	tips: string;
	welcome: string;
	learn: string;
	next: string;
	lessonOf: string;
	lessonCard: string;
	lessonCardDone: string;
	lessonRun: string;
	lessonRunDone: string;
	lessonSuits: string;
	lessonSuitsDone: string;
	lessonSpace: string;
	lessonSpaceDone: string;
	lessonDeal: string;
	lessonDealDone: string;
	lessonFinish: string;
	lessonFinishDone: string;
	secondLesson: string;
	lessonBorrow: string;
	lessonBorrowDone: string;
	lessonSwap: string;
	lessonSwapDone: string;
	lessonTidy: string;
	lessonTidyDone: string;
	lessonOrder: string;
	lessonOrderDone: string;
	lessonChoose: string;
	lessonChooseDone: string;
	lessonReady: string;
	lessonReadyDone: string;
	keys: string;
	spread: string;
	spreadAbout: string;
	keyHome: string;
	keyEnd: string;
	keyEnter: string;
	keyEscape: string;
	keySpace: string;
	keyControl: string;
	keysColumn: string;
	keysCard: string;
	keysEnds: string;
	keysPick: string;
	keysDigits: string;
	keysDeal: string;
	keysTops: string;
	keysRead: string;
	keysWhere: string;
	keysScore: string;
	keysSpread: string;
	tableTooLong: string;
	tableCard: string;
	tableUnknown: string;
	tableSuit: string;
	tableLabel: string;
	tableColumns: string;
	tableOrder: string;
	tableStock: string;
	tableHiddenTop: string;
	tableRun: string;
	tableMissing: string;
	tableExtra: string;
	tableMixedUp: string;
	notAGame: string;
	newerGame: string;
	tooLong: string;
	textTooLong: string;
	badSuits: string;
	badDeal: string;
	cutShort: string;
	badMove: string;
	illegalMove: string;
	title: string;
	/** Says where a translation came from. It is shown in the menu, unless it is empty. */
	translationNote: string;
	tooOld: string;
	card: string;
	ace: string;
	jack: string;
	queen: string;
	king: string;
	spades: string;
	hearts: string;
	diamonds: string;
	clubs: string;
	faceDownCard: string;
	run: {
		one: string;
		other: string;
	};
	suits: {
		one: string;
		other: string;
	};
	table: string;
	byEar: string;
	column: string;
	columnEmpty: string;
	columnHidden: {
		one: string;
		other: string;
	};
	empty: string;
	emptyPlace: string;
	stock: {
		one: string;
		other: string;
	};
	stockPile: {
		one: string;
		other: string;
	};
	runsFinished: {
		one: string;
		other: string;
	};
	runsPile: string;
	number: string;
	score: string;
	moves: string;
	time: string;
	dealNumber: string;
	ownLayout: string;
	assisted: string;
	new: string;
	undo: string;
	redo: string;
	redoAll: string;
	hint: string;
	menu: string;
	more: string;
	restart: string;
	restartQuestion: {
		one: string;
		other: string;
	};
	expand: string;
	shrink: string;
	close: string;
	cancel: string;
	copy: string;
	copied: string;
	copyYourself: string;
	started: string;
	moved: string;
	movedHere: string;
	dealt: string;
	turnedUp: string;
	runFinished: string;
	undidMove: string;
	undidDeal: string;
	tookBack: {
		one: string;
		other: string;
	};
	redid: {
		one: string;
		other: string;
	};
	pickedUp: string;
	putBack: string;
	canGo: {
		one: string;
		other: string;
	};
	hostsBuried: {
		one: string;
		other: string;
	};
	heirsLie: {
		one: string;
		other: string;
	};
	stuck: string;
	noWayOn: string;
	youWon: string;
	newBest: string;
	newFewest: string;
	newQuickest: string;
	winsInARow: string;
	streakAtStake: string;
	noAid: string;
	nextDaily: string;
	shareResult: string;
	wonIn: {
		one: string;
		other: string;
	};
	stuckWith: string;
	paused: string;
	oneMoment: string;
	noCards: string;
	faceDown: string;
	notInOrder: string;
	mixedSuits: string;
	noRoom: string;
	needs: string;
	needsEight: string;
	kingNeedsSpace: string;
	emptyColumn: {
		one: string;
		other: string;
	};
	noStock: string;
	noDeal: string;
	notTaught: string;
	nothingToUndo: string;
	nothingToRedo: string;
	hintMove: string;
	hintLine: string;
	partOfLine: string;
	moveAndGain: string;
	goalRun: string;
	goalCard: string;
	goalColumn: string;
	hintBuildsRun: string;
	hintTidies: string;
	hintFillsColumn: string;
	hintWins: string;
	hintDeal: string;
	tryMove: string;
	firstHas: string;
	leadRuns: {
		one: string;
		other: string;
	};
	leadCards: {
		one: string;
		other: string;
	};
	leadColumns: {
		one: string;
		other: string;
	};
	leadJoins: {
		one: string;
		other: string;
	};
	leadOdds: string;
	onlyMixes: string;
	onlySwaps: string;
	noBetter: string;
	noHint: string;
	moveOnto: string;
	moveToEmpty: string;
	aDeal: string;
	toCarry: string;
	showMe: string;
	previewStep: string;
	previewOf: string;
	stop: string;
	canIWin: string;
	peeks: string;
	thinking: string;
	answerYes: string;
	answerNo: string;
	answerUnsure: string;
	winnable: string;
	unwinnable: string;
	unknown: string;
	showMove: string;
	watch: string;
	goBack: string;
	noWinnable: string;
	playing: {
		one: string;
		other: string;
	};
	pause: string;
	play: string;
	step: string;
	takeOver: string;
	canFinish: string;
	finish: string;
	review: string;
	nothingToReview: string;
	chanceChart: string;
	moveOf: string;
	chanceAt: string;
	reviewing: string;
	mistakesFound: {
		one: string;
		other: string;
	};
	noMistakes: string;
	stillWinnable: string;
	neverWinnable: string;
	mistake: string;
	badLuck: string;
	goodLuck: string;
	lastChance: string;
	accuracy: string;
	chanceFell: string;
	cardsLose: string;
	soundThenLuck: string;
	cardsHelp: string;
	cardsHurt: string;
	dealsHelp: string;
	dealsHurt: string;
	lostHere: string;
	maybeLostHere: string;
	couldNotKnow: string;
	tryIt: string;
	tryAgain: string;
	findBetter: string;
	foundBetter: string;
	notBetter: string;
	pressTryAgain: string;
	playOn: string;
	playOnQuestion: {
		one: string;
		other: string;
	};
	playOnCopy: string;
	onlyLooking: string;
	closeToPlay: string;
	back: string;
	forward: string;
	watching: string;
	couldFinish: string;
	couldTurn: string;
	tookSpace: string;
	couldEmpty: string;
	couldJoin: string;
	parted: string;
	choseWorse: string;
	borrows: string;
	tradeOff: string;
	ruleRun: string;
	ruleDeal: string;
	ruleSpace: string;
	ruleJoin: string;
	ruleChoice: string;
	practice: string;
	fromYourGame: string;
	yourGoal: {
		one: string;
		other: string;
	};
	aimRun: {
		one: string;
		other: string;
	};
	aimTurn: {
		one: string;
		other: string;
	};
	aimEmpty: {
		one: string;
		other: string;
	};
	aimKeep: {
		one: string;
		other: string;
	};
	aimJoin: {
		one: string;
		other: string;
	};
	goalReached: {
		one: string;
		other: string;
	};
	solvedLate: string;
	outOfReach: string;
	staysHidden: string;
	skip: string;
	ratingMoved: string;
	setResult: string;
	nextSet: string;
	puzzleRating: string;
	accuracyAbout: {
		one: string;
		other: string;
	};
	accuracyChart: string;
	habit: string;
	habitRun: string;
	habitDeal: string;
	habitSpace: string;
	habitJoin: string;
	habitTimes: {
		one: string;
		other: string;
	};
	practiseIt: string;
	newGame: string;
	playAgain: string;
	easy: string;
	medium: string;
	hard: string;
	grade: string;
	gentle: string;
	fair: string;
	tough: string;
	any: string;
	allGrades: string;
	gentleAbout: string;
	gentleAboutUnaided: string;
	fairAbout: string;
	toughAbout: string;
	anyAbout: string;
	countsAsLoss: string;
	daily: string;
	dailyWaits: string;
	dailyKeepsStreak: string;
	playIt: string;
	calendar: string;
	earlier: string;
	later: string;
	monthWon: string;
	wholeMonth: string;
	numberAlone: string;
	numberOrDate: string;
	dailySummary: {
		one: string;
		other: string;
	};
	dailyWon: string;
	days: {
		one: string;
		other: string;
	};
	byNumber: string;
	level: string;
	start: string;
	sameDeal: string;
	share: string;
	shareLink: string;
	onLink: string;
	backToMine: string;
	badLink: string;
	replaced: string;
	gameSummary: {
		one: string;
		other: string;
	};
	layoutSummary: {
		one: string;
		other: string;
	};
	yourGames: string;
	noGames: string;
	underWay: string;
	finished: string;
	onTable: string;
	resultWon: string;
	resultLost: string;
	runsReached: string;
	resultWonLate: string;
	doesNotCount: string;
	dailyOf: string;
	showMore: string;
	statistics: string;
	played: string;
	won: string;
	winRate: string;
	streak: string;
	bestStreak: string;
	dailyStreak: string;
	bestScore: string;
	fewestMoves: string;
	bestTime: string;
	wonWithoutUndo: string;
	recent: string;
	winRateChart: string;
	noResults: string;
	unaidedTally: string;
	reset: string;
	resetQuestion: string;
	dailiesStay: string;
	settings: string;
	theme: string;
	green: string;
	dark: string;
	light: string;
	contrast: string;
	motion: string;
	normal: string;
	fast: string;
	slow: string;
	off: string;
	chooseColumn: string;
	shuffles: string;
	shufflesAbout: string;
	relatives: string;
	relativesAbout: string;
	fourColours: string;
	largeIndexes: string;
	leftHanded: string;
	dimming: string;
	clock: string;
	sounds: string;
	shortcuts: string;
	liveVerdict: string;
	unaided: string;
	showScore: string;
	cardBack: string;
	webBack: string;
	midnightBack: string;
	latticeBack: string;
	pearlsBack: string;
	notSaving: string;
	notSavingAtAll: string;
	damaged: string;
	newer: string;
	overtaken: string;
	backup: string;
	backupAbout: string;
	saveFile: string;
	backupInPart: string;
	backupAsText: string;
	openFile: string;
	restoreAdds: string;
	gamesAdded: {
		one: string;
		other: string;
	};
	resultsAdded: {
		one: string;
		other: string;
	};
	dailiesAdded: {
		one: string;
		other: string;
	};
	settingsAdded: {
		one: string;
		other: string;
	};
	practiceAdded: string;
	nothingNew: string;
	gamesLeftOut: {
		one: string;
		other: string;
	};
	damagedGame: string;
	damagedEntry: string;
	sameGame: string;
	restored: string;
	restoredUnsaved: string;
	restoreResets: {
		one: string;
		other: string;
	};
	bringBack: {
		one: string;
		other: string;
	};
	largerTotals: string;
	guestGames: string;
	addGuestGames: string;
	notMine: string;
	gameLine: string;
	backupLine: string;
	tableAbout: string;
	openLine: string;
	tooLarge: string;
	notJson: string;
	notABackup: string;
	newerBackup: string;
	badGame: string;
	badStatistics: string;
	badSettings: string;
	badDate: string;
	ambiguousDate: string;
};
type MessageKey = keyof typeof ENGLISH;
/** A frozen snapshot of what the player sees. */
export interface GameState {
	readonly suits: 1 | 2 | 4;
	readonly deal: number;
	/** The daily's date, as "2027-01-14". */
	readonly date: string | null;
	/** Face-up cards as "TS" or "AH", top card last. */
	readonly columns: {
		hidden: number;
		cards: string[];
	}[];
	readonly dealsLeft: number;
	readonly runs: number;
	readonly score: number;
	readonly moveCount: number;
	/** Milliseconds played. */
	readonly time: number;
	readonly undos: number;
	readonly hints: number;
	/** The solver has helped. */
	readonly assisted: boolean;
	readonly status: "playing" | "stuck" | "won";
}
declare const HOTKEY_MODES: readonly [
	"focus",
	"page",
	"off"
];
type Hotkeys = (typeof HOTKEY_MODES)[number];
export type SpiderEvent = CustomEvent<{
	state: GameState;
}>;
export type SpiderBeforeStartEvent = CustomEvent<{
	state: GameState;
	/** The level of the game that is asked for. */
	suits: 1 | 2 | 4;
	/** Its date, as "2027-01-14", if it is a daily. */
	date: string | null;
	/** Holds the new game until the promise settles, or for a minute. `false` refuses it. Call it before the listener returns. */
	waitFor: (promise: PromiseLike<unknown>) => void;
}>;
type SpiderStorageErrorEvent = CustomEvent<{
	state: GameState;
	status?: number;
}>;
interface SpiderEventMap {
	"spider-before-start": SpiderBeforeStartEvent;
	"spider-start": SpiderEvent;
	"spider-change": SpiderEvent;
	"spider-run": SpiderEvent;
	"spider-win": SpiderEvent;
	"spider-stuck": SpiderEvent;
	"spider-hint": SpiderEvent;
	"spider-save": SpiderEvent;
	"spider-storage-error": SpiderStorageErrorEvent;
}
type Message = string | ({
	other: string;
} & Partial<Record<Intl.LDMLPluralRule, string>>);
/** Any key is taken, and one that this release does not show is ignored. */
export type Messages = Partial<Record<MessageKey | (string & {}), Message>>;
export type Verdict = {
	outcome: "winnable";
	moves: Move[];
} | {
	outcome: "unwinnable";
} | {
	outcome: "unknown";
};
/** By the number of suits. `bestTime` is in milliseconds. */
export type GameStatistics = Record<1 | 2 | 4, Record<"played" | "won" | "lost" | "streak" | "bestStreak" | "dailyStreak" | "bestScore" | "fewestMoves" | "bestTime", number>>;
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
export declare class SpiderGame extends BaseElement {
	#private;
	static readonly observedAttributes: string[];
	/** Adds or replaces words in a language, for every game on the page. */
	static addMessages(language: string, messages: Messages): void;
	/** Erases a player's record from this browser. Open tabs do not write it back. */
	static forget(player: string): Promise<void>;
	constructor();
	get suits(): 1 | 2 | 4;
	set suits(suits: 1 | 2 | 4);
	get deal(): number | "daily" | DateText | null;
	set deal(deal: number | "daily" | DateText | null);
	get grade(): "gentle" | "fair" | "tough" | null;
	set grade(grade: "gentle" | "fair" | "tough" | null);
	get storageKey(): string;
	set storageKey(key: string | null);
	get player(): string;
	set player(player: string | null);
	get hotkeys(): Hotkeys;
	set hotkeys(mode: Hotkeys | null);
	get theme(): Theme;
	set theme(theme: Theme | null);
	get links(): boolean;
	set links(links: boolean);
	get without(): string;
	set without(features: string | null);
	get paused(): boolean;
	set paused(paused: boolean);
	/** Resolves when the saved game is restored or a new one dealt, even if storage fails. */
	get ready(): Promise<void>;
	/** Settles when all play so far is stored, or cannot be. */
	get saved(): Promise<void>;
	/** A frozen snapshot of the game, or `null` before `ready`. */
	get state(): GameState | null;
	/** Replaces the game without asking. The level stays, and the deal is random, unless they are given. A daily that has been begun goes on. */
	newGame(choice?: {
		suits?: 1 | 2 | 4;
		deal?: number | "daily" | DateText;
		grade?: "gentle" | "fair" | "tough";
	}): Promise<void>;
	/** Moves cards between columns 0 to 9: without `count`, the most that fit. False if the rules refuse. */
	move(from: number, to: number, count?: number): boolean;
	/** Deals a card onto every column. False if the rules refuse. */
	dealStock(): boolean;
	/** Takes back one move, deal or stack move. False if there is none. */
	undo(): boolean;
	/** Plays an undone move again. False if there is none. */
	redo(): boolean;
	/** Takes the game back to its start, with no loss counted. False if it is there already. */
	restart(): boolean;
	/** Shows the next hint, and resolves to its move, or to `null` if there is none. */
	hint(): Promise<Move | null>;
	/** Asks the solver about the present table. A search that a move or `signal` cancels gives `unknown`. */
	solve(options?: {
		signal?: AbortSignal;
	}): Promise<Verdict>;
	/** The game as one line of text, undone moves included. It is empty before `ready`. */
	exportGame(): string;
	/** Opens a game from `exportGame`, or a table text. Bad text throws an error that names the cause, and changes nothing. */
	importGame(text: string): boolean;
	/** The player's whole record in this browser, as text. It rejects if stored data could not be read. */
	exportBackup(): Promise<string>;
	/** Merges a backup of any released format. Bad text rejects with an error that names the cause, and changes nothing. */
	importBackup(text: string): Promise<void>;
	/** The player's figures at each level. A best of 0 means that there is none yet. It rejects if stored data could not be read. */
	getStatistics(): Promise<GameStatistics>;
}
declare global {
	interface HTMLElementTagNameMap {
		"spider-game": SpiderGame;
		"spider-column": SpiderColumn;
		"spider-card": SpiderCard;
	}
	interface GlobalEventHandlersEventMap extends SpiderEventMap {
	}
}

export {};
