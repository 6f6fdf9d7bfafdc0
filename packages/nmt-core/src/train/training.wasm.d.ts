// The build compiles assembly/training.ts to training.wasm and embeds it as base64.
declare const base64: string;
export default base64;
