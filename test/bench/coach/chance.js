import { mean, printTable } from '../hints/figures.js';
import { forecastsOf } from './forecasts.js';

const BANDS = 5;
/** A band that fewer games pass through says too little. */
const FEWEST_GAMES = 30;

function bandText(forecasts) {
  if (new Set(forecasts.map(({ deal }) => deal)).size < FEWEST_GAMES) return 'too few';
  const percent = (field) => (100 * mean(forecasts.map((forecast) => forecast[field]))).toFixed(0);
  return `${percent('said')} / ${percent('won')}`;
}

function row(suits, play, forecasts) {
  const winRate = mean(forecasts.map(({ won }) => won));
  const brier = mean(forecasts.map(({ said, won }) => (said - won) ** 2));
  const bands = Array.from({ length: BANDS }, (_, band) => [
    `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
    bandText(forecasts.filter(({ said }) => Math.min(BANDS - 1, Math.floor(said * BANDS)) === band)),
  ]);
  const skill = 1 - brier / (winRate * (1 - winRate));
  return { suits, play, ...Object.fromEntries(bands), 'Brier skill': skill.toFixed(2) };
}

/** How true `chanceOf` is, in games that the hints play throughout and in games that they take over. */
export function measureChance({ levels, first, games }) {
  console.log(`\nThe chance: ${games} games of each kind from deal ${first}. Each band is % said / % won.`);
  const rows = levels.flatMap((suits) => {
    const [sound, careless] = [0, 1].map((kind) =>
      Array.from({ length: games }, (_, game) =>
        forecastsOf(suits, first + kind * games + game, kind),
      ).flat(),
    );
    return [
      row(suits, 'sound', sound),
      row(suits, 'careless', careless),
      row(suits, 'both', [...sound, ...careless]),
    ];
  });
  printTable(rows);
}
