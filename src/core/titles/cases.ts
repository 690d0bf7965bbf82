import { wordFact } from '../language/facts';
import type { Text, Tokens, WrittenWord } from '../language/text';
import { Joint, type Joints } from './joints';

export const enum Case {
  Lower = 1,
  Capital,
  Upper,
  /** As in "iPhone" and "OpenAI". */
  Mixed,
}

export type Cases = Record<number, Case> & { readonly length: number };

function caseOf({ written, form }: WrittenWord): Case {
  if (written === form) return Case.Lower;
  const lower = written.toLowerCase();
  if (written === lower) return Case.Lower;
  if (written.slice(1) === lower.slice(1)) return Case.Capital;
  return written === written.toUpperCase() ? Case.Upper : Case.Mixed;
}

/** How each word is written. */
export const casesOf: (tokens: Tokens) => Cases = wordFact(caseOf);

/** Automatic captions can have no capitals, a few, or nothing else. */
export function isCased(cases: Cases): boolean {
  let capitals = 0;
  for (let i = 0; i < cases.length; i++) if (cases[i] === Case.Capital) capitals++;
  return capitals > 0.02 * cases.length;
}

/** By term: how often it is in lower case, has a capital in mid-sentence, or is all in capitals. */
export function countCases(
  { tokens, content }: Text,
  joints: Joints,
  cases: Cases,
): Record<'lower' | 'capital' | 'upper', Int32Array> {
  const { term, token, terms } = content;
  const [lower, capital, upper] = Array.from({ length: 3 }, () => new Int32Array(terms.length));
  for (let i = 0; i < term.length; i++) {
    const written = cases[tokens.word[token[i]]];
    if (written === Case.Lower) lower[term[i]]++;
    else if (written === Case.Upper) upper[term[i]]++;
    else if (joints[token[i]] !== Joint.Opening) capital[term[i]]++;
  }
  return { lower, capital, upper };
}
