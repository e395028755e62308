import { z } from 'zod';

const ALIASES = new Map([
  ['markdown', 'md'],
  ['text', 'txt'],
  ['python', 'py'],
  ['javascript', 'js'],
  ['typescript', 'ts'],
  ['rust', 'rs'],
  ['c++', 'cpp'],
  ['bash', 'sh'],
  ['shell', 'sh'],
  ['golang', 'go'],
  ['ruby', 'rb'],
  ['csharp', 'cs'],
]);

export const Language = z
  .string()
  .refine((name) => /^[a-z0-9+#_-]{1,32}$/i.test(name), {
    message: 'must be 1 to 32 letters, digits or + # _ -',
    params: { hint: 'Use a short name such as md, json, yaml, py, ts or txt.' },
  })
  .transform((name) => ALIASES.get(name.toLowerCase()) ?? name.toLowerCase());
