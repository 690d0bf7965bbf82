import { Numbering } from './language/numbering';

const usualLineLength = 8;
const mostExpected = 100_000;

/** Words in order. They stay in one string, since tens of thousands of short ones are slow to load and collect. */
export class WordList {
  readonly length: number;
  private readonly places: Numbering;

  /** `lines` has a word on each line, and so at least one. */
  constructor(readonly lines: string) {
    this.places = new Numbering(Math.min(1 + lines.length / usualLineLength, mostExpected));
    let count = 0;
    for (let start = 0, end; start <= lines.length; start = end + 1) {
      end = lines.indexOf('\n', start);
      if (end < 0) end = lines.length;
      this.places.numberOf(lines, start, end, count++);
    }
    this.length = count;
  }

  static of(words: readonly string[]): WordList {
    return new WordList(words.join('\n'));
  }

  get hasRepeats(): boolean {
    return this.places.size < this.length;
  }

  /** -1 for a word that is not listed. */
  indexOf(word: string): number {
    return this.places.numberOf(word, 0, word.length, -1);
  }

  toArray(): string[] {
    return this.lines.split('\n');
  }
}
