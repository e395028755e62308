import {
  INTERNAL_ERROR,
  ProtocolError,
  type ReadResourceResult,
  type Resource,
} from '@modelcontextprotocol/server';
import { isJsonObject, readWidget, ToolError, WIDGET_URI } from '@scratchwork/contracts';
import type { GatewayContext } from '../context.ts';
import { FONTS_PATH } from '../http/routes.ts';
import type { ToolList } from './tool-lists.ts';

export const APPS_EXTENSION = 'io.modelcontextprotocol/ui';
const MIME_TYPE = 'text/html;profile=mcp-app';

/** Whether a client's capabilities say that it can show a widget. */
export function declaresApps(capabilities: unknown): boolean {
  if (!isJsonObject(capabilities)) return false;
  // Hosts from before `extensions` existed declare it as an experiment.
  return [capabilities.extensions, capabilities.experimental].some(
    (set) => isJsonObject(set) && APPS_EXTENSION in set,
  );
}

function metaOf({ settings }: GatewayContext): Resource['_meta'] {
  const origins = settings.public_url ? [new URL(settings.public_url).origin] : [];
  const csp = { resourceDomains: origins, connectDomains: origins };
  return { ui: { prefersBorder: true, permissions: { clipboardWrite: {} }, csp } };
}

export function widgetResource(context: GatewayContext): Resource {
  return { uri: WIDGET_URI, name: 'Diagram widget', mimeType: MIME_TYPE, _meta: metaOf(context) };
}

export async function readWidgetResource(
  context: GatewayContext,
  tools: ToolList,
  signal: AbortSignal,
): Promise<ReadResourceResult> {
  const base = context.settings.public_url?.replace(/\/$/, '');
  try {
    const { html } = await context.services.ask(readWidget, signal, {
      fontsUrl: base && base + FONTS_PATH,
      canShare: tools.has('export_to_notedraw_share'),
    });
    return { contents: [{ uri: WIDGET_URI, mimeType: MIME_TYPE, text: html, _meta: metaOf(context) }] };
  } catch (thrown) {
    const error = ToolError.from(thrown);
    context.pipeline.recordFailure('request.refused', error, { resource: WIDGET_URI });
    throw new ProtocolError(INTERNAL_ERROR, error.message, error.toJSON());
  }
}
