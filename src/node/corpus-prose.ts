import { InputError } from '../core/errors';
import { proseOf } from '../core/language/prose';
import { type Format, formats } from '../core/read/formats';
import { maximumLength } from '../core/segment';

const plainPieceLength = 1 << 20;
const longestJsonLine = 1 << 26;

const proseIn = (source: string, format: Format): string => proseOf(formats[format].read(source)).text;

/** The prose of a file of any size, in pieces that end at a paragraph, a line or at least a word. */
export async function* proseOfText(chunks: AsyncIterable<string>, format: Format): AsyncIterable<string> {
  // A cut inside a script or a block of code would turn the rest of it into prose.
  const pieceLength = format === 'plain' ? plainPieceLength : maximumLength;
  let pending = '';
  for await (const chunk of chunks) {
    if ((pending += chunk).length < pieceLength) continue;
    const end = ['\n\n', '\n\r\n', '\n', ' ']
      .map((separator) => pending.lastIndexOf(separator) + separator.length)
      .find((offset) => offset > pieceLength / 2);
    yield proseIn(pending.slice(0, end), format);
    pending = pending.slice(end ?? pending.length);
  }
  yield proseIn(pending, format);
}

function proseOfRecord(line: string, number: number): string {
  let record: { text?: unknown; units?: unknown } | null;
  try {
    record = JSON.parse(line) as typeof record;
  } catch {
    throw new InputError(`Line ${number} is not valid JSON.`);
  }
  if (typeof record?.text === 'string') return proseIn(record.text, 'plain');
  if (Array.isArray(record?.units)) return record.units.join('\n');
  throw new InputError(`Line ${number} has neither a "text" string nor a "units" list.`);
}

/** The prose of JSON Lines, one document a line. */
export async function* proseOfJsonLines(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let pending = '';
  let number = 1;
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    for (const line of lines) {
      if (line.trim()) yield proseOfRecord(line, number);
      number++;
    }
    if (pending.length > longestJsonLine) throw new InputError(`Line ${number} is longer than 64 MB.`);
  }
  if (pending.trim()) yield proseOfRecord(pending, number);
}
