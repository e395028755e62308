import { z } from 'zod';
import { boolean, choice, list, unset, url } from './kinds.ts';

export const workspaceSettings = {
  database_url: {
    ...unset(
      url(
        '',
        'The PostgreSQL database for workspaces and diagrams, and for pads under --pad-store postgres. ' +
          'Without one, those are in SQLite in the storage directory.',
        ['postgres', 'postgresql'],
      ),
    ),
    secret: true,
  },
  ai_mcp_enabled: {
    ...boolean(true, 'Offer workspace tools to models. When off, scene chat is text only.'),
    aliases: ['AI_MCP_ENABLED'],
  },
  ai_mcp_mutations_enabled: {
    ...boolean(true, 'Let models change workspaces. Edits by hand work either way.'),
    aliases: ['AI_MCP_MUTATIONS_ENABLED'],
  },
  ai_mcp_external_enabled: {
    ...boolean(true, "Issue and honour context tokens for people's own MCP clients."),
    aliases: ['AI_MCP_EXTERNAL_ENABLED'],
  },
  ai_mcp_rollout: {
    ...choice(
      ['internal', '10', '50', '100'],
      '100',
      'The percentage of workspaces whose models get tools, or only the internal ones.',
    ),
    aliases: ['AI_MCP_ROLLOUT'],
  },
  ai_mcp_internal_workspaces: {
    ...list(z.string(), '', 'Ids of the workspaces that get tools at every stage of the rollout.'),
    aliases: ['AI_MCP_INTERNAL_WORKSPACES'],
  },
};
