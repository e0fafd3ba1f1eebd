import calendar from './calendar.css';
import coaching from './coaching.css';
import controls from './controls.css';
import dialogs from './dialogs.css';
import layout from './layout.css';
import notices from './notices.css';
import review from './review.css';
import table from './table.css';
import themes from './themes.css';
import victory from './victory.css';

export const GAME_STYLES = [
  themes,
  layout,
  controls,
  table,
  notices,
  dialogs,
  victory,
  coaching,
  review,
  calendar,
];
