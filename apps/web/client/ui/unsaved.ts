/** A place for work that only this page's memory holds. While it has any, the browser asks before leaving. */
export function holdUnsaved<Work>(): Map<string, Work> {
  const held = new Map<string, Work>();
  addEventListener('beforeunload', (event) => held.size > 0 && event.preventDefault());
  return held;
}
