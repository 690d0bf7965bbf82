import type { HybridIndex } from './hybrid-index';
import { addUnit, dropSegment, noSegments, openSegment, type OpenSegments } from './open-segments';

/** This share of the beam holds the latest starts, which have had no time to prove themselves. */
const protectedShare = 1 / 3;
/** Bounds the work on a text that repeats one word without end. In content words. */
const longestSegment = 5000;

const negligible = Math.log(1e-9);

/** One way to weigh the evidence. */
export interface Belief {
  /** What the log likelihoods are multiplied by. Words are far from independent, so it is well below 1. */
  readonly temperature: number;
  /** What is added to the prior log odds of every gap. */
  readonly shift: number;
}

/** Forward-backward under one belief. Row `unit` of its tables lists the segments that end with that unit. */
interface Lattice {
  readonly belief: Belief;
  /** For each gap, the log odds of a boundary. */
  readonly prior: Float32Array;
  /** The log of the summed probability of the ways to reach each gap and cut there. */
  readonly reached: Float64Array;
  readonly shares: Float32Array;
  /** Room for one row's work. */
  readonly weights: Float64Array;
}

/** Ends the open segments with `unit`, and adds each one's share of the probability to its `promise`. */
function advance(
  { belief, prior, reached, shares, weights }: Lattice,
  unit: number,
  segments: OpenSegments,
  promise: Float64Array,
): void {
  const { temperature, shift } = belief;
  const { count, start, likelihood } = segments;
  let best = -Infinity;
  for (let i = 0; i < count; i++) {
    const weight = (weights[i] = reached[start[i]] + temperature * likelihood[i]);
    if (weight > best) best = weight;
  }
  let total = 0;
  for (let i = 0; i < count; i++) {
    const odds = weights[i] - best;
    total += weights[i] = odds > negligible ? Math.exp(odds) : 0;
  }
  for (let i = 0; i < count; i++) promise[i] += shares[unit * weights.length + i] = weights[i] / total;
  if (unit + 1 < prior.length) reached[unit + 1] = best + Math.log(total) + prior[unit + 1] + shift;
}

function posteriorOf({ reached, shares }: Lattice, starts: Int32Array, beamWidth: number): Float32Array {
  const unitCount = reached.length;
  const posterior = new Float32Array(unitCount + 1).fill(1, unitCount);
  for (let unit = unitCount - 1; unit >= 0; unit--) {
    const ending = posterior[unit + 1];
    for (let i = unit * beamWidth; i < (unit + 1) * beamWidth; i++)
      posterior[starts[i]] += ending * shares[i];
  }
  return posterior.fill(0, 0, 1).subarray(0, unitCount);
}

/**
 * For each belief, the probability of a boundary at each gap, summed over all segmentations by
 * forward-backward. Only `beamWidth` likely starts are kept in mind, so the time is linear whatever a segment's length.
 */
export function boundaryPosteriors(
  index: HybridIndex,
  prior: Float32Array,
  beliefs: readonly Belief[],
  beamWidth: number,
): Float32Array[] {
  const { unitCount } = index;
  const { unitStart } = index.content;
  const segments = noSegments(index, beamWidth);
  const lattices = Array.from(beliefs, (belief): Lattice => ({
    belief,
    prior,
    reached: new Float64Array(unitCount),
    shares: new Float32Array(unitCount * beamWidth),
    weights: new Float64Array(beamWidth),
  }));
  const starts = new Int32Array(unitCount * beamWidth);
  const promise = new Float64Array(beamWidth);
  const protectedStarts = Math.floor(beamWidth * protectedShare);

  for (let unit = 0; unit < unitCount; unit++) {
    openSegment(segments, unit);
    addUnit(segments, unit);
    const { count, start } = segments;
    starts.set(start, unit * beamWidth);
    promise.fill(0);
    for (const lattice of lattices) advance(lattice, unit, segments, promise);
    if (unitStart[unit + 1] - unitStart[start[0]] > longestSegment) dropSegment(segments, 0);
    else if (count === beamWidth) dropSegment(segments, leastOf(promise, count - protectedStarts));
  }
  return lattices.map((lattice) => posteriorOf(lattice, starts, beamWidth));
}

function leastOf(values: Float64Array, count: number): number {
  let least = 0;
  for (let i = 1; i < count; i++) if (values[i] < values[least]) least = i;
  return least;
}
