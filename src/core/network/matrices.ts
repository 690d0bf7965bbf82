/** Entry `(i, j)` is `data[offset + i * rowStride + j * columnStride]`, so slices and transposes need no copy. */
export interface Matrix {
  readonly data: Float64Array;
  readonly rows: number;
  readonly columns: number;
  readonly offset: number;
  readonly rowStride: number;
  readonly columnStride: number;
}

export function matrix(
  rows: number,
  columns: number,
  data: Float64Array = new Float64Array(rows * columns),
): Matrix {
  return { data, rows, columns, offset: 0, rowStride: columns, columnStride: 1 };
}

/** A matrix to add to. New memory that is read before it is written costs two faults for each page. */
export function zeros(rows: number, columns: number): Matrix {
  return matrix(rows, columns, new Float64Array(rows * columns).fill(0));
}

export function transposed({ data, rows, columns, offset, rowStride, columnStride }: Matrix): Matrix {
  return { data, rows: columns, columns: rows, offset, rowStride: columnStride, columnStride: rowStride };
}

/** Without its first rows if `count` is positive, or its last if negative. */
export function trimmed(
  { data, rows, columns, offset, rowStride, columnStride }: Matrix,
  count: number,
): Matrix {
  const first = offset + Math.max(0, count) * rowStride;
  return { data, rows: Math.max(0, rows - Math.abs(count)), columns, offset: first, rowStride, columnStride };
}
