import { wordFact } from '../language/facts';
import type { Text } from '../language/text';
import { Joint, type Joints } from './joints';
import { Role, type Roles } from './role';

/** How often each word occurs: at all, inside a clause, after a linker, as a verb, in and at the end of a noun phrase. */
export type Uses = Record<'all' | 'inside' | 'linked' | 'asVerb' | 'inPhrase' | 'asNoun', Int32Array>;

const adjectivesOf = wordFact(({ category }) => +(category === 'adjective'));

export function countUses({ tokens, language }: Text, joints: Joints, roles: Roles): Uses {
  const { count, word, words } = tokens;
  const [all, inside, linked, asVerb, inPhrase, asNoun] = Array.from(
    { length: 6 },
    () => new Int32Array(words.length),
  );
  const hasCategories = language === 'en';
  const isAdjective = adjectivesOf(tokens);
  let isInPhrase = false;
  for (let i = 0; i < count; i++) {
    const own = word[i];
    all[own]++;
    if (joints[i] < Joint.Space) isInPhrase = false;
    if (joints[i] !== Joint.Space) continue;
    inside[own]++;
    const before = roles[word[i - 1]];
    isInPhrase =
      before === Role.Determiner ||
      (isInPhrase && hasCategories && (joints[i - 1] === Joint.Hyphen || isAdjective[word[i - 1]] > 0));
    const after = joints[i + 1] < Joint.Space ? Role.None : roles[word[i + 1]];
    if (isInPhrase) {
      inPhrase[own]++;
      if (after < Role.Rider && joints[i + 1] !== Joint.Hyphen) asNoun[own]++;
    } else if (before === Role.Subject) asVerb[own]++;
    else if (before === Role.Linker) linked[own]++;
  }
  return { all, inside, linked, asVerb, inPhrase, asNoun };
}
