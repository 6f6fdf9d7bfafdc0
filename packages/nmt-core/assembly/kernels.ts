// SIMD kernels for decoding, in AssemblyScript. The host owns the memory and passes addresses.
// Matrices are row-major. Each output row depends on its own input row alone, so batching never changes a result.
export { attend } from './attention';
export { logSumExp, padAndMax, top } from './distribution';
export { multiplyFloat32, multiplyInt8, packFloat32, packInt8, quantize } from './product';
export { add, embed, lstm, normalize, tanh } from './rows';
