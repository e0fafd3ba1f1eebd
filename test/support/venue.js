import { after, afterEach } from 'node:test';
import { openVenue, pageOf } from './pages.js';

/** The browser and server of one test file. */
export const venue = await openVenue();

export const gamePage = (attributes) => venue.publish(pageOf(`<spider-game ${attributes}></spider-game>`));

afterEach(venue.leave);
after(venue.close);
