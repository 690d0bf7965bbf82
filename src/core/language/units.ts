import type { Block } from '../read/block';
import type { Prose } from './prose';
import { sentenceStart } from './sentences';
import type { Tokens, Unit } from './text';
import { wordBlockStarts } from './word-blocks';

/** A sentence longer than this has lost its punctuation. */
const longestSentence = 120;
/** So has a text with fewer stops than one in this many words. */
const mostWordsPerStop = 70;

interface Opening {
  readonly token: number;
  readonly offset: number;
}

function isPunctuated(prose: string, tokens: Tokens): boolean {
  const stops = /[.!?。！？؟।](?!\w)/g;
  let needed = Math.floor(tokens.count / mostWordsPerStop);
  while (needed > 0 && stops.test(prose)) needed--;
  return needed === 0;
}

/** Where the units start among the tokens of one block, the first of which opens at `first`. */
function openingsIn(
  prose: string,
  tokens: Tokens,
  first: Opening,
  end: number,
  language: string,
  longest: number,
): Opening[] {
  const openings = [first];
  for (let opened = first.token, token = opened + 1; token <= end; token++) {
    const offset = token < end ? sentenceStart(prose, tokens, opened, token, language) : 0;
    if (offset < 0) continue;
    if (token - opened > longest) {
      for (const start of wordBlockStarts(tokens, opened, token, language)) {
        openings.push({ token: start, offset: tokens.start[start] });
      }
    }
    if (token < end) openings.push({ token, offset });
    opened = token;
  }
  return openings;
}

function headingOf({ heading, spans }: Block): Unit['heading'] {
  const title = spans.map((span) => span.text).join('');
  return heading && { ...heading, title: title.replace(/\s+/g, ' ').trim() };
}

function loneHeading(block: Block, offset: number, token: number): Unit {
  return {
    start: block.start,
    proseStart: offset,
    proseEnd: offset,
    firstToken: token,
    endToken: token,
    opensBlock: true,
    attached: false,
    heading: headingOf(block),
    speaker: undefined,
    time: undefined,
  };
}

function addUnit(units: Unit[], unit: Unit): void {
  const last = units.at(-1);
  // Sentences that start in one cue share one place to cut, so they make one unit.
  if (!last || unit.start > last.start) units.push(unit);
  else units[units.length - 1] = { ...last, proseEnd: unit.proseEnd, endToken: unit.endToken };
}

/** Splits blocks into sentences, and sentences that lack punctuation into word blocks. */
export function findUnits(blocks: readonly Block[], prose: Prose, tokens: Tokens, language: string): Unit[] {
  const { text, blockStart, spans, spanStart } = prose;
  const longest = isPunctuated(text, tokens) ? longestSentence : 0;
  const units: Unit[] = [];
  let above: Block | undefined;
  let endToken = 0;
  for (let b = 0, span = 0; b < blocks.length; b++) {
    const block = blocks[b];
    const first = { token: endToken, offset: blockStart[b] };
    const blockEnd = blockStart[b + 1] - 1;
    if (block.heading) {
      if (above) addUnit(units, loneHeading(above, first.offset, endToken));
      above = block;
      continue;
    }
    while (endToken < tokens.count && tokens.start[endToken] < blockEnd) endToken++;
    if (endToken === first.token) continue;
    const openings = openingsIn(text, tokens, first, endToken, language, longest);
    for (let i = 0; i < openings.length; i++, above = undefined) {
      const { token, offset } = openings[i];
      const next = openings.at(i + 1);
      const at = i === 0 ? tokens.start[token] : offset;
      while (span + 1 < spans.length && spanStart[span + 1] <= at) span++;
      const { cut, start, time } = spans[span];
      addUnit(units, {
        start: i === 0 ? (above ?? block).start : (cut ?? start + offset - spanStart[span]),
        proseStart: offset,
        proseEnd: next?.offset ?? blockEnd,
        firstToken: token,
        endToken: next?.token ?? endToken,
        opensBlock: i === 0,
        attached: !above && (i === 0 ? block.attached : block.whole) === true,
        heading: above && headingOf(above),
        speaker: block.speaker,
        time,
      });
    }
  }
  if (above) addUnit(units, loneHeading(above, text.length, endToken));
  return units;
}
