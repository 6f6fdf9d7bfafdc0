import { chardet } from 'jschardet';

/** What Excel, WPS and Notepad write. */
const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16-LE', 'UTF-16-BE', 'GB18030'];

/** The decoder for a text that starts with these bytes. */
export function detectedDecoder(start: Uint8Array): InstanceType<typeof TextDecoder> {
  const { encoding } = chardet.detect(start, { includeEncodings: ENCODINGS, noMatchEncoding: 'UTF-8' });
  // The detector has one name for both byte order marks.
  if (encoding === 'UTF-16' && start[0] === 0xfe) return new TextDecoder('utf-16be');
  return new TextDecoder(encoding?.replace(/-SIG$|-(?=[LB]E$)/i, ''));
}
