import { expect } from '@open-wc/testing';
import { SOUND_NAMES, waveOf } from '../../src/elements/sound/waves.ts';

const peakOf = (wave) => wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

describe('each sound', () => {
  for (const sound of SOUND_NAMES) {
    it(`${sound} is audible and far from clipping, and begins and ends in silence`, () => {
      for (const rate of [16_000, 44_100, 96_000]) {
        const wave = waveOf(sound, rate);
        const edge = Math.ceil(rate / 5000);
        expect(peakOf(wave)).to.be.within(0.05, 0.5);
        expect(wave[0]).to.equal(0);
        expect(peakOf(wave.subarray(0, edge))).to.be.below(0.03);
        expect(peakOf(wave.subarray(-edge))).to.be.below(0.001);
        expect(Math.abs(wave.reduce((sum, sample) => sum + sample) / wave.length)).to.be.below(0.005);
      }
    });
  }
});
