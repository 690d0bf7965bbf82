import { describe, expect, it } from 'vitest';
import { buildIndex } from '../../../src/core/cohesion/hybrid-index';
import { addUnit, noSegments, openSegment } from '../../../src/core/cohesion/open-segments';
import { boundaryPosteriors } from '../../../src/core/cohesion/posteriors';
import { models, textOf } from '../../support/core';
import { passages } from '../../support/texts';

describe('boundary posteriors', () => {
  it('equal a sum over every segmentation', async () => {
    const source = [...passages[0].slice(0, 4), ...passages[1].slice(0, 4)].join(' ');
    const index = buildIndex(textOf(source), await models.embedding());
    const count = index.unitCount;
    const likelihood = (from, to) => {
      const segment = noSegments(index, 1);
      openSegment(segment, from);
      for (let unit = from; unit < to; unit++) addUnit(segment, unit);
      return segment.likelihood[0];
    };
    const [temperature, prior] = [0.3, Float32Array.from({ length: count }, (_, gap) => -gap / 4)];

    const withBoundary = new Array(count).fill(0);
    let total = 0;
    for (let choice = 0; choice < 2 ** count; choice += 2) {
      const gaps = [...withBoundary.keys()].filter((gap) => choice & (1 << gap));
      const ends = [...gaps, count];
      const score = [0, ...gaps].reduce(
        (sum, from, i) => sum + prior[from] + temperature * likelihood(from, ends[i]),
        0,
      );
      total += Math.exp(score);
      for (const gap of gaps) withBoundary[gap] += Math.exp(score);
    }

    const [posterior] = boundaryPosteriors(index, prior, [{ temperature, shift: 0 }], 16);
    withBoundary.forEach((weight, gap) => expect(posterior[gap]).toBeCloseTo(weight / total, 4));
  });
});
