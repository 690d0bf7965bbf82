import { memoize } from '../memoize';
import { indexContent } from './content';
import { withoutPossessive } from './english';
import { wordFact } from './facts';
import type { Lexicon } from './lexicon';
import { categories, type Text, type Tokens, type Unit } from './text';
import { tokensOf } from './tokenize';
import type { Tagged } from './wink';

/** The tagger's time is quadratic in the length of a run without white space. */
const longRun = /(?<!\S)\S{61,}/g;

/** Only content words are replaced, and only where the tagger saw the whole word. */
const taggedLengthsOf = wordFact(({ form, term }) =>
  term === undefined ? -1 : withoutPossessive(form).length,
);

/** For each lexicon entry and category, the entry that it has turned out to be, or -1. */
const readingsIn = memoize<Lexicon, number[]>(() => []);

/** The lexicon entries of each sentence of the last text, since an edit or another method leaves most as they were. */
const lastTagged = new WeakMap<Lexicon, ReadonlyMap<string, Int32Array>>();

/** Gives a function that puts the tagger's verdicts in place of the lexicon entries of a unit's words. */
function retagger(
  tokens: Tokens,
  tag: (sentence: string) => Tagged,
): (unit: Unit, written: string, entries: Int32Array) => void {
  const { lexicon, words } = tokens;
  const readings = readingsIn(lexicon);
  while (readings.length < lexicon.words.length * categories.length) readings.push(-1);
  const taggedLengths = taggedLengthsOf(tokens);

  const entryOf = (word: number, tagged: Tagged, i: number): number => {
    const key = tokens.entries[word] * categories.length + categories.indexOf(tagged.categoryAt(i));
    if (readings[key] < 0)
      readings[key] = lexicon.add(words[word].written, tagged.wordAt(i, words[word].form));
    return readings[key];
  };

  return ({ proseStart, firstToken, endToken }, written, entries) => {
    const sentence = written.replace(longRun, (run) => ' '.repeat(run.length));
    const tagged = tag(sentence);
    for (let i = 0, cursor = 0, token = firstToken; i < tagged.values.length; i++) {
      const value = tagged.values[i];
      // The tagger gives no offsets.
      const found = sentence.indexOf(value, cursor);
      if (found < 0) continue;
      cursor = found + value.length;
      while (token < endToken && tokens.start[token] < proseStart + found) token++;
      if (token === endToken || tokens.start[token] !== proseStart + found) continue;
      const word = tokens.word[token];
      if (value.length === taggedLengths[word]) entries[token - firstToken] = entryOf(word, tagged, i);
    }
  };
}

/** Replaces each English word's lemma and category, found out of context, by those that it has in its sentence. */
export async function tagInContext(text: Text): Promise<Text> {
  if (text.language !== 'en') return text;
  // Only the published methods need the tagger, which is slow to load.
  const { tagEnglish } = await import('./wink');
  const { prose, tokens, units } = text;
  const retag = retagger(tokens, tagEnglish);
  const allEntries = tokens.word.map((word) => tokens.entries[word]);
  const earlier = lastTagged.get(tokens.lexicon);
  const sentences = new Map<string, Int32Array>();
  for (const unit of units) {
    const sentence = prose.slice(unit.proseStart, unit.proseEnd);
    const entries = allEntries.subarray(unit.firstToken, unit.endToken);
    const known = earlier?.get(sentence);
    if (known?.length === entries.length) entries.set(known);
    else retag(unit, sentence, entries);
    sentences.set(sentence, entries);
  }
  lastTagged.set(tokens.lexicon, sentences);
  const retagged = tokensOf(tokens.start, tokens.end, allEntries.slice(), tokens.lexicon);
  return { ...text, tokens: retagged, content: indexContent(retagged, units) };
}
