/** Turns the network's log-odds into those of the full hints, at one, two and four suits. In hundredths. */
export const CALIBRATION = {
  // `test/bench/coach/calibrate.js` writes the numbers.
  slope: [78, 112, 97],
  offset: [-105, -18, 61],
  eachDealLeft: [57, 9, 0],
};
