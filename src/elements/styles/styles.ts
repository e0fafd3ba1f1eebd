import controls from './controls.css';
import dialogs from './dialogs.css';
import layout from './layout.css';
import table from './table.css';
import themes from './themes.css';
import victory from './victory.css';

export const STYLES = [themes, layout, controls, table, dialogs, victory];
