export const loadFrench = (): Promise<unknown> => import('spider-solitaire/languages/fr');
export const loadClassic = (): Promise<unknown> => import('spider-solitaire/classic');
