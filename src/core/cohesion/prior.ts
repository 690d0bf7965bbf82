import type { Text } from '../language/text';
import { meanAndDeviation } from '../vectors';

/** Log odds of a boundary for each standard deviation by which the links' similarity is below its mean. */
const weaknessWeight = 0.75;
/** People make longer sections in longer texts, so the log odds fall with the log of the length. */
const lengthWeight = 1.5;
const insideParagraph = -3;
const baseLogOdds = 2.5;

/** For each gap, the log odds of a boundary by its lexical links and its place alone. */
export function linkPrior({ units, content }: Text, wll: Float32Array): Float32Array {
  const { mean, deviation } = meanAndDeviation(wll, 1);
  const typical = baseLogOdds - lengthWeight * Math.log(1 + content.term.length / 10);
  const odds = new Float32Array(wll.length);
  for (let gap = 0; gap < odds.length; gap++) {
    const weakness = (mean - wll[gap]) / (deviation || 1);
    odds[gap] = typical + weaknessWeight * weakness + (units[gap].opensBlock ? 0 : insideParagraph);
  }
  return odds;
}
