/** Turns the network's log-odds into those of the full hints, at one, two and four suits. In hundredths. */
export const CALIBRATION = {
  // `test/generators/calibration.js` writes the numbers.
  slope: [73, 112, 99],
  offset: [-104, -18, 51],
  eachDealLeft: [45, 9, -2],
};
