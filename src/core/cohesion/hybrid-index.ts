import type { Embedding } from '../embedding/embedding';
import type { Content, Text } from '../language/text';
import { memoize } from '../memoize';
import { matrix, zeros, type Matrix } from '../network/matrices';
import { addPicked } from '../network/picks';
import { leadingLength, type Table } from '../table';
import { addScaled, sumOf } from '../vectors';
import { embeddingRows, inverseUnitFrequencies, termCounts, unknownWordProbability } from './terms';

/** A word as frequent as this counts half (Arora, Liang and Ma, 2017). */
const halfWeightProbability = 3e-4;
/** What all units share cannot tell them apart, so most of the document's mean vector is taken out. */
const meanRemoved = 0.8;
/** Further axes take time, and tell topics apart no better. */
const mostAxes = 64;

/** Every unit of a text as a sparse vector of terms and a dense vector of meanings. */
export interface HybridIndex {
  readonly content: Content;
  readonly unitCount: number;
  /** For each term, its weight in the sparse vectors. */
  readonly termWeight: Float32Array;
  /** For each term, how likely it is among content words, by this document and the corpus alike. */
  readonly termProbability: Float32Array;
  /** 0 without an embedding. */
  readonly dimensions: number;
  /** Row `i` is the sum of the dense vectors of the first `i` units, so any stretch is one subtraction. */
  readonly denseSums: Float64Array;
  /** The like for the squared weights of the words in those vectors. */
  readonly massSums: Float64Array;
}

export function buildIndex(text: Text, embedding: Embedding | undefined): HybridIndex {
  const { content } = text;
  const rows = embeddingRows(text, embedding);
  const counts = termCounts(content);
  const termWeight = inverseUnitFrequencies(content);
  const termProbability = new Float32Array(rows.length);
  const denseWeight = new Float32Array(rows.length);
  for (let term = 0; term < rows.length; term++) {
    const isKnown = embedding && rows[term] >= 0;
    const inCorpus = isKnown ? embedding.probabilities[rows[term]] : unknownWordProbability;
    const rarity = halfWeightProbability / (halfWeightProbability + inCorpus);
    termWeight[term] *= Math.sqrt(rarity);
    // About half of all running words are content words.
    termProbability[term] = inCorpus + counts[term] / content.term.length / 2;
    if (isKnown) denseWeight[term] = rarity;
  }
  const { dimensions, denseSums, massSums } = sumDenseVectors(content, embedding, rows, denseWeight);
  return {
    content,
    unitCount: text.units.length,
    termWeight,
    termProbability,
    dimensions,
    denseSums,
    massSums,
  };
}

/** By the number of leading axes, their length in each vector that has been used. */
const knownLengths = memoize<Table, Float64Array[]>(() => []);

/** For each term, the factor that makes its vector's leading axes as long as its weight. */
function scalesFor(
  weights: Float32Array,
  vectors: Table,
  rows: Int32Array,
  dimensions: number,
): Float32Array {
  const lengths = (knownLengths(vectors)[dimensions] ??= new Float64Array(vectors.rows));
  const scales = new Float32Array(weights.length);
  for (let term = 0; term < rows.length; term++) {
    const row = rows[term];
    if (row >= 0)
      scales[term] = weights[term] / (lengths[row] ||= leadingLength(vectors, row, dimensions) || 1);
  }
  return scales;
}

function sumDenseVectors(
  { term, unitStart }: Content,
  embedding: Embedding | undefined,
  rows: Int32Array,
  termWeights: Float32Array,
): Pick<HybridIndex, 'dimensions' | 'denseSums' | 'massSums'> {
  const unitCount = unitStart.length - 1;
  const massSums = new Float64Array(unitCount + 1);
  if (!embedding) return { dimensions: 0, denseSums: new Float64Array(), massSums };
  const { vectors, isOrdered } = embedding;
  const dimensions = isOrdered ? Math.min(vectors.columns, mostAxes) : vectors.columns;
  const scales = scalesFor(termWeights, vectors, rows, dimensions);
  const picks = {
    starts: new Int32Array(unitCount + 1),
    rows: new Int32Array(term.length),
    weights: new Float32Array(term.length),
  };
  const unitWeights = new Float32Array(unitCount);
  for (let unit = 0, mass = 0, count = 0; unit < unitCount; unit++) {
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) {
      const weight = termWeights[term[i]];
      if (weight === 0) continue;
      unitWeights[unit] += weight;
      mass += weight * weight;
      picks.rows[count] = rows[term[i]];
      picks.weights[count++] = scales[term[i]];
    }
    massSums[unit + 1] = mass;
    picks.starts[unit + 1] = count;
  }
  const denseSums = zeros(unitCount + 1, dimensions).data;
  const unitVectors = matrix(unitCount, dimensions, denseSums.subarray(dimensions));
  addPicked(unitVectors, vectors, picks);
  accumulateCentred(unitVectors, unitWeights);
  return { dimensions, denseSums, massSums };
}

/** Takes most of the mean out of each row, by its weight, and replaces it with the sum of the rows up to it. */
function accumulateCentred({ data, rows, columns }: Matrix, weights: Float32Array): void {
  const totalWeight = sumOf(weights);
  const total = new Float64Array(columns);
  for (let row = 0; row < rows; row++) addScaled(total, 0, data, row * columns, columns, 1);
  const sum = new Float64Array(columns);
  for (let row = 0, at = 0; row < rows; row++) {
    const share = (meanRemoved * weights[row]) / (totalWeight || 1);
    for (let j = 0; j < columns; j++, at++) data[at] = sum[j] += data[at] - share * total[j];
  }
}
