import { createHash, createHmac } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Blocked } from './values';

/** `period` is in milliseconds. */
interface Authenticator { secret: Buffer; period: number; digits: number; algorithm: string }

/** Takes a key as apps show it: in groups, in either case, or as the address in a QR code. */
export function authenticatorOf(key: string): Authenticator {
  const given = new URL(key.trim().startsWith('otpauth://totp') ? key.trim() : `otpauth://totp/?secret=${encodeURIComponent(key)}`).searchParams;
  const signs = (given.get('secret') ?? '').replace(/[\s=-]/g, '').toUpperCase();
  if (!/^[A-Z2-7]{16,}$/.test(signs)) throw new Blocked('That is not the key of an authenticator app.');
  const bits = [...signs].map((sign) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(sign).toString(2).padStart(5, '0')).join('');
  const secret = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)));
  return { secret, period: Number(given.get('period') ?? 30) * 1000, digits: Number(given.get('digits') ?? 6), algorithm: given.get('algorithm') ?? 'sha1' };
}

/** Waits for the first code that has a third of its time left and that no test has used. The workers note theirs in a folder. */
export async function unusedCode({ secret, period, digits, algorithm }: Authenticator, folder: string): Promise<string> {
  const take = (count: number) => fs.promises.mkdir(path.join(folder, `code-${createHash('sha256').update(secret).update(String(count)).digest('hex')}`));
  let count = Math.floor((Date.now() + period / 3) / period);
  while (await take(count).then(() => false, (error) => error.code === 'EEXIST')) count++;
  await new Promise((resolve) => setTimeout(resolve, Math.max(count * period - Date.now(), 0)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(count));
  const hash = createHmac(algorithm.toLowerCase(), secret).update(counter).digest();
  return String((hash.readUInt32BE(hash.at(-1)! & 0xf) & 0x7fffffff) % 10 ** digits).padStart(digits, '0');
}
