import { wordFact } from '../language/facts';
import type { Text } from '../language/text';
import { casesOf, type Cases } from './cases';
import { Joint, jointsOf, type Joints } from './joints';
import { Role, type Roles } from './role';
import { rolesOf } from './roles';
import { speller } from './spelling';
import { titleWordsOf, type TitleWords } from './title-words';

/** What the whole text says about its words, for the titles of all its sections. */
export interface Vocabulary {
  readonly text: Text;
  /** By token. */
  readonly joints: Joints;
  /** By word. */
  readonly roles: Roles;
  readonly cases: Cases;
  /** By word: how often it is a content word. */
  readonly uses: Int32Array;
  /** By content word: how much it counts as a mention of its term. */
  readonly mentions: Float32Array;
  /** By term: what one mention is worth, which is less for a general word and for one that is everywhere. */
  readonly worth: Float32Array;
  readonly spell: (first: number, last: number) => string;
}

const mentionOfRole = new Float32Array(Role.Plural + 1).fill(1, Role.Noun);
mentionOfRole[Role.Verb] = 0.25;
mentionOfRole[Role.Adjective] = 0.75;
mentionOfRole[Role.Doubtful] = 0.75;

/** Counting two unseen mentions keeps a word that occurs once from passing for the mark of its section. */
const costOfSpread = (total: number): number => (total + 2) ** -0.4;
/** Mentions come in quarters, and most terms have few. */
const smallCosts = Float32Array.from({ length: 256 }, (_, quarters) => costOfSpread(quarters / 4));

/** A lone Chinese character is seldom a word. Two letters, or a word that ends in a digit, are often a variable. */
function unlistedAppeal(term: string): number {
  if (term.length === 1) return 0.3;
  return (term.length === 2 && term < '\u0100') || term.charCodeAt(term.length - 1) <= 0x39 ? 0.6 : 1;
}

const appealsOf = wordFact(({ term }, titleWords: TitleWords) =>
  term ? (titleWords.get(term)?.appeal ?? unlistedAppeal(term)) : 0,
);

function worthOf(totals: Float32Array, appeals: Float32Array, firstWord: Int32Array): Float32Array {
  const worth = new Float32Array(totals.length);
  for (let term = 0; term < worth.length; term++) {
    const total = totals[term];
    worth[term] = appeals[firstWord[term]] * (total < 64 ? smallCosts[total * 4] : costOfSpread(total));
  }
  return worth;
}

export function vocabularyOf(text: Text, titleWords = titleWordsOf(text.language)): Vocabulary {
  const { tokens, content } = text;
  const joints = jointsOf(text);
  const cases = casesOf(tokens);
  const roles = rolesOf(text, joints, cases);
  const uses = new Int32Array(tokens.words.length);
  const { term: termAt, token: tokenAt } = content;
  const mentions = new Float32Array(termAt.length);
  const totals = new Float32Array(content.terms.length);
  for (let i = 0; i < mentions.length; i++) {
    const word = tokens.word[tokenAt[i]];
    uses[word]++;
    if (joints[tokenAt[i]] !== Joint.Markup) mentions[i] = mentionOfRole[roles[word]];
    totals[termAt[i]] += mentions[i];
  }
  const worth = worthOf(totals, appealsOf(tokens, titleWords), content.firstWord);
  const spell = speller(text, joints, cases, titleWords);
  return { text, joints, roles, cases, uses, mentions, worth, spell };
}
