import { readFile } from 'node:fs/promises';

export function readBytes(location: string | URL): Promise<Uint8Array> {
  const address = String(location);
  if (/^https?:/.test(address)) return import('./web').then((web) => web.readBytes(address));
  return readFile(address.startsWith('file:') ? new URL(address) : address);
}

export const crc32 = (bytes: Uint8Array): number => process.getBuiltinModule('node:zlib').crc32(bytes);
