import crc from 'crc-32';
import { checkSize } from './size';

export async function readBytes(location: string | URL): Promise<Uint8Array> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  checkSize(location, Number(response.headers.get('content-length')));
  return new Uint8Array(await response.arrayBuffer());
}

export const crc32 = (bytes: Uint8Array): number => crc.buf(bytes) >>> 0;
