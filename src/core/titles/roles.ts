import { wordFact } from '../language/facts';
import { withoutElision } from '../language/languages';
import type { Text } from '../language/text';
import { memoize } from '../memoize';
import { wordSet } from '../word-set';
import { Case, isCased, type Cases } from './cases';
import { englishRoles } from './english-roles';
import { grammarOf, type Grammar } from './grammar';
import type { Joints } from './joints';
import { peopleIn } from './people';
import { Role, type Roles } from './role';
import { countUses, type Uses } from './uses';

const listOf = memoize((grammar: Grammar): ReadonlyMap<string, Role> => {
  const listed = new Map<string, Role>();
  for (const form of wordSet(grammar.fillers)) listed.set(form, Role.None);
  for (const form of wordSet(grammar.subjects)) listed.set(form, Role.Subject);
  for (const form of wordSet(grammar.determiners)) listed.set(form, Role.Determiner);
  for (const form of wordSet(grammar.linkers)) listed.set(form, Role.Linker);
  for (const form of wordSet(grammar.riders)) listed.set(form, Role.Rider);
  return listed;
});

/** A content word that the grammar does not list starts as a noun. */
const listedRolesOf = wordFact(({ form, term }, listed: ReadonlyMap<string, Role>): Role => {
  if (term === undefined) return listed.get(form) ?? (form < ':' ? Role.Number : Role.None);
  return listed.get(form) ?? (term !== form && listed.has(term) ? Role.None : Role.Noun);
});

/** Gives the role of each content word, in a language that has no table of categories. */
function untaggedRoles({ tokens, language }: Text, cases: Cases, uses: Uses): (word: number) => Role {
  const grammar = grammarOf(language);
  const capitalsMarkNouns = language === 'de' && isCased(cases);
  return (i) => {
    const { form } = tokens.words[i];
    if (cases[i] !== Case.Lower && uses.inside[i] > 0) return Role.Noun;
    if (cases[i] !== Case.Lower && capitalsMarkNouns) return Role.Doubtful;
    // German nouns have capitals, and only this ending of an adjective reads well without its article.
    if (capitalsMarkNouns) return form.endsWith('e') ? Role.Adjective : Role.Verb;
    if (uses.inPhrase[i] > uses.asVerb[i]) return Role.Noun;
    if (uses.asVerb[i] > 0 || grammar.verbEnding?.test(form)) return Role.Verb;
    const hasArticle = withoutElision(form, language) !== form;
    return grammar.nounFirst && !hasArticle && uses.linked[i] === 0 ? Role.Doubtful : Role.Noun;
  };
}

/** Each word's role in this text. */
export function rolesOf(text: Text, joints: Joints, cases: Cases): Roles {
  const { tokens, language } = text;
  const grammar = grammarOf(language);
  const roles: Roles = new Uint8Array(listedRolesOf(tokens, listOf(grammar)));
  for (const word of peopleIn(text, joints, cases)) roles[word] = Role.Person;
  const uses = countUses(text, joints, roles);
  const roleOf = language === 'en' ? englishRoles(tokens, uses) : untaggedRoles(text, cases, uses);
  for (let i = 0; i < roles.length; i++) if (roles[i] === Role.Noun) roles[i] = roleOf(i);
  return roles;
}
