import { memoize } from '../memoize';
import type { Lexicon } from './lexicon';
import type { Tokens, WrittenWord } from './text';

type FactOf<Source> = (word: WrittenWord, source: Source) => number;

/**
 * Gives a function that lists a number for each of a text's distinct words. It may depend on nothing but
 * the word and a source, such as an embedding, so the next text and the next edit need not look it up again.
 */
export function wordFact<Source extends object = Lexicon>(
  factOf: FactOf<Source>,
): (tokens: Tokens, source?: Source) => Float32Array {
  const shelves = memoize<Lexicon, (source: Source) => { known: Float32Array }>(() =>
    memoize(() => ({ known: new Float32Array() })),
  );
  return (tokens, source = tokens.lexicon as Source) => {
    const shelf = shelves(tokens.lexicon)(source);
    shelf.known = withRoom(shelf.known, tokens.lexicon.words.length);
    return gather(shelf.known, tokens, factOf, source);
  };
}

/** A fact that is not known yet is NaN. */
function withRoom(known: Float32Array, length: number): Float32Array {
  if (known.length >= length) return known;
  const longer = new Float32Array(2 * length).fill(NaN);
  longer.set(known);
  return longer;
}

function gather<Source>(
  known: Float32Array,
  { words, entries }: Tokens,
  factOf: FactOf<Source>,
  source: Source,
): Float32Array {
  const facts = new Float32Array(entries.length);
  for (let i = 0; i < entries.length; i++) {
    const entry = entries[i];
    if (Number.isNaN(known[entry])) known[entry] = factOf(words[i], source);
    facts[i] = known[entry];
  }
  return facts;
}
