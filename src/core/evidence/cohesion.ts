import type { HybridIndex } from '../cohesion/hybrid-index';
import { wllSimilarity } from '../cohesion/links';
import { boundaryPosteriors } from '../cohesion/posteriors';
import { linkPrior } from '../cohesion/prior';
import { cosinesAt, cosinesOf, sparseCosines, windowsOf, type Windows } from '../cohesion/windows';
import type { Text } from '../language/text';
import { meanAndDeviation, sureness } from '../vectors';
import { constant, measured, rawAndRelative, type Column, type Measure } from './columns';

/** In content words on either side of the gap. */
const windowSizes = [1, 15, 40, 120, 400];
/** A unit is compared with this many content words before it and after it, to see which way it leans. */
const leaning = 80;
const chainHiatus = 11;
/** A term is fresh if it was not used within this many content words. */
const memory = 150;
const beliefs = [
  { temperature: 0.35, shift: 0 },
  { temperature: 0.15, shift: 0 },
  { temperature: 0.06, shift: 0.5 },
];
/** The network does no better with a wider one. */
const beamWidth = 8;

/** The paragraphs or turns on either side of each gap, as far as 200 content words. */
function blockWindows({ units }: Text, index: HybridIndex): Windows {
  const { left, right } = windowsOf(index, 200, 200);
  for (let gap = 1, opening = 0; gap < units.length; gap++) {
    left[gap] = Math.max(left[gap], opening);
    if (units[gap].opensBlock) opening = gap;
  }
  for (let gap = units.length - 1, next = units.length; gap >= 0; gap--) {
    right[gap] = Math.min(right[gap], next);
    if (units[gap].opensBlock) next = gap;
  }
  return { left, right };
}

export function windowEvidence(text: Text, index: HybridIndex): { sparse: Column[]; dense: Column[] } {
  const even = [
    ...windowSizes.map((size) => cosinesAt(index, size)),
    cosinesOf(index, blockWindows(text, index)),
  ];
  const lopsided = [windowsOf(index, 1, leaning), windowsOf(index, leaning, 1)];
  const sparse = [
    ...even.map(({ sparse }) => sparse),
    ...lopsided.map((sides) => sparseCosines(index, sides)),
  ];
  return {
    sparse: sparse.flatMap(rawAndRelative),
    dense: even.flatMap(({ dense }) => rawAndRelative(dense)),
  };
}

/** How much each unit brings up terms that go on, uses terms for the last time, and keeps to those in use. */
function turnover({ content: { term, unitStart }, termWeight, unitCount }: HybridIndex): Column[] {
  const last = new Int32Array(termWeight.length).fill(-memory - 1);
  const uses = new Uint8Array(term.length);
  const [usedBefore, usedAfter] = [1, 2];
  for (let unit = 0; unit < unitCount; unit++) {
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) {
      const earlier = last[term[i]];
      if (earlier >= unitStart[unit]) continue;
      last[term[i]] = i;
      if (i - earlier > memory) continue;
      uses[i] |= usedBefore;
      uses[earlier] |= usedAfter;
    }
  }
  return [usedAfter, usedBefore, usedBefore | usedAfter].map((use) => shareWith(use, uses, unitStart));
}

function shareWith(use: number, uses: Uint8Array, unitStart: Int32Array): Column {
  const shares = new Float32Array(unitStart.length - 1);
  for (let unit = 0; unit < shares.length; unit++) {
    let count = 0;
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) count += +(uses[i] === use);
    shares[unit] = (6 * count) / (unitStart[unit + 1] - unitStart[unit] + 4);
  }
  return shares;
}

/** How many of the document's terms have their first use in each unit, and how many their last. */
function linkEnds({ content: { term, unitStart }, termWeight, unitCount }: HybridIndex): Column[] {
  const first = new Int32Array(termWeight.length).fill(-1);
  const last = new Int32Array(termWeight.length);
  for (let unit = 0; unit < unitCount; unit++) {
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) {
      if (first[term[i]] < 0) first[term[i]] = unit;
      last[term[i]] = unit;
    }
  }
  const starting = new Float32Array(unitCount);
  const ending = new Float32Array(unitCount);
  for (let t = 0; t < first.length; t++) {
    const isLink = +(first[t] < last[t]);
    starting[first[t]] += isLink;
    ending[last[t]] += isLink;
  }
  return [starting.map(Math.sqrt), ending.map(Math.sqrt)];
}

export function linkEvidence(index: HybridIndex, wll: Column): Column[] {
  const chained = wllSimilarity(index.content, chainHiatus);
  return [...rawAndRelative(wll), ...rawAndRelative(chained), ...turnover(index), ...linkEnds(index)];
}

const posteriorMeasures: Measure<Column>[] = [
  (posterior, gap) => 3 * posterior[gap],
  (posterior, gap) => Math.log(posterior[gap] + 1e-3) / 2 + 2,
];

export function posteriorEvidence(text: Text, index: HybridIndex, wll: Column): Column[] {
  const posteriors = boundaryPosteriors(index, linkPrior(text, wll), beliefs, beamWidth);
  return posteriors.flatMap((posterior) => [
    ...measured(posterior.length, posterior, posteriorMeasures),
    constant(posterior.length, Math.log(meanAndDeviation(posterior).mean + 3e-3) + 3),
    constant(posterior.length, 4 * sureness(posterior) - 2),
  ]);
}
