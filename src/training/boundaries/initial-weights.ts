import { rowOf, type Embedding } from '../../core/embedding/embedding';
import { classRows, cueRows } from '../../core/evidence/words';
import { english } from '../../core/language/english';
import { matrix, type Matrix } from '../../core/network/matrices';
import { dilations, type Weights } from '../../core/network/network';
import { addRow } from '../../core/table';
import type { WordList } from '../../core/word-list';
import type { Random } from './random';

const channels = 32;
/** The network writes the memories where it had the channels. */
const memories = channels;
const meaningWidth = 32;
const meaningScale = 3;

/** Words start from the leading axes of their vectors, so that a rare one shares what is learnt of its like. */
export function initialWords(vocabulary: WordList, embedding: Embedding): Matrix {
  const words = matrix(classRows + vocabulary.length, meaningWidth);
  for (const [rank, form] of vocabulary.toArray().entries()) {
    const { term } = english.analyze(form);
    const row = term === undefined ? -1 : rowOf(embedding.words, term, form);
    if (row < 0) continue;
    const weight = meaningScale / (1 + 1000 * embedding.probabilities[row]);
    const target = (classRows + rank) * meaningWidth;
    addRow(words.data.subarray(target, target + meaningWidth), embedding.vectors, row, weight);
  }
  return words;
}

export function initialWeights(evidenceWidth: number, words: Matrix, random: Random): Weights<Matrix> {
  const noise = (rows: number, columns: number, scale: number): Matrix =>
    matrix(
      rows,
      columns,
      Float64Array.from({ length: rows * columns }, () => (scale * random.normal()) / Math.sqrt(rows)),
    );
  // From memories of one gap to those of dozens.
  const gateBias = (): Float64Array =>
    Float64Array.from({ length: 2 * memories }, (_, i) =>
      i % 2 ? 0 : 0.5 - 3.5 * (i / (2 * memories)) ** 2,
    );
  const stages = dilations.map((reach) => ({
    [`before${reach}`]: noise(channels, channels, 0.35),
    [`here${reach}`]: noise(channels, channels, 0.35),
    [`after${reach}`]: noise(channels, channels, 0.35),
    [`gates${reach}`]: noise(channels, 2 * memories, 0.7),
    [`gateBias${reach}`]: matrix(1, 2 * memories, gateBias()),
    [`memory${reach}`]: noise(memories, channels, 0.4),
  }));
  const ends = {
    bias: matrix(1, channels),
    evidence: noise(evidenceWidth, channels, 0.7),
    words: { ...words, data: words.data.slice() },
    meanings: noise(words.columns, channels, 0.5),
    cues: matrix(cueRows, channels),
    output: noise(channels, 1, 0.3),
    outputBias: matrix(1, 1, Float64Array.of(-3)),
  };
  return Object.assign(ends, ...stages) as Weights<Matrix>;
}
