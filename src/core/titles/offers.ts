import { phraseFinder, type Phrase } from './phrases';
import { Salience } from './salience';
import type { Vocabulary } from './vocabulary';

export interface Candidate {
  readonly text: string;
  readonly terms: readonly number[];
  readonly score: number;
}

/** What a range of units offers for its label, whatever its neighbours are. */
export interface Offer {
  readonly keywords: readonly string[];
  /** The best phrases, no two of which share a term. */
  readonly candidates: readonly Candidate[];
}

const anchorCount = 6;
const keywordCount = 5;
const candidateCount = 3;

/** Whether two terms are one, or as close as "weight" and "weighted". */
function areRelated(a: string, b: string): boolean {
  return a === b || (a.length > 3 && b.startsWith(a)) || (b.length > 3 && a.startsWith(b));
}

/** Gives a function that finds the offer of the units from `from` up to `to`, once for each range. */
export function offerFinder(vocabulary: Vocabulary): (from: number, to: number) => Offer {
  const { text, spell } = vocabulary;
  const { units, tokens, content } = text;
  const { termOfWord } = content;
  const salience = new Salience(vocabulary);
  const findPhrases = phraseFinder(vocabulary, salience);
  const offers = new Map<number, Offer>();

  const candidatesAmong = (phrases: readonly Phrase[]): Candidate[] => {
    const candidates: Candidate[] = [];
    const used: string[] = [];
    for (const { first, last, score } of phrases) {
      const terms: number[] = [];
      for (let token = first; token <= last; token++) {
        if (termOfWord[tokens.word[token]] >= 0) terms.push(termOfWord[tokens.word[token]]);
      }
      if (terms.some((term) => used.some((other) => areRelated(content.terms[term], other)))) continue;
      if (candidates.push({ text: spell(first, last), terms, score }) === candidateCount) break;
      for (const term of terms) used.push(content.terms[term]);
    }
    return candidates;
  };

  const keywordOf = (term: number, phrases: readonly Phrase[]): string => {
    const alone = phrases.find(
      ({ first, last }) => first === last && termOfWord[tokens.word[first]] === term,
    );
    const token = alone?.first ?? content.token[salience.first[term]];
    return spell(token, token);
  };

  return (from, to) => {
    const key = from * (units.length + 1) + to;
    let offer = offers.get(key);
    if (offer) return offer;
    salience.read(from, to);
    const anchors = salience.best(anchorCount);
    const phrases = findPhrases(anchors, from, to);
    const keywords = anchors.slice(0, keywordCount).map((term) => keywordOf(term, phrases));
    offers.set(key, (offer = { keywords, candidates: candidatesAmong(phrases) }));
    return offer;
  };
}
