import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { Credential } from './credentials.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;

function keyOf({ digest }: Credential): Buffer {
  return createHmac('sha256', digest).update('scratchwork session').digest();
}

/**
 * A session's cookie: the token, encrypted under its own hash. Every gateway that knows the token can open
 * it, with no store between them. The cookie alone does not give the token away, which matters because
 * browsers send it to every port of a host, and the token file alone is not enough to make one.
 */
export function sealToken(token: string, holder: Credential, expiresAt: number): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(holder), nonce);
  const sealed = Buffer.concat([cipher.update(JSON.stringify([token, expiresAt])), cipher.final()]);
  const parts = [Buffer.from(holder.principal), nonce, sealed, cipher.getAuthTag()];
  return parts.map((part) => part.toString('base64url')).join('~');
}

/** Tells a sealed token from the session cookie's other values: an OAuth session, or the signed-out marker. */
export function isSealedToken(cookie: string): boolean {
  return cookie.includes('~');
}

/** The token in a cookie, unless the cookie is forged or expired, or its principal has another token by now. */
export function unsealToken(
  cookie: string,
  credentialOf: (principal: string) => Credential | undefined,
): string | undefined {
  const [principal, nonce, sealed, tag] = cookie.split('~').map((part) => Buffer.from(part, 'base64url'));
  const holder = credentialOf(String(principal));
  if (!holder || !nonce || !sealed || !tag) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(holder), nonce, { authTagLength: 16 }).setAuthTag(tag);
    const opened = Buffer.concat([decipher.update(sealed), decipher.final()]);
    const [token, expiresAt] = JSON.parse(opened.toString()) as [string, number];
    return Date.now() < expiresAt ? token : undefined;
  } catch {
    return undefined;
  }
}
