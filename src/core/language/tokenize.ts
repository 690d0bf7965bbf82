import { lexiconOf, type Lexicon } from './lexicon';
import { renumber } from './renumber';
import type { Language, Tokens, WrittenWord } from './text';
import { findWords } from './words';

/** The tokens at these offsets. Their lexicon entries are replaced by the text's own numbers for its words. */
export function tokensOf(start: Int32Array, end: Int32Array, entry: Int32Array, lexicon: Lexicon): Tokens {
  const entries = renumber(entry, lexicon.words.length);
  const words: WrittenWord[] = [];
  for (let i = 0; i < entries.length; i++) words.push(lexicon.words[entries[i]]);
  return { count: entry.length, start, end, word: entry, words, entries, lexicon };
}

export function tokenize(prose: string, language: Language): Tokens {
  const lexicon = lexiconOf(language);
  const { start, end } = findWords(prose);
  const entry = new Int32Array(start.length);
  for (let i = 0; i < entry.length; i++) entry[i] = lexicon.entryAt(prose, start[i], end[i]);
  return tokensOf(start, end, entry, lexicon);
}
