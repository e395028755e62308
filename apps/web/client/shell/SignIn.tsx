import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { ApiError } from '../api/http.ts';
import { signIn, useSession } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { TextField, valuesOf } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/states.tsx';
import { leaveToSignIn } from '../ui/unsaved.ts';
import { useSearchParams, withQuery } from '../ui/use-search-params.ts';
import { Brand } from './Brand.tsx';

const FAILURES = new Map([
  [
    'denied',
    'Signing in was cancelled, or your company account was not let in. Try again, or ask whoever runs this server for access.',
  ],
  ['expired', 'Signing in took too long. Try again.'],
  ['unavailable', "Your company's sign-in service cannot be reached. Try again in a moment."],
]);

function CompanySignIn({ signInUrl }: { signInUrl: string }): ReactElement {
  const [path, navigate] = useLocation();
  const { sign_in_error: reason, ...query } = Object.fromEntries(useSearchParams());
  const [failure] = useState(FAILURES.get(reason ?? ''));
  const next = withQuery(path, query);
  useEffect(() => {
    if (reason) navigate(next, { replace: true });
  }, [reason, next, navigate]);
  const href = withQuery(signInUrl, { next });
  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <a
        className="button primary"
        href={href}
        onClick={(event) => {
          // This history entry has no user yet, so it would keep its address for the next person.
          event.preventDefault();
          leaveToSignIn(href);
        }}
      >
        Sign in with your company account
      </a>
      <small className="or">or with a token</small>
    </>
  );
}

export function SignIn(): ReactElement {
  const signInUrl = useSession().data?.signInUrl;
  const { mutate, isPending, error } = useMutation({ mutationFn: signIn });
  return (
    <main className="centred">
      <title>Sign in · Scratchwork</title>
      <form
        className="card padded stack sign-in"
        onSubmit={(event) => mutate(valuesOf(event)('token').trim())}
      >
        <Brand />
        <h1>Sign in</h1>
        {signInUrl && <CompanySignIn signInUrl={signInUrl} />}
        <TextField
          label="Token"
          name="token"
          type="password"
          autoComplete="current-password"
          required
          autoFocus={!signInUrl}
          hint={
            <>
              The one your MCP client uses. Whoever runs this server makes one with{' '}
              <code>scratchwork token add</code>.
            </>
          }
        />
        {error instanceof ApiError && error.status === 401 ? (
          <Notice tone="danger">This server does not know that token.</Notice>
        ) : (
          <ErrorNotice error={error} />
        )}
        <Button type="submit" variant={signInUrl ? undefined : 'primary'} isBusy={isPending}>
          Sign in
        </Button>
      </form>
    </main>
  );
}
