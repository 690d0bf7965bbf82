import type { HybridIndex } from '../cohesion/hybrid-index';
import { termCounts } from '../cohesion/terms';
import type { Content, Text, Unit } from '../language/text';
import { meanAndDeviation } from '../vectors';
import { constant, logSize, measured, type Column, type Measure } from './columns';
import { speakerEvidence } from './speakers';
import { timeJumps } from './years';

/** Beyond this many words, neither a text's length nor the distance to its ends says any more. */
const longestText = 30_000;
const farFromEnd = 1500;
const closingMarks = '.!?:。！？';

/** The last mark of a unit, among any closing quotes and brackets. */
function closingMark({ prose, tokens }: Text, unit: Unit): string {
  const from = unit.endToken > 0 ? tokens.end[unit.endToken - 1] : 0;
  for (let offset = from; offset < Math.min(from + 4, unit.proseEnd); offset++)
    if (closingMarks.includes(prose[offset])) return prose[offset];
  return '';
}

function closingEvidence(text: Text): Column[] {
  const columns = Array.from({ length: 3 }, () => constant(text.units.length, 0));
  const [asks, leadsIn, isOpen] = columns;
  for (let gap = 0; gap < asks.length; gap++) {
    const mark = closingMark(text, text.units[gap]);
    asks[gap] = +(mark === '?' || mark === '？');
    leadsIn[gap] = +(mark === ':');
    isOpen[gap] = +(mark === '');
  }
  return columns;
}

/** For each unit, the words in its block. */
function blockLengths(units: readonly Unit[]): Column {
  const lengths = new Float32Array(units.length);
  for (let first = 0, next = 1; first < units.length; next++) {
    if (next < units.length && !units[next].opensBlock) continue;
    lengths.fill(units[next - 1].endToken - units[first].firstToken, first, next);
    first = next;
  }
  return lengths;
}

interface Layout {
  readonly units: readonly Unit[];
  readonly words: number;
  readonly blocks: Column;
  /** The share of the gaps that lie between blocks. */
  readonly blockShare: number;
}

const opensBlock: Measure<readonly Unit[]> = (units, gap) => +units[gap].opensBlock;

const placeMeasures: Measure<Layout>[] = [
  ({ units, blockShare }, gap) => (units[gap].opensBlock ? Math.min(3, -Math.log(blockShare + 0.01)) : 0),
  ({ units, blockShare }, gap) => (units[gap].opensBlock ? 0 : Math.min(2, 10 * blockShare)),
  ({ blocks }, gap) => logSize(Math.min(blocks[gap], 400), 60),
  ({ units }, gap) => logSize(units[gap].endToken - units[gap].firstToken, 18),
  ({ units }, gap) => logSize(Math.min(units[gap].firstToken, farFromEnd), 500) / 2,
  ({ units, words }, gap) => logSize(Math.min(words - units[gap].firstToken, farFromEnd), 500) / 2,
];

interface Openings {
  readonly units: readonly Unit[];
  readonly content: Content;
  readonly counts: Int32Array;
  readonly highest: number;
}

/** How a unit opens, in ways that hold in any language: new sections name their subject early. */
const openingMeasures: Measure<Openings>[] = [
  ({ units, content: { unitStart, token } }, unit) => {
    const isEmpty = unitStart[unit] === unitStart[unit + 1];
    return isEmpty ? 2 : Math.min(2, (token[unitStart[unit]] - units[unit].firstToken) / 3);
  },
  ({ content: { unitStart, term }, counts, highest }, unit) => {
    let most = 0;
    for (let i = unitStart[unit]; i < Math.min(unitStart[unit] + 3, unitStart[unit + 1]); i++)
      most = Math.max(most, counts[term[i]]);
    return (2 * most) / highest;
  },
  ({ content: { unitStart } }, unit) => logSize(unitStart[unit + 1] - unitStart[unit], 10),
];

const larger = (a: number, b: number): number => Math.max(a, b);

export function layoutEvidence(text: Text, { dimensions }: HybridIndex): Column[] {
  const { units, tokens, content } = text;
  const { length } = units;
  const [opens] = measured(length, units, [opensBlock]);
  const blockShare = meanAndDeviation(opens, 1).mean;
  const layout = { units, words: tokens.count, blocks: blockLengths(units), blockShare };
  const closings = closingEvidence(text);
  const counts = termCounts(content);
  return [
    opens,
    ...measured(length, layout, placeMeasures),
    ...closings,
    constant(length, 2 * blockShare),
    constant(length, logSize(Math.min(tokens.count, longestText), 3000)),
    constant(length, logSize(tokens.count / length, 18)),
    constant(length, (10 * content.term.length) / (tokens.count + 1) - 4.5),
    constant(length, +(dimensions > 0)),
    ...speakerEvidence(units, closings[0]),
    ...measured(length, { units, content, counts, highest: counts.reduce(larger, 1) }, openingMeasures),
    ...timeJumps(text),
  ];
}
