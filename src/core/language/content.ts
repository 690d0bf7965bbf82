import { wordFact } from './facts';
import { renumber } from './renumber';
import type { Content, Tokens, Unit } from './text';

/** A function word has 0. */
const termNumbers = wordFact(({ term }, lexicon) =>
  term === undefined ? 0 : 1 + lexicon.terms.numberOf(term),
);

/** Numbers the terms in the order of the words, which is that of first use. */
function termsOf(tokens: Tokens): Pick<Content, 'terms' | 'termOfWord' | 'firstWord'> {
  const { words, lexicon } = tokens;
  // A leading 0 keeps its number, and leaves the terms those from 1 on.
  const numbers = new Int32Array(words.length + 1);
  numbers.set(termNumbers(tokens), 1);
  const firstWord = new Int32Array(renumber(numbers, lexicon.terms.size + 1).length - 1);
  const termOfWord = numbers.subarray(1);
  const terms: string[] = [];
  for (let word = 0; word < words.length; word++) {
    termOfWord[word]--;
    if (termOfWord[word] < terms.length) continue;
    firstWord[terms.length] = word;
    terms.push(words[word].term!);
  }
  return { terms, termOfWord, firstWord };
}

/** Lists the content words unit by unit. */
export function indexContent(tokens: Tokens, units: readonly Unit[]): Content {
  const { terms, termOfWord, firstWord } = termsOf(tokens);
  const term = new Int32Array(tokens.count);
  const token = new Int32Array(tokens.count);
  const unitStart = new Int32Array(units.length + 1);
  let count = 0;
  for (let unit = 0; unit < units.length; unit++) {
    const { firstToken, endToken } = units[unit];
    for (let i = firstToken; i < endToken; i++) {
      const own = termOfWord[tokens.word[i]];
      term[count] = own;
      token[count] = i;
      count += +(own >= 0);
    }
    unitStart[unit + 1] = count;
  }
  return {
    terms,
    termOfWord,
    firstWord,
    term: term.subarray(0, count),
    token: token.subarray(0, count),
    unitStart,
  };
}
