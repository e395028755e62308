import { CLIENTS, SUGGESTED_MAX_CHARS } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { Snippet } from './Copy.tsx';
import { withQuery } from './use-search-params.ts';

const NAMES = {
  'claude-code': 'Claude Code',
  'claude-desktop': 'Claude Desktop',
  cursor: 'Cursor',
  vscode: 'VS Code',
  codex: 'Codex',
};

interface Props {
  token?: string;
  /** The workspace that the client's calls go to when they name none. */
  workspaceId?: string;
}

/** What to paste into each MCP client so that it calls this server, with `token` as its bearer token. */
export function ClientSetUp({ token, workspaceId }: Props): ReactElement {
  const [chosen, choose] = useState('claude-code');
  const client = CLIENTS.get(chosen);
  const url = new URL('/mcp', location.href).href;
  const pasted = client?.http?.({
    url: withQuery(url, { max_chars: String(SUGGESTED_MAX_CHARS), default_workspace: workspaceId }),
    headers: token ? { Authorization: `Bearer ${token}` } : undefined,
  });
  const flags = [token && `--token ${token}`, workspaceId && `--default-workspace ${workspaceId}`];
  const command = [`scratchwork connect ${chosen} --url ${url}`, ...flags].filter(Boolean).join(' ');
  return (
    <div className="stack">
      <div className="tabs">
        {Object.entries(NAMES).map(([id, name]) => (
          <button key={id} type="button" aria-pressed={id === chosen} onClick={() => choose(id)}>
            {name}
          </button>
        ))}
      </div>
      <p className="muted">
        {pasted
          ? client?.instruction
          : 'It connects through a relay on your machine. This prints its set-up:'}
      </p>
      <Snippet text={pasted ?? command} name="the set-up" />
    </div>
  );
}
