import { expect, test } from 'vitest';
import { buildIndex } from '../../../src/core/cohesion/hybrid-index';
import { models, textOf } from '../../support/core';
import { threeTopics } from '../../support/texts';

test('an index of all axes is the same after one of the leading axes', async () => {
  const text = textOf(threeTopics);
  const embedding = await models.embedding();
  const unused = { ...embedding, isOrdered: false, vectors: { ...embedding.vectors } };
  buildIndex(text, embedding);
  expect(buildIndex(text, { ...embedding, isOrdered: false })).toEqual(buildIndex(text, unused));
});
