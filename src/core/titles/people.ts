import { withoutPossessive } from '../language/english';
import { wordFact } from '../language/facts';
import type { Text, Tokens } from '../language/text';
import { forEachWord } from '../language/words';
import { memoize } from '../memoize';
import { Case, isCased, type Cases } from './cases';
import { grammarOf } from './grammar';
import { Joint, type Joints } from './joints';

/** Meeting software adds these to a name: "Ann (Sales)", "Ann | Sales", "Ann - Sales". */
const affiliation = /(\(|\||\s-\s).*/s;

/** Later on, "a conversation with Einstein" introduces no speaker. */
const introductionLength = 300;

const lastWordsOf = memoize((cues: readonly string[]) => cues.map((cue) => cue.replace(/.* /, '')));
const cueEndsOf = wordFact(({ form }, lastWords: readonly string[]) => +lastWords.includes(form));

function tokensAfter(isWanted: Float32Array, word: Int32Array, count: number): number[] {
  const found: number[] = [];
  for (let i = 1; i < count; i++) if (isWanted[word[i - 1]]) found.push(i);
  return found;
}

/** The names that follow a cue in the first `count` tokens. Without `cases`, any content word is one. */
function namesAfter(
  cues: readonly string[] | undefined,
  count: number,
  tokens: Tokens,
  joints: Joints,
  cases: Cases | undefined,
): string[] {
  if (!cues) return [];
  const { word, words } = tokens;
  const isName = (token: number): boolean =>
    cases ? cases[word[token]] === Case.Capital : words[word[token]].term !== undefined;
  const reversed = cues.map((cue) => cue.split(' ').reverse());
  const formAt = (token: number): string => (token < 0 ? '' : words[word[token]].form);
  const followsCue = (token: number): boolean =>
    reversed.some((forms) => forms.every((form, back) => formAt(token - 1 - back) === form));
  return tokensAfter(cueEndsOf(tokens, lastWordsOf(cues)), word, count)
    .filter((i) => joints[i] !== Joint.Opening && isName(i) && followsCue(i))
    .flatMap((i) => (joints[i + 1] === Joint.Space && isName(i + 1) ? [i, i + 1] : [i]))
    .map(formAt);
}

/** The words that name a speaker, or someone who is greeted or introduced. */
export function peopleIn({ tokens, units, language }: Text, joints: Joints, cases: Cases): number[] {
  const { count, words } = tokens;
  const { greetings, introductions } = grammarOf(language);
  const hasCapitals = isCased(cases);
  const names = new Set([
    ...namesAfter(greetings, count, tokens, joints, cases),
    ...namesAfter(
      introductions,
      Math.min(count, introductionLength),
      tokens,
      joints,
      hasCapitals ? cases : undefined,
    ),
  ]);
  // A speaker called Bill does not rule out "the bill".
  const lowerCaseNames = hasCapitals ? new Set<string>() : names;
  for (const speaker of new Set(units.map((unit) => unit.speaker))) {
    const label = speaker?.replace(affiliation, '') ?? '';
    forEachWord(label, (start, end) => {
      const name = label.slice(start, end).toLowerCase();
      names.add(name);
      if (label === label.toLowerCase()) lowerCaseNames.add(name);
    });
  }

  const people: number[] = [];
  if (names.size === 0) return people;
  words.forEach(({ form, term }, i) => {
    const barred = cases[i] === Case.Lower ? lowerCaseNames : names;
    if (term !== undefined && barred.has(withoutPossessive(form))) people.push(i);
  });
  return people;
}
