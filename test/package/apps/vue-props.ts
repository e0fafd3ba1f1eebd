import 'spider-solitaire/vue';
import type { GlobalComponents } from 'vue';

type Props = InstanceType<GlobalComponents['spider-game']>['$props'];

export const props: Props = { suits: 2, grade: 'fair', onSpiderWin: (event) => event.detail.state.time };
// @ts-expect-error There is no such grade.
export const refused: Props = { grade: 'easy' };
