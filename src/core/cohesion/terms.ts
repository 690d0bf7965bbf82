import { rowOf, type Embedding } from '../embedding/embedding';
import { wordFact } from '../language/facts';
import type { Content, Text } from '../language/text';

/** The share of running words that a word outside the embedding is taken to have. */
export const unknownWordProbability = 1e-6;

const rowsOfWords = wordFact(({ form, term }, words: Embedding['words']) =>
  term === undefined ? -1 : rowOf(words, term, form),
);

/** Each term's row in the embedding, or -1. */
export function embeddingRows({ content, tokens }: Text, embedding: Embedding | undefined): Int32Array {
  const rows = new Int32Array(content.terms.length);
  if (!embedding) return rows.fill(-1);
  const byWord = rowsOfWords(tokens, embedding.words);
  for (let term = 0; term < rows.length; term++) rows[term] = byWord[content.firstWord[term]];
  return rows;
}

export function termCounts({ terms, term }: Content): Int32Array {
  const counts = new Int32Array(terms.length);
  for (let i = 0; i < term.length; i++) counts[term[i]]++;
  return counts;
}

/** Each term's inverse document frequency, with the text's own units as the documents. */
export function inverseUnitFrequencies({ terms, term, unitStart }: Content): Float32Array {
  const unitCount = unitStart.length - 1;
  const lastUnit = new Int32Array(terms.length).fill(-1);
  const frequencies = new Float32Array(terms.length);
  for (let unit = 0; unit < unitCount; unit++) {
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) {
      frequencies[term[i]] += +(lastUnit[term[i]] !== unit);
      lastUnit[term[i]] = unit;
    }
  }
  for (let t = 0; t < terms.length; t++) frequencies[t] = Math.log((unitCount + 1) / (frequencies[t] + 0.5));
  return frequencies;
}
