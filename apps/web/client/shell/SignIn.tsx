import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ApiError } from '../api/http.ts';
import { signIn } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { TextField, valuesOf } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/states.tsx';
import { Brand } from './Brand.tsx';

export function SignIn(): ReactElement {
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
        <TextField
          label="Token"
          name="token"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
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
        <Button type="submit" variant="primary" isBusy={isPending}>
          Sign in
        </Button>
      </form>
    </main>
  );
}
