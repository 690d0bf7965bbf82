import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordList } from '../../src/core/word-list';

test('a word list answers as an array does', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '語'), maxLength: 3 });
  const property = fc.property(fc.array(word, { minLength: 1, size: 'medium' }), word, (words, other) => {
    const list = WordList.of(words);
    for (const asked of [other, ...words, other]) expect(list.indexOf(asked)).toBe(words.indexOf(asked));
    expect(list.toArray()).toEqual(words);
    expect(list.length).toBe(words.length);
    expect(list.hasRepeats).toBe(new Set(words).size < words.length);
  });
  fc.assert(property, { seed: 1 });
});
