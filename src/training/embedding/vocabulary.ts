import { languageOf } from '../../core/language/languages';
import { detached, lexiconOf } from '../../core/language/lexicon';
import { forEachWord } from '../../core/language/words';
import type { TrainingOptions } from './options';
import type { Report } from './progress';
import { TextSample } from './sample';

export interface Vocabulary {
  readonly language: string;
  /** Most frequent first. */
  readonly terms: readonly string[];
  readonly counts: readonly number[];
  /** From a word as it is written to its index in `terms`. */
  readonly rowOfWritten: ReadonlyMap<string, number>;
  /** Stop words included. */
  readonly runningWords: number;
}

/** A spelling rarer than this many others adds next to nothing. */
const spellingsPerTerm = 6;
const fewestSpellings = 100_000;

/** Counts words as they are written, forgetting the rarest when it holds more than `capacity`. */
export class WordCounter {
  private readonly counts = new Map<string, { count: number }>();
  private runningWords = 0;
  private readonly sample = new TextSample();

  constructor(private readonly capacity = 2_000_000) {}

  add(prose: string): void {
    this.sample.add(prose);
    forEachWord(prose, (start, end) => {
      this.runningWords++;
      const written = prose.slice(start, end);
      const entry = this.counts.get(written);
      if (entry) entry.count++;
      else if (this.counts.set(detached(written), { count: 1 }).size > this.capacity) this.forgetRarest();
    });
  }

  vocabulary(options: TrainingOptions, report?: Report): Vocabulary {
    const { language: code, vocabularySize, minCount, nounsOnly } = options;
    const language = languageOf(code, this.sample.text);
    const lexicon = lexiconOf(language);
    const termOfWritten = new Map<string, string>();
    const termCounts = new Map<string, number>();
    const spellings = [...this.counts]
      .sort(([, a], [, b]) => b.count - a.count)
      .slice(0, Math.max(fewestSpellings, spellingsPerTerm * vocabularySize));
    for (const [rank, [written, { count }]] of spellings.entries()) {
      if (rank % 1000 === 0) report?.(rank / spellings.length);
      const { term, category } = lexicon.lookUp(written);
      if (!term || (nounsOnly && (category ?? 'noun') !== 'noun')) continue;
      termOfWritten.set(written, term);
      termCounts.set(term, (termCounts.get(term) ?? 0) + count);
    }

    const kept = [...termCounts]
      .filter(([, count]) => count >= minCount)
      .sort(([, a], [, b]) => b - a)
      .slice(0, vocabularySize);
    const rowOfTerm = new Map(kept.map(([term], row) => [term, row]));
    const rowOfWritten = new Map<string, number>();
    for (const [written, term] of termOfWritten) {
      const row = rowOfTerm.get(term);
      if (row !== undefined) rowOfWritten.set(written, row);
    }
    return {
      language: language.code,
      terms: kept.map(([term]) => term),
      counts: kept.map(([, count]) => count),
      rowOfWritten,
      runningWords: this.runningWords,
    };
  }

  private forgetRarest(): void {
    for (let floor = 1; this.counts.size > this.capacity / 2; floor *= 2) {
      for (const [written, { count }] of this.counts) if (count <= floor) this.counts.delete(written);
    }
  }
}
