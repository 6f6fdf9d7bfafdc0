import { readFile } from 'node:fs/promises';
import { readBytes as download } from './web';

export function readBytes(location: string | URL): Promise<Uint8Array> {
  const address = String(location);
  if (/^https?:/.test(address)) return download(address);
  return readFile(address.startsWith('file:') ? new URL(address) : address);
}
