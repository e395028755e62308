import { bridgeLaunch, CLIENTS, SUGGESTED_MAX_CHARS } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { Snippet } from './Copy.tsx';
import { Checkbox } from './fields.tsx';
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
  const [pickedCore, pickCore] = useState<boolean>();
  const client = CLIENTS.get(chosen);
  const url = new URL('/mcp', location.href).href;
  // On Windows, npx is started through cmd.exe, where an & would end the command. So the URL has one parameter.
  const fitsOneParameter = !client?.http && navigator.userAgent.includes('Windows');
  const isCore = pickedCore ?? client?.coreBecause !== undefined;
  // The most important come first.
  const parameters = Object.entries({
    default_workspace: workspaceId,
    toolsets: isCore ? 'core' : undefined,
    max_chars: String(SUGGESTED_MAX_CHARS),
    brief: 'true',
  }).filter(([, value]) => value !== undefined);
  const server = {
    url: withQuery(url, Object.fromEntries(fitsOneParameter ? parameters.slice(0, 1) : parameters)),
    headers: token ? { Authorization: `Bearer ${token}` } : undefined,
  };
  const pasted = client?.http?.(server) ?? client?.stdio(bridgeLaunch(server)) ?? '';
  return (
    <div className="stack">
      <div className="tabs">
        {Object.entries(NAMES).map(([id, name]) => (
          <button key={id} type="button" aria-pressed={id === chosen} onClick={() => choose(id)}>
            {name}
          </button>
        ))}
      </div>
      {!(fitsOneParameter && workspaceId) && (
        <Checkbox
          label="Only the main tools"
          hint={client?.coreBecause}
          checked={isCore}
          onChange={({ target }) => pickCore(target.checked)}
        />
      )}
      <p className="muted">
        {!client?.http && 'It connects through mcp-remote, which needs Node.js on your machine. '}
        {client?.instruction}
      </p>
      <Snippet text={pasted} name="the set-up" />
    </div>
  );
}
