import { readFile, stat } from 'node:fs/promises';
import { checkSize } from './size';

export async function readBytes(location: string | URL): Promise<Uint8Array> {
  const address = String(location);
  if (/^https?:/.test(address)) return import('./web').then((web) => web.readBytes(address));
  const file = address.startsWith('file:') ? new URL(address) : address;
  checkSize(file, (await stat(file)).size);
  return readFile(file);
}

export const crc32 = (bytes: Uint8Array): number => process.getBuiltinModule('node:zlib').crc32(bytes);
