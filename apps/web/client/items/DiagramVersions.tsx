import './versions.css';
import { type ItemVersion, REST } from '@scratchwork/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { callRoute, useRoute } from '../api/routes.ts';
import { useSpace } from '../api/space.ts';
import { useByAuthor } from '../pages/authors.ts';
import { withAssets } from '../scene/assets.ts';
import { ScenePreview } from '../scene/ScenePreview.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorNotice, Loaded } from '../ui/states.tsx';
import type { NamedItem } from './kinds.ts';
import { restoreItem } from './restore.tsx';

interface Props {
  item: NamedItem;
  /** Saves what is on the screen, or throws. */
  save: () => Promise<void>;
  onClose: () => void;
}

const LONGEST_SIDE = 1400;
/** With seconds, since an agent makes several versions in a minute. */
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function Preview({ sceneId, version }: { sceneId: string; version: string }): ReactElement {
  const { data, error } = useQuery({
    queryKey: ['version', sceneId, version],
    async queryFn({ signal }) {
      const content = await callRoute(REST.getSceneVersion, { sceneId, version: Number(version) }, signal);
      return { ...content, files: await withAssets({ ...content, id: sceneId }) };
    },
    staleTime: 'static',
  });
  return error ? <ErrorNotice error={error} /> : <ScenePreview content={data} longestSide={LONGEST_SIDE} />;
}

function Chooser({ item, save, onClose, versions }: Props & { versions: ItemVersion[] }): ReactElement {
  const space = useSpace();
  const byAuthor = useByAuthor();
  const [chosen, setChosen] = useState(versions[0]?.version ?? '');
  const restore = useMutation({
    async mutationFn() {
      await save();
      await restoreItem(space.id, { ...item, version: chosen });
    },
    onSuccess: onClose,
  });
  return (
    <>
      <div className="versions">
        <div role="radiogroup" aria-label="Earlier versions">
          {versions.map((each) => (
            <label key={each.version}>
              <input
                type="radio"
                name="version"
                className="visually-hidden"
                checked={each.version === chosen}
                onChange={() => setChosen(each.version)}
              />
              <time dateTime={each.at}>{TIME.format(new Date(each.at))}</time>
              <small>{byAuthor(each)}</small>
            </label>
          ))}
        </div>
        <Preview key={chosen} sceneId={item.id} version={chosen} />
      </div>
      <ErrorNotice error={restore.error} />
      {space.canEdit && (
        <div className="row end wrap">
          <small className="grow">The diagram as it is now is kept as a version too.</small>
          <Button variant="primary" isBusy={restore.isPending} onClick={() => restore.mutate()}>
            Restore this version
          </Button>
        </div>
      )}
    </>
  );
}

export function DiagramVersions(props: Props): ReactElement {
  const { kind, id, title } = props.item;
  const query = useRoute(REST.listVersions, { workspace: useSpace().id, kind, id }, { gcTime: 0 });
  return (
    <Dialog title={`Versions of “${title}”`} onClose={props.onClose} isWide>
      <Loaded query={query}>
        {({ versions }) =>
          versions.length > 0 ? (
            <Chooser {...props} versions={versions} />
          ) : (
            <p className="muted">It has no earlier versions yet.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
