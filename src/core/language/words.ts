import type { Tokens } from './text';

const longestWord = 40;
// Intl.Segmenter takes quadratic time on Node 20, so it only ever sees short pieces.
const longestPiece = 120;
/** The most starts and ends that `scanOne` writes. */
const reserve = 2 * longestPiece + 1;

const enum Kind {
  Separator,
  Letter,
  Apostrophe,
  Unspaced,
  Unknown,
}

const kinds: Record<number, Kind> = new Uint8Array(0x10000).fill(Kind.Unknown);

function classify(code: number): Kind {
  const character = String.fromCharCode(code);
  if (/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]/u.test(character)) {
    return Kind.Unspaced;
  }
  if (/[\ufe00-\ufe0f\u20e3]/.test(character)) return Kind.Separator;
  if (/[\p{L}\p{N}\p{M}_\u00ad]/u.test(character)) return Kind.Letter;
  return /['’]/.test(character) ? Kind.Apostrophe : Kind.Separator;
}

function kindAt(text: string, offset: number): Kind {
  if (offset >= text.length) return Kind.Separator;
  const code = text.charCodeAt(offset);
  if (kinds[code] === Kind.Unknown) kinds[code] = classify(code);
  return kinds[code];
}

let segmenter: Intl.Segmenter | undefined;

/** The words of a piece in a script without spaces, as starts and ends in turn, and the piece's end. */
function splitUnspaced(text: string, start: number): { bounds: number[]; end: number } {
  let end = start + 1;
  while (end - start < longestPiece && kindAt(text, end) === Kind.Unspaced) end++;
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const bounds: number[] = [];
  for (const { index, segment, isWordLike } of segmenter.segment(text.slice(start, end)))
    if (isWordLike) bounds.push(start + index, start + index + segment.length);
  return { bounds, end };
}

/** How far a text has been scanned. `bounds` has starts and ends in turn, so `count` is odd inside a word. */
interface Scan {
  bounds: Int32Array;
  count: number;
  offset: number;
}

/** Goes on while there is room and there are only letters and separators, with no branch between them to mispredict. */
function scanPlainly(scan: Scan, text: string): void {
  const { bounds } = scan;
  let { count, offset } = scan;
  for (const end = Math.min(text.length, offset + bounds.length - count - reserve); offset < end; offset++) {
    const kind = kinds[text.charCodeAt(offset)];
    if (kind > Kind.Letter) break;
    bounds[count] = offset;
    // A letter is 1, so the bound is kept where a word starts or ends.
    count += kind ^ (count & 1);
  }
  scan.count = count;
  scan.offset = offset;
}

/** Takes the next character, of any kind. The end of the text counts as a separator. */
function scanOne(scan: Scan, text: string): void {
  const { bounds, offset } = scan;
  const kind = kindAt(text, offset);
  const isInWord = scan.count % 2 === 1;
  const joins = kind === Kind.Apostrophe && isInWord && kindAt(text, offset + 1) === Kind.Letter;
  if (isInWord !== (joins || kind === Kind.Letter)) bounds[scan.count++] = offset;
  scan.offset++;
  if (kind !== Kind.Unspaced) return;
  const piece = splitUnspaced(text, offset);
  bounds.set(piece.bounds, scan.count);
  scan.count += piece.bounds.length;
  scan.offset = piece.end;
}

function doubled(bounds: Int32Array): Int32Array {
  const longer = new Int32Array(2 * bounds.length);
  longer.set(bounds);
  return longer;
}

/** Where each word starts and ends, in any script. */
export function findWords(text: string): Pick<Tokens, 'start' | 'end'> {
  const scan: Scan = { bounds: new Int32Array((text.length >> 1) + 3 * reserve), count: 0, offset: 0 };
  while (scan.offset <= text.length) {
    if (scan.count + 2 * reserve > scan.bounds.length) scan.bounds = doubled(scan.bounds);
    scanPlainly(scan, text);
    scanOne(scan, text);
  }
  return withoutLongWords(scan);
}

function withoutLongWords({ bounds, count }: Scan): Pick<Tokens, 'start' | 'end'> {
  const start = new Int32Array(count / 2);
  const end = new Int32Array(count / 2);
  let kept = 0;
  for (let i = 0; i < count; i += 2) {
    start[kept] = bounds[i];
    end[kept] = bounds[i + 1];
    if (bounds[i + 1] - bounds[i] <= longestWord) kept++;
  }
  return { start: start.subarray(0, kept), end: end.subarray(0, kept) };
}

export function forEachWord(text: string, visit: (start: number, end: number) => void): void {
  const { start, end } = findWords(text);
  for (let i = 0; i < start.length; i++) visit(start[i], end[i]);
}
