// Float32 matrix products for training on the WASM back end, in AssemblyScript. Threads share the memory and take tasks
// from a counter. Each element is summed in one order by one thread, so the number of threads never changes a result.

/** A tile of 4 × 12 would need more registers than V8 has to spare. */
const ROWS: usize = 5;
const COLUMNS: usize = 8;
/** The rows of one task, which stay in the cache while the other matrix streams past. */
const BLOCK: usize = 8 * ROWS;

/** A stack of matrices, with its steps in bytes. `side` is along the result's rows or columns. */
@unmanaged
class Operand {
  address: usize;
  matrix: usize;
  side: usize;
  inner: usize;
}

@unmanaged
class Job {
  /** Tasks are taken from the last down; `unfinished` counts those under way too. */
  untaken: i32;
  unfinished: i32;
  packing: bool;
  rows: usize;
  inner: usize;
  columns: usize;
  out: usize;
  packed: usize;
  scratch: usize;
}

const job = changetype<Job>(1024);
const left = changetype<Operand>(1088);
const right = changetype<Operand>(1104);
const UNTAKEN: usize = 1024;
const UNFINISHED: usize = 1028;

function pieces(size: usize, piece: usize): usize {
  return (size + piece - 1) / piece;
}

/** Interleaves `width` rows or columns from `first` on. Past the last one it repeats that. */
function pack(to: usize, from: Operand, matrix: usize, first: usize, width: usize, size: usize): void {
  const start = from.address + matrix * from.matrix;
  const step = from.inner;
  const end = to + job.inner * width * 4;
  if (from.side === 4 && first + COLUMNS <= size) {
    // A narrower panel's overrun is overwritten by its next step, or lands in the scratch's slack.
    for (let at = start + first * 4; to < end; to += width * 4, at += step) {
      v128.store(to, v128.load(at));
      v128.store(to, v128.load(at, 16), 16);
    }
    return;
  }
  for (let i: usize = 0; i < width; i++) {
    let at = start + min(first + i, size - 1) * from.side;
    for (let cell = to + i * 4; cell < end; cell += width * 4, at += step) store<f32>(cell, load<f32>(at));
  }
}

function storeRow(at: usize, low: v128, high: v128, columns: usize): void {
  if (columns >= COLUMNS) {
    v128.store(at, low);
    v128.store(at, high, 16);
    return;
  }
  for (let i: usize = 0; i < columns; i++) {
    store<f32>(at + i * 4, f32x4.extract_lane(low, 0));
    low = v128.shuffle<f32>(low, high, 1, 2, 3, 4);
    high = v128.shuffle<f32>(high, high, 1, 2, 3, 3);
  }
}

function tile(out: usize, a: usize, b: usize, rows: usize, columns: usize): void {
  let low0 = f32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let low4 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  let high4 = low0;
  const end = b + job.inner * COLUMNS * 4;
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    let x = v128.load32_splat(a);
    low0 = f32x4.relaxed_madd(x, low, low0);
    high0 = f32x4.relaxed_madd(x, high, high0);
    x = v128.load32_splat(a, 4);
    low1 = f32x4.relaxed_madd(x, low, low1);
    high1 = f32x4.relaxed_madd(x, high, high1);
    x = v128.load32_splat(a, 8);
    low2 = f32x4.relaxed_madd(x, low, low2);
    high2 = f32x4.relaxed_madd(x, high, high2);
    x = v128.load32_splat(a, 12);
    low3 = f32x4.relaxed_madd(x, low, low3);
    high3 = f32x4.relaxed_madd(x, high, high3);
    x = v128.load32_splat(a, 16);
    low4 = f32x4.relaxed_madd(x, low, low4);
    high4 = f32x4.relaxed_madd(x, high, high4);
    a += ROWS * 4;
    b += COLUMNS * 4;
  } while (b < end);
  const step = job.columns * 4;
  storeRow(out, low0, high0, columns);
  if (rows > 1) storeRow(out + step, low1, high1, columns);
  if (rows > 2) storeRow(out + 2 * step, low2, high2, columns);
  if (rows > 3) storeRow(out + 3 * step, low3, high3, columns);
  if (rows > 4) storeRow(out + 4 * step, low4, high4, columns);
}

/** Where a panel of the right matrix lies once it is packed. */
function panelOf(matrix: usize, column: usize): usize {
  return job.packed + (matrix * pieces(job.columns, COLUMNS) * COLUMNS + column) * job.inner * 4;
}

function packColumns(task: usize): void {
  const blocks = pieces(job.columns, BLOCK);
  const first = (task % blocks) * BLOCK;
  for (let column = first; column < min(first + BLOCK, job.columns); column += COLUMNS) {
    pack(panelOf(task / blocks, column), right, task / blocks, column, COLUMNS, job.columns);
  }
}

function multiplyRows(task: usize, thread: usize): void {
  const blocks = pieces(job.rows, BLOCK);
  const matrix = task / blocks;
  const first = (task % blocks) * BLOCK;
  const rows = min(BLOCK, job.rows - first);
  const rowBytes = job.inner * 4;
  const scratch = job.scratch + thread * scratchBytes(job.inner);
  for (let row: usize = 0; row < rows; row += ROWS)
    pack(scratch + row * rowBytes, left, matrix, first + row, ROWS, job.rows);
  for (let column: usize = 0; column < job.columns; column += COLUMNS) {
    const panel = panelOf(matrix, column);
    for (let row: usize = 0; row < rows; row += ROWS) {
      const out = job.out + ((matrix * job.rows + first + row) * job.columns + column) * 4;
      tile(out, scratch + row * rowBytes, panel, rows - row, job.columns - column);
    }
  }
}

/** Does tasks until none is left to take. */
function work(thread: usize): void {
  for (let task = atomic.load<i32>(UNTAKEN); task > 0; task = atomic.load<i32>(UNTAKEN)) {
    if (atomic.cmpxchg<i32>(UNTAKEN, task, task - 1) !== task) continue;
    if (job.packing) packColumns(task - 1);
    else multiplyRows(task - 1, thread);
    if (atomic.sub<i32>(UNFINISHED, 1) === 1) atomic.notify(UNFINISHED, 1);
  }
}

/** A helping thread's life. Threads are numbered from 1. */
export function serve(thread: usize): void {
  while (true) {
    atomic.wait<i32>(UNTAKEN, 0, -1);
    work(thread);
  }
}

function share(packing: bool, tasks: usize, helpers: i32): void {
  job.packing = packing;
  atomic.store<i32>(UNFINISHED, <i32>tasks);
  atomic.store<i32>(UNTAKEN, <i32>tasks);
  if (helpers > 0) atomic.notify(UNTAKEN, helpers);
  work(0);
  for (let rest = atomic.load<i32>(UNFINISHED); rest > 0; rest = atomic.load<i32>(UNFINISHED)) {
    atomic.wait<i32>(UNFINISHED, rest, -1);
  }
}

/** What each thread needs for itself. */
export function scratchBytes(inner: usize): usize {
  return BLOCK * inner * 4 + 64;
}

export function packedBytes(count: usize, inner: usize, columns: usize): usize {
  return count * inner * pieces(columns, COLUMNS) * COLUMNS * 4;
}

function describe(operand: Operand, address: usize, size: usize, innerLast: bool): void {
  operand.address = address;
  operand.matrix = size * job.inner * 4;
  operand.side = innerLast ? job.inner * 4 : 4;
  operand.inner = innerLast ? 4 : size * 4;
}

/** out [count, rows, columns] = a × b, either of which may be stored transposed. `space` holds `packedBytes`, then scratch. */
export function multiply(
  out: usize,
  a: usize,
  b: usize,
  space: usize,
  count: usize,
  rows: usize,
  inner: usize,
  columns: usize,
  transposeA: bool,
  transposeB: bool,
  helpers: i32,
): void {
  job.rows = rows;
  job.inner = inner;
  job.columns = columns;
  job.out = out;
  job.packed = space;
  job.scratch = space + packedBytes(count, inner, columns);
  describe(left, a, rows, !transposeA);
  describe(right, b, columns, transposeB);
  share(true, count * pieces(columns, BLOCK), helpers);
  share(false, count * pieces(rows, BLOCK), helpers);
}
