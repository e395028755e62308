import { REST } from '@scratchwork/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import { useRoute } from '../../../api/routes.ts';
import { useSpace } from '../../../api/space.ts';
import { withAssets } from '../../../scene/assets.ts';
import { ScenePreview } from '../../../scene/ScenePreview.tsx';
import { useSeen } from '../../../ui/use-seen.ts';
import { encodePath } from '../../notebooks/files.ts';
import { localTargets } from '../../notebooks/local-targets.ts';
import { useLink } from './context.ts';
import { NoteLink } from './NoteLink.tsx';

const REFRESH_MILLISECONDS = 5000;
const LONGEST_SIDE = 2400;

interface Props {
  target: string;
  description: string;
  width?: number;
}

function Diagram({ id, title, width }: { id: string; title?: string; width?: number }): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const enabled = useSeen(frame);
  const { data: scene } = useRoute(
    REST.getScene,
    { sceneId: id },
    { enabled, refetchInterval: REFRESH_MILLISECONDS },
  );
  const { data: content } = useQuery({
    queryKey: ['preview', id, scene?.version],
    queryFn: async () => scene && { ...scene, files: await withAssets(scene) },
    enabled: scene !== undefined,
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  return (
    <span ref={frame} className="embedded-diagram" style={{ width }}>
      <ScenePreview content={content} longestSide={LONGEST_SIDE} />
      {scene?.title ?? title}
    </span>
  );
}

/** A file that is no image, or cannot be shown, is linked to. */
function File({ path, target, description, width }: Props & { path: string }): ReactElement {
  const spaceId = useSpace().id;
  const [isBroken, setBroken] = useState(false);
  const { data: source } = useQuery({
    queryKey: ['image', spaceId, path],
    queryFn: async () => (await localTargets({ spaceId, path: '' }).image(encodePath(path))) ?? null,
  });
  if (source && !isBroken)
    return <img src={source} alt={description} width={width} onError={() => setBroken(true)} />;
  return (
    <NoteLink target={target} isEmbed>
      {description}
    </NoteLink>
  );
}

/** A diagram as it is now, or an image from the space's folder. Anything else is a link. */
export function Embed(props: Props): ReactElement {
  const { target, description, width } = props;
  const { kind, id = '', title } = useLink(target, true) ?? {};
  if (kind === 'file') return <File key={id} path={id} {...props} />;
  return (
    <NoteLink target={target} isEmbed>
      {kind === 'diagram' ? <Diagram key={id} id={id} title={title} width={width} /> : description}
    </NoteLink>
  );
}
