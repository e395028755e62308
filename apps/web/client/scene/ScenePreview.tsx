import './preview.css';
import { REST, type SceneListing } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { ImageOff, PenLine } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { callRoute } from '../api/routes.ts';
import { withAssets } from './assets.ts';
import { backgroundOf, type Content } from './content.ts';

const LONGEST_SIDE = 640;

export function ScenePreview({
  content,
  longestSide = LONGEST_SIDE,
}: {
  content?: Content;
  longestSide?: number;
}): ReactElement {
  const [picture, setPicture] = useState<string | null>();
  const isEmpty = content?.elements.length === 0;
  useEffect(() => {
    if (!content || isEmpty) return;
    let isWanted = true;
    void import('./picture.ts')
      .then(async ({ drawPicture }) => (await drawPicture(content, longestSide)).toDataURL())
      .catch(() => null)
      .then((drawn) => isWanted && setPicture(drawn));
    return () => {
      isWanted = false;
    };
  }, [content, isEmpty, longestSide]);
  return (
    <div className="scene-preview">
      {isEmpty && <PenLine aria-hidden />}
      {!isEmpty && picture === null && <ImageOff aria-hidden />}
      {content && !isEmpty && picture && (
        <img src={picture} alt="" style={{ backgroundColor: backgroundOf(content) }} />
      )}
    </div>
  );
}

/** Fetches the scene once it is nearly in view, and again only for a new version. */
export function StoredScenePreview({ scene: { id, version } }: { scene: SceneListing }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: '300px' },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const { data } = useQuery({
    queryKey: ['preview', id, version],
    async queryFn({ signal }): Promise<Content> {
      const scene = await callRoute(REST.getScene, { sceneId: id }, signal);
      return { ...scene, files: await withAssets(scene) };
    },
    enabled: isNear,
    staleTime: 'static',
  });
  return (
    <div ref={frame}>
      <ScenePreview content={data} />
    </div>
  );
}
