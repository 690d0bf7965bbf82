import type { Table } from '../table';
import type { WordList } from '../word-list';

/** Word vectors of unit length, most frequent word first. */
export interface Embedding {
  /** An ISO 639-1 code. Files in foreign formats do not state theirs, so it is detected from their words. */
  readonly language: string;
  /** The axes fall in importance, so the leading ones are an embedding of their own. */
  readonly isOrdered?: boolean;
  /** In lower case. */
  readonly words: WordList;
  /** A row for each word. */
  readonly vectors: Table;
  /** Each word's share of all the running words in its corpus. */
  readonly probabilities: Float32Array;
}

/** Looks a word up by its lemma and then as written. Gives -1 for an unknown word. */
export function rowOf(words: WordList, lemma: string, form: string): number {
  const row = words.indexOf(lemma);
  return row >= 0 || form === lemma ? row : words.indexOf(form);
}
