import { expect } from '@open-wc/testing';
import { addToCatalogue, wordingFor } from '../../src/messages/catalogue.ts';
import { ENGLISH } from '../../src/messages/english.ts';
import de from '../../src/messages/languages/de.ts';
import es from '../../src/messages/languages/es.ts';
import fr from '../../src/messages/languages/fr.ts';
import ja from '../../src/messages/languages/ja.ts';
import pt from '../../src/messages/languages/pt.ts';

const placeholdersOf = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();

describe('the catalogue', () => {
  before(() => addToCatalogue('de', de));

  it("uses the language's plurals and numbers", () => {
    expect([1, 2].map((count) => wordingFor('en').say('suits', { count }))).to.eql(['1 suit', '2 suits']);
    expect(
      ['en', 'de', 'de-CH'].map((language) =>
        wordingFor(language).say('number', { count: 1200 }).replace('’', "'"),
      ),
    ).to.eql(['1,200', '1.200', "1'200"]);
    addToCatalogue('pl', {
      suits: { one: '{count} kolor', few: '{count} kolory', other: '{count} kolorów' },
    });
    expect([1, 4, 5].map((count) => wordingFor('pl').say('suits', { count }))).to.eql([
      '1 kolor',
      '4 kolory',
      '5 kolorów',
    ]);
  });

  it('falls back from region to language to English', () => {
    addToCatalogue('de_AT', { hint: 'Tipperl' });
    const { say, locale } = wordingFor(' DE-at ');
    expect(say('hint')).to.equal('Tipperl');
    expect(say('undo')).to.eql(de.undo);
    expect(locale).to.equal('de-at');
    for (const language of ['', 'fi', 'not a tag', '__proto__']) {
      expect(wordingFor(language).say('hint')).to.equal('Hint');
      expect(wordingFor(language).locale).to.equal('en');
    }
  });

  it('refuses wording that is not text, and keeps what it had', () => {
    expect(() => addToCatalogue('en', { undo: 'Back', hint: 7 })).to.throw(TypeError, '"hint"');
    expect(() => addToCatalogue('en', { suits: { one: 'a suit' } })).to.throw(TypeError, '"suits"');
    expect(() => addToCatalogue('not a tag', {})).to.throw(RangeError);
    expect(wordingFor('en').say('undo')).to.equal('Undo');
  });

  for (const [language, messages] of Object.entries({ de, es, fr, ja, pt })) {
    it(`has every message in ${language}, with the same placeholders, marked as a machine translation`, () => {
      expect(Object.keys(messages)).to.have.members(Object.keys(ENGLISH));
      for (const [key, message] of Object.entries(ENGLISH))
        expect(placeholdersOf(messages[key]), key).to.eql(placeholdersOf(message));
      expect(messages.translationNote).to.not.equal('');
    });
  }
});
