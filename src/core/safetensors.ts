import { InputError } from './errors';
import { sumOf } from './vectors';

// https://github.com/huggingface/safetensors#format
const arrayTypes = { F32: Float32Array, I8: Int8Array, U8: Uint8Array };
const lengthBytes = 8;
/** This much of a file is enough for `decodeHeader`. */
export const longestHeader = 1 << 16;

interface Arrays {
  F32: Float32Array;
  I8: Int8Array;
  U8: Uint8Array;
}

export type DataType = keyof Arrays;

export interface Tensor<Type extends DataType = DataType> {
  readonly shape: readonly number[];
  /** In row-major order. */
  readonly data: Arrays[Type];
}

export interface TensorFile {
  readonly tensors: Readonly<Record<string, Tensor>>;
  readonly metadata: Readonly<Record<string, string>>;
}

export function encodeSafetensors({ tensors, metadata }: TensorFile): Uint8Array {
  // Widest first, so that every tensor is aligned.
  const named = Object.entries(tensors).sort(
    ([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT,
  );
  const entries: Record<string, unknown> = { __metadata__: metadata };
  let size = 0;
  for (const [name, { shape, data }] of named) {
    const dtype = Object.entries(arrayTypes).find(([, type]) => data instanceof type)?.[0];
    entries[name] = { dtype, shape, data_offsets: [size, (size += data.byteLength)] };
  }
  const header = new TextEncoder().encode(JSON.stringify(entries));
  const headerLength = Math.ceil(header.length / 8) * 8;
  let offset = lengthBytes + headerLength;
  const bytes = new Uint8Array(offset + size).fill(0x20, lengthBytes, offset);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.set(header, lengthBytes);
  for (const [, { data }] of named) {
    bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), offset);
    offset += data.byteLength;
  }
  return bytes;
}

/** Whether a file that starts with these bytes has a header length and then a JSON object. */
export function isSafetensors(start: Uint8Array): boolean {
  return start[lengthBytes] === 0x7b && start.subarray(4, lengthBytes).every((byte) => byte === 0);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isSizes = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((size) => Number.isSafeInteger(size) && size >= 0);
const damagedHeader = (): InputError => new InputError('Its safetensors header is damaged.');
const truncated = (): InputError => new InputError('It is truncated.');

/** Reads the header alone. */
export function decodeHeader(bytes: Uint8Array): {
  metadata: TensorFile['metadata'];
  entries: Record<string, unknown>;
  dataStart: number;
} {
  if (!isSafetensors(bytes)) throw new InputError('It is not a safetensors file.');
  const dataStart = lengthBytes + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  if (dataStart > longestHeader) throw new InputError('Its header is too long for a Topic Segmenter file.');
  if (dataStart > bytes.length) throw truncated();
  let header: Record<string, unknown>;
  try {
    header = JSON.parse(new TextDecoder().decode(bytes.subarray(lengthBytes, dataStart))) as typeof header;
  } catch {
    throw damagedHeader();
  }
  const { __metadata__: metadata = {}, ...entries } = header;
  if (!isRecord(metadata) || Object.values(metadata).some((value) => typeof value !== 'string'))
    throw damagedHeader();
  return { metadata: metadata as TensorFile['metadata'], entries, dataStart };
}

function decodeTensor(name: string, entry: unknown, body: Uint8Array): Tensor {
  if (!isRecord(entry)) throw damagedHeader();
  const { dtype, shape, data_offsets: offsets } = entry;
  if (typeof dtype !== 'string' || !isSizes(shape) || !isSizes(offsets)) throw damagedHeader();
  if (!Object.hasOwn(arrayTypes, dtype))
    throw new InputError(`Its tensor "${name}" has the unsupported type ${dtype}.`);
  const type = arrayTypes[dtype as DataType];
  const [start, end] = offsets;
  const length = shape.reduce((product, size) => product * size, 1);
  if (end - start !== length * type.BYTES_PER_ELEMENT) throw damagedHeader();
  if (end > body.length) throw truncated();
  const bytes = body.subarray(start, end);
  if (dtype === 'U8') return { shape, data: bytes };
  if (dtype === 'I8') return { shape, data: new Int8Array(bytes.buffer, bytes.byteOffset, length) };
  // A copy is aligned wherever the bytes lie.
  const data = new Float32Array(new Uint8Array(bytes).buffer);
  if (!Number.isFinite(sumOf(data)))
    throw new InputError(`Its tensor "${name}" holds NaN or infinite values.`);
  return { shape, data };
}

/** Throws an `InputError` that speaks of the file as "it", for the caller to name. */
export function decodeSafetensors(bytes: Uint8Array): TensorFile {
  const { metadata, entries, dataStart } = decodeHeader(bytes);
  const body = bytes.subarray(dataStart);
  const tensors = Object.entries(entries).map(([name, entry]) => [name, decodeTensor(name, entry, body)]);
  return { metadata, tensors: Object.fromEntries(tensors) as TensorFile['tensors'] };
}

/** The tensor of this name, which must have this type and shape. An undefined size matches any. */
export function tensorOf<Type extends DataType>(
  file: TensorFile,
  name: string,
  type: Type,
  shape: readonly (number | undefined)[],
): Tensor<Type> {
  const tensor = file.tensors[name] as Tensor | undefined;
  const fits =
    tensor?.data instanceof arrayTypes[type] &&
    tensor.shape.length === shape.length &&
    shape.every((size, axis) => size === undefined || size === tensor.shape[axis]);
  if (!fits) throw new InputError(`Its tensor "${name}" is missing, or has the wrong type or shape.`);
  return tensor as Tensor<Type>;
}
