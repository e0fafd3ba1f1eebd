/** The oldest browsers in which the game is fully playable. The build and the lint both hold this floor. */
export const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 109, firefox: 115 };

export const TARGETS = [`safari${FLOOR.safari}`, `chrome${FLOOR.chrome}`, `firefox${FLOOR.firefox}`];
