export interface AccountOptions {
	/** Where the site answers the two requests. */
	url: string | URL;
	/** Sent with each request, as a CSRF token is. A function is asked each time. */
	headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
}
export interface KeptInAccount {
	/** Reads and sends at once. Resolves to whether the account now has the whole record. It never rejects. */
	sync(): Promise<boolean>;
	stop(): void;
}
/** Keeps the record of the game's `player`, whoever that is at the time, in their account. The guest has none. */
export declare function keepInAccount(game: HTMLElement, options: AccountOptions): KeptInAccount;

export {};
