import { CLIENTS, SUGGESTED_MAX_CHARS } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { Snippet } from './Copy.tsx';

const NAMES = {
  'claude-code': 'Claude Code',
  'claude-desktop': 'Claude Desktop',
  cursor: 'Cursor',
  vscode: 'VS Code',
  codex: 'Codex',
};

/** What to paste into each MCP client so that it calls this server, with `token` as its bearer token. */
export function ClientSetUp({ token }: { token?: string }): ReactElement {
  const [chosen, choose] = useState('claude-code');
  const client = CLIENTS.get(chosen);
  const url = new URL('/mcp', location.href).href;
  const pasted = client?.http?.({
    url: `${url}?max_chars=${SUGGESTED_MAX_CHARS}`,
    headers: token ? { Authorization: `Bearer ${token}` } : undefined,
  });
  const command = `scratchwork connect ${chosen} --url ${url}${token ? ` --token ${token}` : ''}`;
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
