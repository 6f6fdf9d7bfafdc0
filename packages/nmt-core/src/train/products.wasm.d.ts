// The build compiles assembly/kernels.ts to kernels.wasm and embeds it as base64.
declare const base64: string;
export default base64;
