import { isUtf8 } from 'node:buffer';
import { open } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/errors';
import { checkLength } from '../core/segment';
import { reasonOf } from './file-errors';

/** No encoding that is read takes more for one UTF-16 code unit. */
const mostBytesPerCharacter = 3;

const checkSize = (bytes: number): void => checkLength(Math.floor(bytes / mostBytesPerCharacter) - 1);

/** A stray control character is no reason to refuse a text, but one in every hundred is. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 1 << 16);
  return (head.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0) > 1 + head.length / 100;
}

export const encodingWithoutMark = (bytes: Uint8Array): string => (isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** Decodes what Notepad saves: UTF-8, UTF-16 with its byte order mark, or Windows-1252. */
function textOf(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, encodingWithoutMark(bytes));
  if (isBinary(text)) throw new InputError('This is not a text file. Save or export it as UTF-8 text.');
  return text;
}

/** Stops reading as soon as the text must be past the limit. */
export async function readTextStream(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return textOf(Buffer.concat(chunks));
}

export async function readTextFile(path: string): Promise<string> {
  const file = await open(path).catch((error: unknown) => {
    throw new InputError(reasonOf(error));
  });
  try {
    const stats = await file.stat();
    if (stats.isDirectory()) throw new InputError('This is a folder. Name the files in it.');
    checkSize(stats.size);
    // A pipe does not know its size.
    return stats.isFile() ? textOf(await file.readFile()) : await readTextStream(file.createReadStream());
  } finally {
    await file.close();
  }
}
