import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { wordFact } from '../../../src/core/language/facts';
import { Numbering } from '../../../src/core/language/numbering';
import { listedWord, tabulate } from '../../../src/core/language/word-table';
import { segmentText, textOf } from '../../support/core';
import { threeTopics } from '../../support/texts';

test('strings are numbered in order of first sight, wherever they stand', () => {
  const property = fc.property(fc.array(fc.string({ unit: 'binary', maxLength: 3 })), (strings) => {
    const numbering = new Numbering();
    const distinct = [...new Set(strings)];
    for (const string of strings)
      expect(numbering.numberOf(`a ${string}b`, 2, 2 + string.length)).toBe(distinct.indexOf(string));
  });
  fc.assert(property, { seed: 1 });
});

test('many similar strings keep their own numbers as the table grows', () => {
  const numbering = new Numbering();
  const strings = Array.from({ length: 50_000 }, (_, i) => i.toString(36));
  const numbers = () => strings.map((string) => numbering.numberOf(string));
  expect(numbers()).toEqual([...strings.keys()]);
  expect(numbers()).toEqual([...strings.keys()]);
});

test('a fact is found once for each word and source', () => {
  const factOf = vi.fn(({ form }, { letter }) => form.indexOf(letter));
  const factsOf = wordFact(factOf);
  const facts = (tokens, source) => [...factsOf(tokens, source)];
  const [a, e] = [{ letter: 'a' }, { letter: 'e' }];
  expect(facts(textOf('bread and bread').tokens, a)).toEqual([3, 0]);
  expect(facts(textOf('cheese and bread').tokens, a)).toEqual([-1, 0, 3]);
  expect(factOf).toHaveBeenCalledTimes(3);
  expect(facts(textOf('cheese and bread').tokens, e)).toEqual([2, -1, 2]);
});

test('the word table gives back its words, and no part of one', () => {
  const words = [
    { form: 'be' },
    { form: 'bear', term: 'bear', category: 'noun' },
    { form: 'bearing', term: 'bear', category: 'verb' },
  ];
  const table = tabulate(words);
  expect(words.map(({ form }) => listedWord(table, form))).toEqual(words);
  for (const form of ['bea', 'bearings', 'constructor']) expect(listedWord(table, form)).toBeUndefined();
});

test.each(['hybrid-wll', 'hybrid'])('under %s, earlier texts do not change a result', async (method) => {
  const shuffled = threeTopics.split(' ').reverse().join(' ');
  const edited = `Bakers rest on Sundays. ${threeTopics}`;
  for (const earlier of [shuffled, threeTopics.toUpperCase(), edited]) await segmentText(earlier, { method });
  vi.resetModules();
  const fresh = await import('../../support/core');
  expect(await segmentText(threeTopics, { method })).toEqual(
    await fresh.segmentText(threeTopics, { method }),
  );
});
