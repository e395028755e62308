import { badArgument, type InputOf, type OutputOf, renderStoredDiagram } from '@scratchwork/contracts';
import { fitImage } from '@scratchwork/images';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import type { Content } from '../scenes/content/changes.ts';
import { withAssets } from '../scenes/handlers/assets.ts';
import { contextOf } from '../scenes/policy/access.ts';
import { newestCheckpoint } from '../scenes/records.ts';
import { denial } from '../workspaces/denials.ts';
import { namesOf, type Opened } from './diagrams.ts';
import type { DiagramParts } from './parts.ts';

type Request = InputOf<typeof renderStoredDiagram>;
type Rendering = Pick<
  OutputOf<typeof renderStoredDiagram>,
  'problems' | 'content' | 'editedSince' | 'png' | 'mimeType'
>;

/** Clients refuse a result over 1 MB. Base64 adds a third, and the list of problems goes along. */
const MAX_PICTURE_BYTES = 680_000;

/** A drawing that holds photographs makes a large PNG, which is then sent smaller or as a JPEG. */
async function pictureOf(
  png: string,
  { tenant, signal }: CallContext,
): Promise<{ png: string; mimeType: string }> {
  const picture = await fitImage(Buffer.from(png, 'base64'), { maxBytes: MAX_PICTURE_BYTES, tenant, signal });
  if (!picture) throw new Error('The rendered picture could not be scaled.');
  return { png: picture.fitted.bytes.toString('base64'), mimeType: picture.fitted.mimeType };
}

function openNamed(
  parts: DiagramParts,
  { diagramId, checkpointId, sceneId }: Request,
  caller: CallContext,
): Promise<Opened> {
  const { diagrams, database, policy, history } = parts;
  if ([diagramId, checkpointId, sceneId].filter((id) => id !== undefined).length !== 1)
    throw badArgument(['diagramId'], 'give one of diagramId, checkpointId and sceneId.');
  if (checkpointId !== undefined) return diagrams.openCheckpoint(caller, checkpointId, ['checkpointId']);
  if (sceneId === undefined && caller.isConfined)
    throw denial(
      'FORBIDDEN',
      'A context token does not open personal diagrams.',
      'Give a checkpointId or a sceneId.',
    );
  if (sceneId === undefined) return diagrams.open(caller, diagramId as string);
  return database.read(async (session) => {
    const { scene } = await policy.scene(session, caller, {
      sceneId,
      workspaceId: contextOf(caller).workspaceId,
    });
    const content = await history.contentOf(session.db, scene);
    return { scene, content, caller, checkpoint: await newestCheckpoint(session.db, sceneId) };
  });
}

async function sourceOf(
  { workers }: DiagramParts,
  content: Content,
  caller: CallContext,
): Promise<Rendering> {
  const mermaid = await workers.run(caller, 'mermaidOf', content);
  if (!mermaid)
    throw badArgument(['format'], 'this diagram was not made from Mermaid.', {
      hint: 'The format outline describes it.',
    });
  const problems = await workers.run(caller, 'problemsOf', content);
  return { problems, editedSince: mermaid.isEdited, content: mermaid.source };
}

async function render(
  parts: DiagramParts,
  { scene, content }: Opened,
  { format, isForFile }: Request,
  caller: CallContext,
): Promise<Rendering> {
  if (format === 'mermaid') return sourceOf(parts, content, caller);
  const { cameras: _cameras, ...appState } = content.appState;
  const whole = await parts.database.read(({ db }) => withAssets(db, scene.id, content));
  const text = JSON.stringify({ ...whole, appState: { viewBackgroundColor: '#ffffff', ...appState } });
  const pool = format === 'png' || format === 'svg' ? parts.heavy : parts.workers;
  const rendering = await pool.run(caller, 'render', text, format);
  return rendering.png && !isForFile
    ? { ...rendering, ...(await pictureOf(rendering.png, caller)) }
    : rendering;
}

export function renderHandler(parts: DiagramParts): Handler {
  return implement(renderStoredDiagram, async (request, caller) => {
    const opened = await openNamed(parts, request, caller);
    const { scene, checkpoint } = opened;
    return {
      ...namesOf(scene, caller),
      checkpointId: checkpoint?.id,
      sceneId: request.sceneId,
      version: checkpoint?.isNewest === 0 ? undefined : scene.version,
      format: request.format,
      ...(await render(parts, opened, request, caller)),
    };
  });
}
