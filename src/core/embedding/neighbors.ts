import { InputError } from '../errors';
import { languageOf } from '../language/languages';
import { lexiconOf } from '../language/lexicon';
import { dotRow, rowAt } from '../table';
import { type Embedding, rowOf } from './embedding';

export interface Neighbor {
  readonly word: string;
  /** The cosine, from -1 to 1. */
  readonly similarity: number;
}

/** The words nearest to a word, which is looked up as it is when segmenting. Nearest first. */
export function neighborsOf(embedding: Embedding, written: string, count = 10): Neighbor[] {
  const { language, words, vectors } = embedding;
  const { form, term = form } = lexiconOf(languageOf(language, '')).lookUp(written.trim());
  const own = rowOf(words, term, form);
  if (own < 0) throw new InputError(`The embedding has no vector for "${written}".`);
  const vector = rowAt(vectors, own);
  return words
    .toArray()
    .map((word, row) => ({
      word,
      similarity: dotRow(vector, vectors, row),
    }))
    .filter((_, row) => row !== own)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, count);
}
