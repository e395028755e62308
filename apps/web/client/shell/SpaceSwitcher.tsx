import { PERSONAL } from '@scratchwork/contracts';
import { Check, ChevronsUpDown, LayoutList, User, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useSpaces } from '../api/space.ts';
import { spaceLink } from '../pages/links.ts';
import { SECTIONS, sectionLink, sectionOf } from '../pages/sections.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { useSearchParams } from '../ui/use-search-params.ts';

/**
 * The address of the same section in another space. An item's page becomes its list, and Home is narrowed to the space.
 */
function counterpart(spaceId: string, address: string, params: URLSearchParams): string {
  const section = SECTIONS.find(({ path }) => path === sectionOf(address))?.path ?? '/';
  if (section === '/') return spaceLink(spaceId, '/', { q: params.get('q'), scope: 'space' });
  return /^\/notebooks\/(files|jobs|kernels)$/.test(address)
    ? spaceLink(spaceId, address)
    : sectionLink(spaceId, section);
}

export function SpaceSwitcher({ spaceId }: { spaceId: string }): ReactElement {
  const [address, navigate] = useLocation();
  const params = useSearchParams();
  const { spaces, error } = useSpaces();
  const iconOf = (id: string) => (id === PERSONAL ? User : Users);
  const current = spaces.find(({ id }) => id === spaceId)?.name ?? 'Workspace';
  return (
    <Menu
      align="start"
      trigger={
        <Button
          className="space-switcher"
          title={current}
          icon={iconOf(spaceId)}
          aria-label={`Space: ${current}`}
        >
          <span className="truncate">{current}</span>
          <ChevronsUpDown aria-hidden />
        </Button>
      }
      items={[
        ...spaces.map(({ id, name }) => ({
          label: name,
          icon: id === spaceId ? Check : iconOf(id),
          onSelect: () => navigate(counterpart(id, address, params)),
        })),
        {
          label: error ? 'Workspaces could not be listed' : 'All workspaces',
          icon: LayoutList,
          startsGroup: true,
          onSelect: () => navigate('/workspaces'),
        },
      ]}
    />
  );
}
