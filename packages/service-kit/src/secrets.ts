import { createHash, timingSafeEqual } from 'node:crypto';

export function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** Compares in constant time, whatever the lengths. */
export function matchesDigest(secret: string, digest: Buffer): boolean {
  return timingSafeEqual(sha256(secret), digest);
}
