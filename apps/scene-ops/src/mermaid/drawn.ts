import type { Draft } from '@scratchwork/scene';

/** What is made of a Mermaid diagram, be it shapes or a picture. */
export interface Drawn {
  drafts: Draft[];
  files?: Record<string, unknown>;
  /** The way in which a graph runs. */
  direction?: string;
  warnings: string[];
}
