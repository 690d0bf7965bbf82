import { expect, test } from 'vitest';
import { neighborsOf } from '../../../src/core/embedding/neighbors';
import { rowAt } from '../../../src/core/table';
import { normalize } from '../../../src/core/vectors';
import { models } from '../../support/core';
import { topics } from '../../support/corpus';

const embedding = await models.embedding();

test('a word is looked up by its lemma, and its neighbours are on its subject', () => {
  const neighbors = neighborsOf(embedding, 'Prosecutors').map(({ word }) => word);
  expect(neighbors).toContain('indictment');
  expect(neighbors).not.toContain('prosecutor');
});

test.each([32, 64, 128])('the leading %i dimensions tell topics apart', (count) => {
  const vectorOf = (word) =>
    normalize(rowAt(embedding.vectors, embedding.words.indexOf(word)).slice(0, count));
  const similarity = (a, b) => vectorOf(a).reduce((sum, value, i) => sum + value * vectorOf(b)[i], 0);
  const closeness = (words, head) =>
    words.reduce((sum, word) => sum + similarity(word, head), 0) / words.length;
  for (const [own, ...words] of topics) {
    for (const [other] of topics.filter(([head]) => head !== own))
      expect(closeness(words, own) - closeness(words, other)).toBeGreaterThan(0.3);
  }
});
