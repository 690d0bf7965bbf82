import type { Table } from '../table';
import { zeros, type Matrix } from './matrices';
import type { Operations } from './operations';
import type { Picks } from './picks';

/** A stage looks this many gaps to either side, and then along the whole text. */
export const dilations = [1, 2] as const;

type StageWeight =
  `${'before' | 'here' | 'after' | 'gates' | 'gateBias' | 'memory'}${(typeof dilations)[number]}`;
type MatrixName = 'bias' | 'evidence' | 'meanings' | StageWeight | 'output' | 'outputBias';

/** The weights that are looked up by row, and never multiplied whole. */
export const tableNames = ['words', 'cues'] as const;

export type Weights<Rows extends Table = Table> = Readonly<
  Record<MatrixName, Matrix> & Record<(typeof tableNames)[number], Rows>
>;

/** Each unit's rows in the tables `words` and `cues`. */
export interface WordPicks {
  readonly words: Picks;
  readonly cues: Picks;
}

export interface Input {
  readonly evidence: Matrix;
  /** For English alone. */
  readonly picks?: WordPicks;
}

/** The log odds of a boundary at each gap. */
export function runNetwork(weights: Weights, { evidence, picks }: Input, run: Operations): Matrix {
  const { rows } = evidence;
  const hidden = run.repeated(weights.bias, rows);
  run.addProduct(hidden, evidence, weights.evidence);
  if (picks) {
    const meanings = zeros(rows, weights.words.columns);
    run.addPicked(meanings, weights.words, picks.words);
    run.addProduct(hidden, meanings, weights.meanings);
    run.addPicked(hidden, weights.cues, picks.cues);
  }
  // There are as many memories as channels, so one matrix holds both in turn.
  let gates: Matrix | undefined;
  let near: Matrix | undefined;
  for (const reach of dilations) {
    near = run.rectified(hidden, near);
    run.addProduct(hidden, near, weights[`before${reach}`], -reach);
    run.addProduct(hidden, near, weights[`here${reach}`]);
    run.addProduct(hidden, near, weights[`after${reach}`], reach);

    gates = run.repeated(weights[`gateBias${reach}`], rows, gates);
    run.addProduct(gates, run.rectified(hidden, near), weights[`gates${reach}`]);
    run.addProduct(hidden, run.remembered(gates, near), weights[`memory${reach}`]);
  }
  const logOdds = run.repeated(weights.outputBias, rows);
  run.addProduct(logOdds, run.rectified(hidden, near), weights.output);
  return logOdds;
}
