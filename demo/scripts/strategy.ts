import { showDiagrams } from './diagrams.js';
import { keepOffline } from './offline.js';

void showDiagrams().then(keepOffline);
