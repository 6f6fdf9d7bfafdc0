import crc from 'crc-32';

export async function readBytes(location: string | URL): Promise<Uint8Array> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const crc32 = (bytes: Uint8Array): number => crc.buf(bytes) >>> 0;
