export const GRADE_LISTS = { 1: '', 2: '', 4: '' };
