import { PhraseShape } from './phrase-shape';
import { Role } from './role';
import type { Salience } from './salience';
import type { Vocabulary } from './vocabulary';

export interface Phrase {
  /** The tokens of its most readable occurrence. */
  first: number;
  last: number;
  readability: number;
  /** Its occurrences, and their sum by how surely each is a whole phrase. */
  count: number;
  weight: number;
  score: number;
}

const mostTokens = 5;
/** Words that are side by side only once may be so by chance. */
const singlePair = 0.6;
const singleTriple = 0.48;
const costPerToken = 0.05;

/** Gives a function that finds the noun phrases around some terms in a range of units, best first. */
export function phraseFinder(
  vocabulary: Vocabulary,
  salience: Salience,
): (anchors: readonly number[], from: number, to: number) => Phrase[] {
  const { text, roles, uses, mentions } = vocabulary;
  const { word } = text.tokens;
  const { term: termAt, token: tokenAt, termOfWord, unitStart } = text.content;
  const shape = new PhraseShape(vocabulary);
  const isAnchor = new Uint8Array(text.content.terms.length);
  const found = new Map<number, Phrase>();

  const record = (first: number, last: number): void => {
    const fit = shape.fit(first, last);
    if (fit === 0) return;
    let key = 0;
    for (let token = first; token <= last; token++) {
      const term = termOfWord[word[token]];
      key = Math.imul(key ^ (key >>> 15) ^ (term < 0 ? ~word[token] : term + 1), 0x9e3779b1);
    }
    // The usual spelling reads best, and "Moons" better than "Moon".
    const readability =
      (uses[word[first]] + uses[word[last]]) * (roles[word[last]] === Role.Plural ? 2.5 : 1);
    // A small integer is a key that needs no allocation.
    const phrase = found.get((key >>= 2));
    if (!phrase) return void found.set(key, { first, last, readability, count: 1, weight: fit, score: 0 });
    phrase.count++;
    phrase.weight += fit;
    if (readability <= phrase.readability) return;
    phrase.first = first;
    phrase.last = last;
    phrase.readability = readability;
  };

  /** A phrase earns each of its terms' salience, as far as the term occurs in it. */
  const scoreOf = ({ first, last, count, weight }: Phrase): number => {
    let score = 0;
    let terms = 0;
    for (let token = first; token <= last; token++) {
      const term = termOfWord[word[token]];
      if (term < 0 || salience.mentions[term] === 0) continue;
      for (let earlier = first; earlier < token; earlier++) if (termOfWord[word[earlier]] === term) return 0;
      terms++;
      score += salience.scores[term] * Math.cbrt(Math.min(1, weight / salience.mentions[term]));
    }
    if (count === 1 && last > first) score *= terms > 2 ? singleTriple : singlePair;
    return score / (1 + costPerToken * (last - first));
  };

  return (anchors, from, to) => {
    found.clear();
    for (const term of anchors) isAnchor[term] = 1;
    let previous = -1;
    for (let i = unitStart[from]; i < unitStart[to]; i++) {
      if (!isAnchor[termAt[i]] || mentions[i] === 0) continue;
      const anchor = tokenAt[i];
      // A phrase with several anchors is counted at the first.
      for (let first = anchor; first > previous && anchor - first < mostTokens; first--) {
        for (let last = anchor; last - first < mostTokens; last++) {
          record(first, last);
          if (!shape.continues(last + 1)) break;
        }
        if (!shape.continues(first)) break;
      }
      previous = anchor;
    }
    for (const term of anchors) isAnchor[term] = 0;
    const phrases = [...found.values()];
    for (const phrase of phrases) phrase.score = scoreOf(phrase);
    return phrases.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  };
}
