import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../../../api/space.ts';
import { addressOf, useLink } from './context.ts';

type Props = Pick<ComponentProps<'span'>, 'children'> & { target: string; isEmbed?: boolean };

/** A link within the space. Until it is known where it leads, it is plain text. */
export function NoteLink({ target, isEmbed = false, children }: Props): ReactElement {
  const link = useLink(target, isEmbed);
  const spaceId = useSpace().id;
  const address = link && addressOf(spaceId, link);
  if (address)
    return (
      <Link href={address} title={link.title}>
        {children}
      </Link>
    );
  if (link?.status !== 'missing') return <span>{children}</span>;
  return (
    <span className="dead-link" title={`Nothing in this space is called “${target}”.`}>
      {children}
    </span>
  );
}
