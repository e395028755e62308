import '../styles/pages.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';

interface Props {
  icon: LucideIcon;
  title: ReactNode;
  href?: string;
  detail?: ReactNode;
  /** Short facts, such as a size and a time. */
  facts?: ReactNode;
  actions?: ReactNode;
  /** A checkbox that selects the row. */
  selector?: ReactNode;
}

/** A row of a `.list`. */
export function Entry({ icon: Icon, title, href, detail, facts, actions, selector }: Props): ReactElement {
  return (
    <li className="entry">
      {selector}
      <span className="entry-icon">
        <Icon aria-hidden />
      </span>
      <div className="entry-body">
        <div className="grow">
          <div className="entry-title">
            {href ? (
              <Link href={href} className="cover">
                {title}
              </Link>
            ) : (
              title
            )}
          </div>
          {detail && <div className="entry-detail">{detail}</div>}
        </div>
        <div className="facts">{facts}</div>
      </div>
      {actions}
    </li>
  );
}
