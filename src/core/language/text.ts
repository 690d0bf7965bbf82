import type { Heading } from '../read/block';
import type { Lexicon } from './lexicon';

/** A function word has none. The bundled models number them in this order. */
export const categories = [undefined, 'noun', 'name', 'verb', 'adjective'] as const;

export type Category = NonNullable<(typeof categories)[number]>;

export interface Word {
  /** As written, in lower case. */
  readonly form: string;
  /** The lemma or stem. Only content words have one. */
  readonly term?: string;
  /** Without a tagger, every content word counts as a noun. */
  readonly category?: Category;
}

/** Every word has one shape, which keeps the loops over them fast. */
export function wordOf(form: string, term?: string, category?: Category): Word {
  return { form, term, category };
}

/** A word in one of its spellings. */
export interface WrittenWord extends Word {
  readonly written: string;
}

export interface Language {
  /** ISO 639-1. */
  readonly code: string;
  /** Analyses a lower-case word, out of context. */
  analyze(form: string): Word;
}

/** Every word of a text, in order. Offsets are into the prose. */
export interface Tokens {
  readonly count: number;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** An index into `words`. */
  readonly word: Int32Array;
  /** The distinct words, and their entries in the lexicon. */
  readonly words: readonly WrittenWord[];
  readonly entries: Int32Array;
  readonly lexicon: Lexicon;
}

/** A sentence or, where there is no punctuation, a block of words. Gap `i` lies just before unit `i`. */
export interface Unit {
  /** The source offset at which a section that opens with this unit starts. It rises from unit to unit. */
  readonly start: number;
  readonly proseStart: number;
  readonly proseEnd: number;
  readonly firstToken: number;
  readonly endToken: number;
  readonly opensBlock: boolean;
  /** The file cannot be cut before this unit. */
  readonly attached: boolean;
  /** The heading just above. Its words are not part of the unit. One with no prose below gets an empty unit. */
  readonly heading: (Heading & { readonly title: string }) | undefined;
  readonly speaker: string | undefined;
  readonly time: number | undefined;
}

/** The content words of a text, in order. */
export interface Content {
  /** The distinct terms. */
  readonly terms: readonly string[];
  /** For each word, an index into `terms`, or -1. */
  readonly termOfWord: Int32Array;
  /** For each term, the word in which it first occurs. */
  readonly firstWord: Int32Array;
  /** For each content word, an index into `terms`. */
  readonly term: Int32Array;
  /** For each content word, its token. */
  readonly token: Int32Array;
  /** Unit `i` holds the content words from `unitStart[i]` up to `unitStart[i + 1]`. */
  readonly unitStart: Int32Array;
}

/** A document after reading and linguistic analysis. */
export interface Text {
  readonly language: string;
  /** The document without its markup and headings, with a line feed after each block. */
  readonly prose: string;
  readonly tokens: Tokens;
  readonly units: readonly Unit[];
  readonly content: Content;
  /** When the last timed word ends, in seconds. */
  readonly endTime: number | undefined;
}
