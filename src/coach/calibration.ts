/** Turns the network's log-odds into those of the full hints, at one, two and four suits. In hundredths. */
export const CALIBRATION = {
  // `test/generators/calibration.js` writes the numbers.
  slope: [97, 94, 99],
  offset: [14, 21, 51],
  eachDealLeft: [8, 0, -2],
};
