import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWords } from '../../../src/core/language/words';

function wordsIn(text) {
  const { start, end } = findWords(text);
  return Array.from(start, (from, i) => text.slice(from, end[i]));
}

test('a word is a run of letters and digits, with any apostrophes inside it', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aЖé7'’ .\n"), maxLength: 60 });
  const property = fc.property(text, (source) => {
    const runs = source.match(/[\p{L}\d]+(?:['’][\p{L}\d]+)*/gu) ?? [];
    expect(wordsIn(source)).toEqual(runs.filter((run) => run.length <= 40));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['a b ', ['a', 'b']],
  ['猫a犬', ['猫', 'a', '犬']],
  [`${'x'.repeat(41)} y `, ['y']],
])('no word is lost from a long text of %j', (part, words) => {
  expect(wordsIn(`${part} `.repeat(3000))).toEqual(Array(3000).fill(words).flat());
});
