import type { Block, Span } from '../read/block';

/** The prose of all blocks as one string, with the way back to the source. */
export interface Prose {
  readonly text: string;
  /** Block `i` runs from `blockStart[i]` up to the line feed before `blockStart[i + 1]`. Headings are empty. */
  readonly blockStart: readonly number[];
  /** Span `i` starts at `spanStart[i]` in the text. */
  readonly spans: readonly Span[];
  readonly spanStart: readonly number[];
}

export function proseOf(blocks: readonly Block[]): Prose {
  const blockStart: number[] = [];
  const spans: Span[] = [];
  const spanStart: number[] = [];
  const parts: string[] = [];
  let length = 0;
  for (const block of blocks) {
    blockStart.push(length);
    for (const span of block.heading ? [] : block.spans) {
      spans.push(span);
      spanStart.push(length);
      parts.push(span.text);
      length += span.text.length;
    }
    parts.push('\n');
    length++;
  }
  blockStart.push(length);
  return { text: parts.join(''), blockStart, spans, spanStart };
}

/** When the last timed word ends, in seconds. */
export function endTimeOf({ spans }: Prose): number | undefined {
  const last = spans.findLast((span) => span.time !== undefined);
  return last?.endTime ?? last?.time;
}
