import { type ReactElement, useContext } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../../../api/space.ts';
import { useShowMore } from '../../../ui/ShowMore.tsx';
import { padLink } from '../../links.ts';
import { LinksContext } from './context.ts';

const AT_ONCE = 20;

/** For the side of a pad's page: the pads that link to it, and why any link could not be followed. */
export function Backlinks(): ReactElement {
  const spaceId = useSpace().id;
  const { backlinks = [], warnings = [] } = useContext(LinksContext) ?? {};
  const [shown, more] = useShowMore(backlinks, AT_ONCE);
  return (
    <>
      {backlinks.length > 0 && (
        <nav aria-label="Backlinks">
          <h2>Backlinks</h2>
          <div className="side-links">
            {shown.map(({ scratch_id, title = scratch_id, namespace }) => (
              <Link key={scratch_id} href={padLink(spaceId, scratch_id)} title={`${title}, in ${namespace}`}>
                <span className="truncate">{title}</span>
              </Link>
            ))}
          </div>
          {more}
        </nav>
      )}
      {warnings.length > 0 && <p className="muted">{warnings.join(' ')}</p>}
    </>
  );
}
