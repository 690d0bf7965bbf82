import { memoize } from '../memoize';
import type { HybridIndex } from './hybrid-index';

/** For each gap, the units on either side of it: from `left[gap]` up to the gap, and from there up to `right[gap]`. */
export interface Windows {
  readonly left: Int32Array;
  readonly right: Int32Array;
}

/** The fewest whole units that hold the given numbers of content words, or all that there are. */
export function windowsOf(
  { content: { unitStart }, unitCount }: HybridIndex,
  before: number,
  after: number,
): Windows {
  const left = new Int32Array(unitCount);
  const right = new Int32Array(unitCount);
  for (let gap = 0, from = 0, to = 0; gap < unitCount; gap++) {
    while (from + 1 < gap && unitStart[gap] - unitStart[from + 1] >= before) from++;
    while (to < unitCount && (to <= gap || unitStart[to] - unitStart[gap] < after)) to++;
    left[gap] = from;
    right[gap] = to;
  }
  return { left, right };
}

function cosine(product: number, leftSquare: number, rightSquare: number): number {
  return leftSquare > 1e-4 && rightSquare > 1e-4 ? product / Math.sqrt(leftSquare * rightSquare) : 0;
}

/** The cosine of the tf-idf vectors of the two windows, updated word by word as they slide. */
export function sparseCosines(
  { content, termWeight, unitCount }: HybridIndex,
  { left, right }: Windows,
): Float32Array {
  const { term, unitStart } = content;
  const cosines = new Float32Array(unitCount);
  const inLeft = new Int32Array(termWeight.length);
  const inRight = new Int32Array(termWeight.length);
  let [product, leftSquare, rightSquare] = [0, 0, 0];
  for (let gap = 0, entered = 0, crossed = 0, departed = 0; gap < unitCount; gap++) {
    for (const end = unitStart[right[gap]]; entered < end; entered++) {
      const t = term[entered];
      const square = termWeight[t] * termWeight[t];
      product += square * inLeft[t];
      rightSquare += square * (2 * inRight[t]++ + 1);
    }
    for (const end = unitStart[gap]; crossed < end; crossed++) {
      const t = term[crossed];
      const square = termWeight[t] * termWeight[t];
      rightSquare -= square * (2 * --inRight[t] + 1);
      product += square * (inRight[t] - inLeft[t]);
      leftSquare += square * (2 * inLeft[t]++ + 1);
    }
    for (const end = unitStart[left[gap]]; departed < end; departed++) {
      const t = term[departed];
      const square = termWeight[t] * termWeight[t];
      product -= square * inRight[t];
      leftSquare -= square * (2 * --inLeft[t] + 1);
    }
    cosines[gap] = cosine(product, leftSquare, rightSquare);
  }
  return cosines;
}

/** The cosine of the dense vectors of the two windows. */
function denseCosines(
  { denseSums, dimensions, unitCount }: HybridIndex,
  { left, right }: Windows,
): Float32Array {
  const cosines = new Float32Array(unitCount);
  for (let gap = 1; gap < unitCount; gap++) {
    const from = left[gap] * dimensions;
    const at = gap * dimensions;
    const to = right[gap] * dimensions;
    let product = 0;
    let leftSquare = 0;
    let rightSquare = 0;
    for (let i = 0; i < dimensions; i++) {
      const middle = denseSums[at + i];
      const before = middle - denseSums[from + i];
      const after = denseSums[to + i] - middle;
      product += before * after;
      leftSquare += before * before;
      rightSquare += after * after;
    }
    cosines[gap] = cosine(product, leftSquare, rightSquare);
  }
  return cosines;
}

/** The cosines of both halves of the index, across the same windows. */
export interface Cosines {
  readonly sparse: Float32Array;
  readonly dense: Float32Array;
}

export function cosinesOf(index: HybridIndex, windows: Windows): Cosines {
  return { sparse: sparseCosines(index, windows), dense: denseCosines(index, windows) };
}

const knownCosines = memoize<HybridIndex, Cosines[]>(() => []);

/** With `size` content words on either side. Each size is measured once for an index. */
export function cosinesAt(index: HybridIndex, size: number): Cosines {
  return (knownCosines(index)[size] ??= cosinesOf(index, windowsOf(index, size, size)));
}

/** The hybrid index's cohesion at the scale of a paragraph, both halves counting alike. */
export function hybridCurve(index: HybridIndex): Float32Array {
  const { sparse, dense } = cosinesAt(index, 40);
  return index.dimensions === 0 ? sparse : dense.map((cosine, gap) => (cosine + sparse[gap]) / 2);
}
