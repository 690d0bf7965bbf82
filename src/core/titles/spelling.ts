import { withoutElision } from '../language/languages';
import type { Text } from '../language/text';
import { Case, countCases, isCased, type Cases } from './cases';
import { Joint, type Joints } from './joints';
import type { TitleWord, TitleWords } from './title-words';

export function withCapital(phrase: string, language: string): string {
  const isMixedCase = /^\p{Ll}+\p{Lu}/u.test(phrase);
  if (isMixedCase) return phrase;
  return (language === 'tr' ? phrase[0].toLocaleUpperCase('tr') : phrase[0].toUpperCase()) + phrase.slice(1);
}

/** Gives a function that spells the tokens from `first` to `last` as they would be in mid-sentence. */
export function speller(
  text: Text,
  joints: Joints,
  cases: Cases,
  titleWords: TitleWords,
): (first: number, last: number) => string {
  const { prose, language } = text;
  const { start, end, word, words } = text.tokens;
  const { termOfWord, terms } = text.content;
  const { lower, capital, upper } = countCases(text, joints, cases);
  const hasCapitals = isCased(cases);
  const listed = (term: number): TitleWord | undefined => titleWords.get(terms[term]);

  /** Acronyms seldom come three in a row, or next to a function word in capitals. */
  const isShouted = (token: number): boolean => {
    let run = 0;
    for (const step of [-1, 1]) {
      for (let i = token + step; run < 2 && cases[word[i]] === Case.Upper; i += step) {
        run += termOfWord[word[i]] < 0 ? 2 : joints[Math.max(i, i - step)] === Joint.Break ? 0.5 : 1;
      }
    }
    return run >= 2;
  };

  const isName = (term: number): boolean =>
    capital[term] > lower[term] || (listed(term)?.isName === true && (lower[term] === 0 || !hasCapitals));

  const spell = (token: number, inName: boolean): string => {
    const written = prose.slice(start[token], end[token]);
    const term = termOfWord[word[token]];
    const writtenCase = cases[word[token]];
    if (term < 0) return writtenCase === Case.Upper && isShouted(token) ? written.toLowerCase() : written;
    if (writtenCase === Case.Mixed || (writtenCase === Case.Lower && hasCapitals)) return written;
    if (writtenCase === Case.Capital) {
      const isOrdinary =
        lower[term] > 0 ||
        listed(term) ||
        (words[word[token]].category !== 'noun' && words[word[token]].category !== 'name');
      return isOrdinary && !inName && !isName(term) && language !== 'de' ? written.toLowerCase() : written;
    }
    if (writtenCase === Case.Upper && !isShouted(token)) {
      const isAcronym = upper[term] > lower[term] + capital[term] && (written.length < 5 || !listed(term));
      if (isAcronym) return written;
    }
    return isName(term) ? withCapital(written.toLowerCase(), language) : written.toLowerCase();
  };

  return (first, last) => {
    const inName = last > first && cases[word[last]] === Case.Capital;
    let phrase = withoutElision(spell(first, inName), language);
    for (let token = first + 1; token <= last; token++) {
      const joint = joints[token] === Joint.Hyphen ? '-' : start[token] > end[token - 1] ? ' ' : '';
      phrase += joint + spell(token, inName);
    }
    return language === 'en' ? phrase.replace(/['’]s$/i, '') : phrase;
  };
}
