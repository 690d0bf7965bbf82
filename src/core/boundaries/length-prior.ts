import { sumOf, sureness } from '../vectors';

/** People cut a text of 4,000 words into about eight sections, and make longer sections in longer texts. */
const usualCount = 8;
const usualLength = 4000;
const growth = 0.45;
/** From this many words on, sections grow no longer. */
const longestText = 30_000;
/** How far the odds follow the ratio of the usual count to the expected one, when no gap is sure. */
const pull = 2.2;

/**
 * Shifts the odds of every gap towards the usual count for a text's length. How finely someone wants a text cut
 * cannot be read from it. The shift moves doubtful gaps, hardly sure ones, and never talks one topic into two.
 */
export function towardsUsualCount(probability: Float32Array, words: number): Float32Array {
  const expected = sumOf(probability);
  const span = Math.min(words, longestText) || 1;
  const usual = (words / span) * usualCount * (span / usualLength) ** growth;
  const ratio = (usual / (expected + 1)) ** (pull * (1 - sureness(probability)) ** 2);
  const factor = Math.min(ratio, Math.max(1, expected));
  return probability.map((p) => (p === 0 ? 0 : (factor * p) / (factor * p + 1 - p)));
}
