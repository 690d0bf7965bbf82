import { wordFact } from '../language/facts';
import { categories, type Text, type WrittenWord } from '../language/text';
import type { WordPicks } from '../network/network';
import type { Picks } from '../network/picks';
import type { WordList } from '../word-list';

/** A word outside the vocabulary stands for its category and case, in rows ahead of the vocabulary's. */
export const classRows = 2 * categories.length;
/** Only the commonest words can be cues. */
const cueWords = classRows + 600;
/** A unit's first three words have a table each, the next three share one, and its last word has one. */
const openingLength = 6;
const lastPlace = 4;
const pairBits = 13;
const firstPairRow = (lastPlace + 1) * cueWords;
export const cueRows = firstPairRow + 2 ** pairBits;

/** The words of a text as rows of the model's table, with what is needed to tell cues. */
export interface WordRows {
  readonly rows: Uint16Array;
  /** Below `classRows`, or the same as in `rows`. */
  readonly cues: Uint16Array;
  /** Unit `i` has the words from `unitStart[i]` up to `unitStart[i + 1]`. */
  readonly unitStart: Int32Array;
}

/** The spelling by which the vocabulary knows a word. All years are one word, and so are all other numbers. */
export function vocabularyForm(form: string): string {
  return form.charCodeAt(0) > 0x39 ? form : /^\d{4}$/.test(form) ? '0000' : '0';
}

function classOf({ written, category }: WrittenWord): number {
  const initial = written.charCodeAt(0);
  return 2 * categories.indexOf(category) + +(initial >= 0x41 && initial <= 0x5a);
}

const classesOf = wordFact(classOf);
const rowsOfWords = wordFact((word, vocabulary: WordList) => {
  const rank = vocabulary.indexOf(vocabularyForm(word.form));
  return rank < 0 ? classOf(word) : classRows + rank;
});

function byToken(byWord: Float32Array, word: Int32Array): Uint16Array {
  const values = new Uint16Array(word.length);
  for (let token = 0; token < word.length; token++) values[token] = byWord[word[token]];
  return values;
}

export function wordRows({ tokens, units }: Text, vocabulary: WordList): WordRows {
  const rows = rowsOfWords(tokens, vocabulary);
  const cues = classesOf(tokens);
  for (let word = 0; word < rows.length; word++) if (rows[word] < cueWords) cues[word] = rows[word];
  const unitStart = new Int32Array(units.length + 1);
  units.forEach((unit, i) => (unitStart[i + 1] = unit.endToken));
  return { rows: byToken(rows, tokens.word), cues: byToken(cues, tokens.word), unitStart };
}

/** Every word of each unit, for what it is about and how it is told. */
function bagOfWords({ rows, unitStart }: WordRows): Picks {
  const weights = new Float32Array(rows.length);
  for (let unit = 0; unit + 1 < unitStart.length; unit++) {
    const [first, end] = [unitStart[unit], unitStart[unit + 1]];
    weights.fill(1 / Math.sqrt(end - first + 4), first, end);
  }
  return { starts: unitStart, rows: new Int32Array(rows), weights };
}

/** The words and pairs of words with which each unit opens, and the word with which it ends. */
function cuesOf({ cues, unitStart }: WordRows): Picks {
  const starts = new Int32Array(unitStart.length);
  const rows = new Int32Array(2 * openingLength * unitStart.length);
  let count = 0;
  for (let unit = 0; unit + 1 < unitStart.length; unit++) {
    const first = unitStart[unit];
    const end = unitStart[unit + 1];
    for (let place = 0; place < openingLength && first + place < end; place++) {
      const cue = cues[first + place];
      rows[count++] = Math.min(place, lastPlace - 1) * cueWords + cue;
      if (place === 0) continue;
      const pair = (+(place === 1) * cueWords + cues[first + place - 1]) * cueWords + cue;
      rows[count++] = firstPairRow + (Math.imul(pair, 0x9e3779b1) >>> (32 - pairBits));
    }
    if (end > first) rows[count++] = lastPlace * cueWords + cues[end - 1];
    starts[unit + 1] = count;
  }
  return { starts, rows, weights: new Float32Array(count).fill(0.5) };
}

export function wordPicks(rows: WordRows): WordPicks {
  return { words: bagOfWords(rows), cues: cuesOf(rows) };
}
