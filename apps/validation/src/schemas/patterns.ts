/**
 * Compiles a schema's pattern in Unicode mode, as JSON Schema asks. That mode refuses habits such as `\-` and
 * `[\w-.]`, so those get the older one, unless it would read an escape as a letter: `\p{L}`, or `\A`, which throws.
 */
export function compilePattern(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch {
    if (/\[:[a-z]+:\]/.test(source)) throw new SyntaxError('It has no classes like [:alpha:]');
    const escapes = source.match(/\\(u\{|.)/gs) ?? [];
    if (!escapes.some((escaped) => /^\\(u\{|(?![bBcdDfknrsStuvwWx])[a-zA-Z])/.test(escaped)))
      return new RegExp(source);
    const spelledOut = source.replace(
      /\\([ -/:-@[-`{-~])/g,
      (_, mark: string) => `\\x${mark.charCodeAt(0).toString(16)}`,
    );
    return new RegExp(spelledOut, 'u');
  }
}
