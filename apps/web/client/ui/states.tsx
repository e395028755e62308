import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ApiError } from '../api/http.ts';
import { withNames } from '../api/people.ts';
import { errorForPeople } from '../api/wording.ts';
import { Button } from './Button.tsx';

export function describeError(error: unknown): string {
  if (error instanceof ApiError) return withNames(errorForPeople(error));
  return error instanceof Error ? error.message : 'Something went wrong.';
}

export function Loading({ label = 'Loading' }: { label?: string }): ReactElement {
  return (
    <div className="state loading" role="status">
      <LoaderCircle className="spin" aria-hidden />
      <span className="visually-hidden">{label}</span>
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyProps): ReactElement {
  return (
    <div className="state">
      <span className="state-icon">
        <Icon aria-hidden />
      </span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  title?: string;
  onRetry?: () => unknown;
}

export function ErrorState({ error, title = 'This could not be loaded', onRetry }: ErrorProps): ReactElement {
  return (
    <div role="alert">
      <EmptyState
        icon={TriangleAlert}
        title={title}
        action={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      >
        {describeError(error)}
      </EmptyState>
    </div>
  );
}

export function Notice({
  tone,
  children,
}: {
  tone?: 'danger' | 'warning';
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`notice ${tone ?? ''}`} role={tone === 'danger' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function ErrorNotice({ error }: { error: unknown }): ReactElement | null {
  return error ? <Notice tone="danger">{describeError(error)}</Notice> : null;
}

export const isRefused = (error: unknown): boolean => error instanceof ApiError && !error.isPassing;

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/**
 * Shows a query's data, or that it is loading or has failed. Loaded data stays on show during an outage, but not after
 * a refusal.
 */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined && !isRefused(error)) return children(data);
  return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
}
