import { meanAndDeviation } from '../vectors';

/** One number for each gap, roughly between -3 and 3. */
export type Column = Float32Array;

/** Gives one column's value at a gap. It is no closure, since V8 forgets a closure's code at each full collection. */
export type Measure<Of> = (of: Of, gap: number) => number;

export function measured<Of>(length: number, of: Of, measures: readonly Measure<Of>[]): Column[] {
  return measures.map((measure) => column(length, of, measure));
}

function column<Of>(length: number, of: Of, measure: Measure<Of>): Column {
  const values = new Float32Array(length);
  for (let gap = 0; gap < length; gap++) values[gap] = measure(of, gap);
  return values;
}

export const logSize = (words: number, typical: number): number => Math.log((words + 2) / typical);

export function constant(length: number, value: number): Column {
  return new Float32Array(length).fill(value);
}

/** A similarity as it is, and in standard deviations from the document's mean. */
export function rawAndRelative(similarity: Column): Column[] {
  const { mean, deviation } = meanAndDeviation(similarity, 1);
  const raw = new Float32Array(similarity.length);
  const relative = new Float32Array(similarity.length);
  for (let gap = 1; gap < raw.length; gap++) {
    raw[gap] = 3 * similarity[gap];
    relative[gap] = Math.min(3, (similarity[gap] - mean) / (deviation + 0.02));
  }
  return [raw, relative];
}
