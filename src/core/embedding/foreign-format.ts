import { InputError } from '../errors';
import { detectLanguage } from '../language/detect';
import { tableOf } from '../table';
import { normalize } from '../vectors';
import { WordList } from '../word-list';
import type { ByteReader } from './byte-reader';
import type { Embedding } from './embedding';
import { foreignEntries } from './foreign-entries';
import { whiten } from './whiten';

/** Reading stops at whichever limit comes first. */
const mostWords = 50_000;
const mostValues = 15_000_000;
/** Punctuation, numbers and phrases can never be looked up. */
const wordPattern = /^\p{L}[\p{L}\p{M}\p{N}_']*$/u;

/** Zipf's law: the most frequent word, of rank 0, is about a twelfth of any text. */
const probabilityAt = (rank: number): number => 1 / (12 * (rank + 1));

/** The language of a made-up text in which the first words are about as frequent as in a real one. */
function languageOfWords(words: readonly string[]): string {
  const repeated = words.slice(0, 200).map((word, rank) => `${word} `.repeat(Math.ceil(100 / (rank + 3))));
  return detectLanguage(repeated.join(''));
}

/** In any other order, the wrong words would be kept and each would get the wrong weight. */
function checkOrder(words: readonly string[]): void {
  // Further down, GloVe puts words of equal frequency in alphabetical order.
  const rising = words.slice(1, 101).filter((word, i) => word > words[i]).length;
  if (words.length >= 1000 && rising > 95)
    throw new InputError('Its words are in alphabetical order. The most frequent must come first.');
}

/** Reads the most frequent words of a word2vec, GloVe or fastText file, and no further. */
export async function readForeignEmbedding(reader: ByteReader): Promise<Embedding> {
  const rows = new Map<string, number>();
  const kept: Float32Array[] = [];
  const probabilities: number[] = [];
  let rank = 0;
  for await (const { word, vector } of foreignEntries(reader)) {
    const probability = probabilityAt(rank++);
    const form = word.normalize('NFKC').toLowerCase().replaceAll('’', "'");
    const row = rows.get(form);
    if (row !== undefined) probabilities[row] += probability;
    else if (wordPattern.test(form)) {
      rows.set(form, kept.push(normalize(vector)) - 1);
      probabilities.push(probability);
    }
    if (kept.length >= Math.min(mostWords, mostValues / vector.length) || rank >= 4 * mostWords) break;
  }
  const words = [...rows.keys()];
  if (words.length < 2) throw new InputError('It has vectors for fewer than two words.');
  checkOrder(words);

  const dimensions = kept[0].length;
  const vectors = new Float32Array(words.length * dimensions);
  kept.forEach((vector, row) => vectors.set(vector, row * dimensions));
  return {
    language: languageOfWords(words),
    words: WordList.of(words),
    vectors: tableOf(whiten(vectors, dimensions), dimensions),
    probabilities: Float32Array.from(probabilities),
  };
}
