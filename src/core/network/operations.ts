import type { Table } from '../table';
import { matrix, trimmed, type Matrix } from './matrices';
import { addPicked, type Picks } from './picks';
import { addProduct } from './product';

/**
 * What the network is made of. Every matrix has a row for each gap. `spent` is one of the result's size that is
 * not needed any more, and may be overwritten. Fitting wraps these to get gradients, and overwrites nothing.
 */
export interface Operations {
  /** `rows` copies of one row. */
  repeated(row: Matrix, rows: number, spent?: Matrix): Matrix;
  /** Adds `input` times `weights` to `target`, each row taking the input that lies `shift` rows on. */
  addProduct(target: Matrix, input: Matrix, weights: Matrix, shift?: number): void;
  addPicked(target: Matrix, table: Table, picks: Picks): void;
  rectified(input: Matrix, spent?: Matrix): Matrix;
  /**
   * Gated running averages (Feng and others, 2024), half of them from the start on and half from the end back.
   * Each takes two columns: how much of its state to replace, and with what.
   */
  remembered(input: Matrix, spent?: Matrix): Matrix;
}

/** Rises from 0 to 1 like the logistic function, without an exponential. */
export function gate(value: number): number {
  return 0.5 + (0.5 * value) / Math.sqrt(1 + value * value);
}

function rectify({ data: input }: Matrix, positive: Matrix): Matrix {
  const output = positive.data;
  // Half the values are negative, at random, so a branch would be slow.
  for (let i = 0; i < input.length; i++) output[i] = (input[i] + Math.abs(input[i])) / 2;
  return positive;
}

/** Moves every other running average of a row on from where it stood, `back` values before. */
function advance(input: Float64Array, states: Float64Array, from: number, to: number, back: number): void {
  for (let at = from; at < to; at += 2) {
    const before = states[at - back];
    states[at] = before + gate(input[2 * at]) * (input[2 * at + 1] - before);
  }
}

/** Fills `target` with copies of one row. */
function repeat({ data, columns }: Matrix, target: Matrix): Matrix {
  if (target.rows > 0) target.data.set(data);
  for (let done = 1; done < target.rows; done *= 2) target.data.copyWithin(done * columns, 0, done * columns);
  return target;
}

function remember({ data, rows }: Matrix, states: Matrix): Matrix {
  const width = states.columns;
  // The first step in each direction reads its own zeros.
  states.data.fill(0, 0, width).fill(0, -width);
  for (let step = 0; step < rows; step++) {
    const forward = step * width;
    const backward = (rows - 1 - step) * width;
    const back = step === 0 ? 0 : width;
    advance(data, states.data, forward, forward + width, back);
    advance(data, states.data, backward + 1, backward + width, 0 - back);
  }
  return states;
}

export const operations: Operations = {
  repeated: (row, rows, spent = matrix(rows, row.columns)) => repeat(row, spent),
  addProduct: (target, input, weights, shift = 0) =>
    addProduct(trimmed(target, -shift), trimmed(input, shift), weights),
  addPicked,
  rectified: (input, spent = matrix(input.rows, input.columns)) => rectify(input, spent),
  remembered: (input, spent = matrix(input.rows, input.columns / 2)) => remember(input, spent),
};
