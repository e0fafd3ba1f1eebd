import { showDiagrams } from './diagrams.js';
import { keepOffline } from './offline.js';

showDiagrams();
void keepOffline();
