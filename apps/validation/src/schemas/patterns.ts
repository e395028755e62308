/**
 * Compiles a schema's pattern in Unicode mode, as JSON Schema asks. That mode refuses habits such as `\-` and
 * `[\w-.]`, so those get the older one. Escapes such as `\A` and `\Z` still throw: it would read them as letters.
 */
export function compilePattern(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch (error) {
    const escapes = source.match(/\\(u\{|.)/gs) ?? [];
    if (escapes.some((escaped) => /^\\(u\{|(?![bBcdDfknrsStuvwWx])[a-zA-Z])/.test(escaped))) throw error;
    return new RegExp(source);
  }
}
