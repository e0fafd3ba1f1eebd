import { svg } from './dom.js';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  new: 'M12 5v14M5 12h14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  shrink: 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5',
  spread: 'M10 2a8 8 0 1 0 .01 0M16 16l6 6M10 7v6M7 10h6',
  canIWin: 'M7 4h10v5a5 5 0 0 1-10 0zM12 14v6M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5',
  review: 'M3 4v16h18M7 14l4-6 4 7 5-9',
  restart: 'M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6',
  yourGames: 'M8 6h12M8 12h12M8 18h12M4 6v0M4 12v0M4 18v0',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  byNumber: 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15',
  earlier: 'm15 5-7 7 7 7',
  later: 'm9 5 7 7-7 7',
  star: 'm12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  statistics: 'M5 20v-7M12 20V4M19 20V9',
  settings: 'M3 7h18M3 17h18M9 4v6M15 14v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  backup: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v0',
  soundOn: 'M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  soundOff: 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5',
  more: 'm5 9 7 7 7-7',
  practice: 'm2 9 10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5',
  keys: 'M2 6h20v12H2zM7 10v0M12 10v0M17 10v0M8 14h8',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): SVGElement =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));
