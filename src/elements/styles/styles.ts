// Every stylesheet is imported here, because side by side in the bundle they compress far better.
import controls from './controls.css';
import dialogs from './dialogs.css';
import layout from './layout.css';
import table from './table.css';
import themes from './themes.css';
import victory from './victory.css';

export { default as CARD_STYLES } from '../card/card.css';
export { default as COLUMN_STYLES } from '../column/column.css';
export const GAME_STYLES = [themes, layout, controls, table, dialogs, victory];
