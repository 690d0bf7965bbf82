import { matrix, type Matrix } from '../network/matrices';
import { tableNames, type Weights } from '../network/network';
import { decodeSafetensors, encodeSafetensors, tensorOf, type Tensor } from '../safetensors';
import { quantize, type ByteTable } from '../table';
import { WordList } from '../word-list';

/** The fitted part of the default method. It ships with the code that reads it, so its file has no version. */
export interface BoundaryModel {
  /** The commonest first. */
  readonly vocabulary: WordList;
  readonly weights: Weights;
}

/** Each matrix is stored as bytes, with a scale for each row. */
export function encodeBoundaryModel({ vocabulary, weights }: BoundaryModel, credit: string): Uint8Array {
  const words = new TextEncoder().encode(vocabulary.lines);
  const tensors: Record<string, Tensor> = { vocabulary: { shape: [words.length], data: words } };
  for (const [name, values] of Object.entries(weights)) {
    const { rows, columns, data, scales } = quantize(values);
    tensors[name] = { shape: [rows, columns], data };
    tensors[`${name}.scales`] = { shape: [rows], data: scales };
  }
  return encodeSafetensors({ metadata: { credit }, tensors });
}

function expanded({ rows, columns, data, scales }: ByteTable): Matrix {
  const values = new Float64Array(data).map((level, i) => level * scales[Math.floor(i / columns)]);
  return matrix(rows, columns, values);
}

export function decodeBoundaryModel(bytes: Uint8Array): BoundaryModel {
  const file = decodeSafetensors(bytes);
  const names = Object.keys(file.tensors).filter((name) => `${name}.scales` in file.tensors);
  const matrices = names.map((name) => {
    const { shape, data } = tensorOf(file, name, 'I8', [undefined, undefined]);
    const scales = tensorOf(file, `${name}.scales`, 'F32', [shape[0]]).data;
    const table = { rows: shape[0], columns: shape[1], data, scales };
    return [name, tableNames.some((other) => other === name) ? table : expanded(table)];
  });
  const words = new TextDecoder().decode(tensorOf(file, 'vocabulary', 'U8', [undefined]).data);
  return { vocabulary: new WordList(words), weights: Object.fromEntries(matrices) as Weights };
}
