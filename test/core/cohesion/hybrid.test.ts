import { describe, expect, test } from 'vitest';
import { atUnitGaps, blockCohesion, sentenceCohesion } from '../../../src/core/cohesion/hybrid-history';
import { corpusIdf, hybridIndexer } from '../../../src/core/cohesion/hybrid-vectors';
import { tableOf } from '../../../src/core/table';
import { WordList } from '../../../src/core/word-list';
import { textOf } from '../../support/core';
import { contentOf, expectClose } from '../../support/cohesion';

/** The probability of a word that has this idf. */
const probabilityOf = (idf) => -Math.log(1 - Math.exp(-idf)) / 100;

test('a word in half of all documents has an idf of log 2', () => {
  expect(corpusIdf(Math.LN2 / 100)).toBeCloseTo(Math.LN2);
});

describe('indexing', () => {
  const words = ['cat', 'dog', 'swim', 'eat'];
  const embedding = {
    words: WordList.of(words),
    vectors: tableOf(Float32Array.of(1, 0, 0, 1, -1, 0, 0, -1), 2),
    probabilities: Float32Array.from([1, 2, 3, 2], probabilityOf),
  };
  const text = textOf('Cats, cats and a dog swim and eat and eat. A dog.');
  const nouns = { embeds: (category) => category === 'noun', matchesRest: true, denseLength: 0.5 };
  const index = (indexing, reach = Infinity) => hybridIndexer(text, embedding, indexing, reach);

  test('equations 2 to 4 match the verbs and embed the nouns', () => {
    const { sparse, dense } = index(nouns)(0, 6);
    // tf-idf gives "swim" 3 and "eat" 2 x 2.
    expectClose([...sparse].flat(), [2, 0.6, 3, 0.8]);
    // The nouns sum to (2, 2) with weight 4, and the text's mean is (1/3, 2/3). That leaves (2/3, -2/3).
    expectClose(dense, [0.35355, -0.35355]);
  });

  test('GLSA embeds every word', () => {
    const { sparse, dense } = index({ embeds: () => true, matchesRest: false, denseLength: 1 })(6, 7);
    // (0, 2) less twice the mean of (-1/13, 0).
    expectClose(dense, [1 / Math.hypot(1, 13), 13 / Math.hypot(1, 13)]);
    expect(sparse.size).toBe(0);
  });

  test('centres on the words within reach alone', () => {
    expectClose(index(nouns, 3)(6, 7).dense, [0, 0]);
    expectClose(index(nouns, 5)(6, 7).dense, [-0.35355, 0.35355]);
  });
});

test('equations 6 and 7 give the mean inner product with the history', () => {
  const vectors = [
    [1, 2],
    [3, 0],
    [2, 5],
    [1, 1],
  ].map(([weight, value]) => ({
    sparse: new Map([[7, weight]]),
    dense: Float32Array.of(value),
  }));
  const cohesion = sentenceCohesion(contentOf(['a', 'a', 'a', 'a']), (from) => vectors[from], 2);
  expectClose(cohesion, [0, 3, (12 + 6) / 2, (3 + 7) / 2]);
});

test('a block is compared with those that end before it starts', () => {
  const ranges = [];
  const index = (from, to) => ({ sparse: new Map(), dense: Float32Array.of(ranges.push([from, to])) });
  const cohesion = blockCohesion(contentOf(['a a', 'a a', 'a a', 'a a', 'a']), index, 2, {
    size: 4,
    step: 2,
  });
  expect(ranges).toEqual([
    [0, 4],
    [2, 6],
    [4, 8],
    [6, 9],
    [8, 9],
  ]);
  expectClose(cohesion.slice(2), [3 * 1, (4 * (1 + 2)) / 2, (5 * (2 + 3)) / 2]);
});

test('a dip between blocks moves to the nearest start of a sentence', () => {
  expectClose(atUnitGaps(Float32Array.of(8, 6, 1, 7, 9), 10, Int32Array.of(0, 5, 24, 36)), [8, 6, 1, 8.2]);
});
