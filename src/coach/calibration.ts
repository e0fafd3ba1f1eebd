/** Turns the network's log-odds into those of the full hints, at one, two and four suits. In hundredths. */
export const CALIBRATION = {
  // `test/bench/coach/calibrate.js` writes the numbers.
  slope: [100, 100, 100],
  offset: [30, 40, 50],
  eachDealLeft: [0, 0, 0],
};
