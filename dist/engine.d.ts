type Suit = "S" | "H" | "D" | "C";
type Level = 1 | 2 | 4;
interface Card {
	/** Tells twins apart. It follows the card's place in the deal, so it says nothing of rank or suit. */
	readonly id: number;
	/** 1 for an Ace, up to 13 for a King. */
	readonly rank: number;
	readonly suit: Suit;
}
/** A whole position, which is never changed. The published types show none of its cards. */
export interface Table {
	readonly suits: Level;
}
/** What the player sees, as plain data. */
export interface View {
	/** Face-up cards as "TS" or "AH", top card last. */
	columns: {
		hidden: number;
		cards: string[];
	}[];
	dealsLeft: number;
	runs: number;
}
export declare const viewOf: (table: Table) => View;
interface CardMove {
	type: "move";
	from: number;
	to: number;
	count: number;
}
export type Move = CardMove | {
	type: "deal";
};
export type Refusal = "same-column" | "no-cards" | "face-down" | "not-in-order" | "mixed-suits" | "wrong-rank" | "empty-column" | "no-stock";
interface Outcome {
	readonly move: Move;
	/** The cards that were carried, or the ten that were dealt. */
	readonly moved: readonly Card[];
	readonly turned: readonly {
		readonly column: number;
		readonly card: Card;
	}[];
	/** Each run that left the table, King first. */
	readonly finished: readonly {
		readonly column: number;
		readonly cards: readonly Card[];
	}[];
}
export type Played = ({
	ok: true;
	table: Table;
} & Outcome) | {
	ok: false;
	reason: Refusal;
};
export declare function legalMoves(table: Table): Move[];
/** The next table and what happened, or the reason why the rules refuse the move. */
export declare function play(table: Table, move: Move): Played;
type HintReason = "finishes-run" | "turns-card" | "empties-column" | "builds-run" | "tidies" | "fills-column" | "deal";
/** A short line of play, and what the whole line gains. */
export interface Hint {
	moves: Move[];
	reason: HintReason;
}
/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export declare const hints: (table: Table) => Hint[];
/** From 0 to 1: how often the hints win from here. Blind to hidden cards and to the stock. */
export declare function chanceOf(table: Table): number;
declare const GAINS: {
	readonly "turns-card": "turned";
	readonly "empties-column": "empty";
	readonly "finishes-run": "runs";
};
/** After `at` moves, `line` reaches `goal`. */
export interface Puzzle {
	at: number;
	goal: keyof typeof GAINS;
	line: Move[];
}
/** The goals that take some finding at the start of each turn, in the order of play. Blind, and the same on every machine. */
export declare function puzzlesIn(table: Table, moves: readonly Move[]): Puzzle[];
declare const FAULTS: readonly [
	"missed-run",
	"dealt-early",
	"spent-space",
	"missed-join"
];
type Fault = (typeof FAULTS)[number];
/** The player's `moves.slice(from, to)`, and what the hints would have played from `from` until new cards showed. */
export interface Mistake {
	from: number;
	to: number;
	better: Hint;
	/** What `better` has that the player's moves lack, if that has a name. */
	fault: Fault | null;
	/** The chance to win that it cost, from 0 to 1. */
	cost: number;
}
export interface Review {
	/** The chance after each number of moves, from none to all. */
	chances: number[];
	/** Worst first, and at most three. */
	mistakes: Mistake[];
	/** The other mistakes with a named fault, in the order of play. */
	slips: Mistake[];
	/** From 0 to 100: how little the turns cost, whatever the cards then did. */
	accuracy: number;
}
/** The chance through a game, its worst mistakes and its accuracy. Blind, and the same on every machine. */
export declare function review(table: Table, moves: readonly Move[]): Review;
/** The opening table of a numbered deal. A number gives the same cards for ever. */
export declare function dealTable(suits: Level, number: number): Table;
/**
 * A whole position as text. Columns read from the buried card to the top, with hidden cards before a bar:
 *
 *     0: 3S AS KS | 8S 7S
 *     …
 *     9:
 *     stock: QS QS 4S TS 9S 2S 3S AS KS 6S
 *     runs: S H
 */
export declare function formatTable(table: Table): string;
/** Reads the text of `formatTable`. Throws a `SyntaxError` that names what is wrong with it. */
export declare function parseTable(text: string): Table;
/** What a game text comes to. `deal` is 0 for a game that began from a table text. */
export interface Replay {
	suits: 1 | 2 | 4;
	deal: number;
	moveCount: number;
	score: number;
	won: boolean;
}
/** Plays a game text through by the rules. Throws a `SyntaxError` that names what is wrong with it. */
export declare function replayGame(text: string): Replay;
/** The number of the daily deal of a date, such as "2027-01-14". */
export declare function dailyDeal(suits: 1 | 2 | 4, date: string): number;
export type Verdict = {
	outcome: "winnable";
	moves: Move[];
} | {
	outcome: "unwinnable";
} | {
	outcome: "unknown";
};
/** Can this table still be won? Looks at hidden cards, and gives up with "unknown" after `timeMs`. */
export declare function solve(table: Table, { timeMs }?: {
	timeMs?: number;
}): Verdict;

export {};
