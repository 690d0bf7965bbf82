import { Numbering } from './numbering';
import { wordOf, type Language, type Word, type WrittenWord } from './text';

const capacity = 200_000;
const remembered = new Map<string, Lexicon>();
const onlyLetters = /^[A-Za-z]{2,}$/;

/**
 * A slice keeps its whole document alive, and takes two bytes for a character if any character in the document
 * does, which slows every look-up. This copy of a short one does neither.
 */
export function detached(text: string, start = 0, end = text.length): string {
  const codes = new Array<number>(end - start);
  for (let i = start; i < end; i++) codes[i - start] = text.charCodeAt(i);
  return String.fromCharCode(...codes);
}

/** One spelling for all the ways to type a word. */
export function formOf(written: string): string {
  return written.normalize('NFKC').toLowerCase().replaceAll('’', "'").replaceAll('\u00ad', '');
}

/** Numbers, single letters and long identifiers with digits in them say nothing about the topic. */
function isNoise(form: string): boolean {
  if (form.length === 1) return !/\p{Script=Han}|\p{Script=Hangul}/u.test(form);
  return /^[\p{N}_]*$|^\p{N}/u.test(form) || (form.length > 12 && /\d/.test(form));
}

/** The words that have been met in a language. It is asked about each spelling once, whatever the text. */
export class Lexicon {
  /** By entry. */
  readonly words: WrittenWord[] = [];
  readonly terms = new Numbering();
  private readonly spellings = new Numbering();

  constructor(private readonly language: Language) {}

  /** The entry of the word that is written from `start` up to `end`, read out of context. */
  entryAt(text: string, start: number, end: number): number {
    const entry = this.spellings.numberOf(text, start, end, this.words.length);
    if (entry < this.words.length) return entry;
    const written = detached(text, start, end);
    return this.add(written, this.analyze(written));
  }

  lookUp(written: string): Word {
    return this.words[this.entryAt(written, 0, written.length)];
  }

  /** Makes an entry for one reading of a spelling. */
  add(written: string, { form, term, category }: Word): number {
    return this.words.push({ written, form, term, category }) - 1;
  }

  private analyze(written: string): Word {
    if (onlyLetters.test(written)) return this.language.analyze(written.toLowerCase());
    const form = formOf(written);
    return isNoise(form) ? wordOf(form) : this.language.analyze(form);
  }
}

export function lexiconOf(language: Language): Lexicon {
  let lexicon = remembered.get(language.code);
  if (!lexicon || lexicon.words.length > capacity)
    remembered.set(language.code, (lexicon = new Lexicon(language)));
  return lexicon;
}
