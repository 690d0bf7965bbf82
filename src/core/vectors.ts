export type Vector = Float32Array | Float64Array | Int8Array;

/** The inner product of the `length` values from `a[from]` on with those from `b[to]` on. */
export function dot(a: Vector, from: number, b: Vector, to: number, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[from + i] * b[to + i];
  return sum;
}

/** The inner products of a vector with the first `count` of the listed rows, four rows to each pass over it. */
export function dots(
  vector: Float64Array,
  matrix: Float64Array,
  rows: Int32Array,
  count: number,
  products: Float64Array,
): void {
  const { length } = vector;
  let n = 0;
  for (; n + 4 <= count; n += 4) {
    const a = rows[n] * length;
    const b = rows[n + 1] * length;
    const c = rows[n + 2] * length;
    const d = rows[n + 3] * length;
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < length; i++) {
      const value = vector[i];
      sumA += value * matrix[(a + i) | 0];
      sumB += value * matrix[(b + i) | 0];
      sumC += value * matrix[(c + i) | 0];
      sumD += value * matrix[(d + i) | 0];
    }
    products[n] = sumA;
    products[n + 1] = sumB;
    products[n + 2] = sumC;
    products[n + 3] = sumD;
  }
  for (; n < count; n++) products[n] = dot(vector, 0, matrix, rows[n] * length, length);
}

/** Adds `scale` times the `length` values from `source[from]` on to those from `target[to]` on. */
export function addScaled(
  target: Vector,
  to: number,
  source: Vector,
  from: number,
  length: number,
  scale: number,
): void {
  for (let i = 0; i < length; i++) target[to + i] += scale * source[from + i];
}

/** Scales a vector to unit length in place, unless it is zero. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, 0, vector, 0, vector.length)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}

export function sumOf(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

export function meanAndDeviation(values: ArrayLike<number>, from = 0): { mean: number; deviation: number } {
  const count = Math.max(1, values.length - from);
  let sum = 0;
  let squares = 0;
  for (let i = from; i < values.length; i++) {
    sum += values[i];
    squares += values[i] * values[i];
  }
  const mean = sum / count;
  return { mean, deviation: Math.sqrt(Math.max(0, squares / count - mean * mean)) };
}

/** Entry `i` is the sum of the first `i` values. */
export function prefixSums(values: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) sums[i + 1] = sums[i] + values[i];
  return sums;
}

/** 1 if the probability sits wholly on some entries, and near 0 if it is spread thinly. */
export function sureness(probability: Float32Array): number {
  const { mean, deviation } = meanAndDeviation(probability);
  return mean > 1e-6 ? mean + (deviation * deviation) / mean : 0;
}
