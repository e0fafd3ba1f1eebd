/** Time played. It is read when needed and never ticks, so an idle game runs no script. */
export interface Clock {
  readonly banked: number;
  readonly runningSince?: number;
}

export const clockAt = (time: number, { running }: { running: boolean }): Clock =>
  running ? { banked: time, runningSince: performance.now() } : { banked: time };

export const isRunning = (clock: Clock): boolean => clock.runningSince !== undefined;

export const timeOn = ({ banked, runningSince }: Clock): number =>
  runningSince === undefined ? banked : Math.round(banked + performance.now() - runningSince);
