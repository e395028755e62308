/** What the server writes into the page when it serves it. */
interface Settings {
  /** Where CJK fonts may be fetched. Without it the system's are used. */
  fontsUrl?: string;
  /** Absent while export is switched off. */
  exportTo?: { site: string; storage: string };
  /** Whether the server makes share links. */
  canShare?: boolean;
}

export const settings: Settings = JSON.parse(document.getElementById('settings')?.textContent ?? '{}');
