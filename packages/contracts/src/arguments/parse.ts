import type { z } from 'zod';
import { inputSchemaOf } from '../advertise.ts';
import type { ErrorCode } from '../errors.ts';
import { type InputOf, keepsDigits, type Operation } from '../operation.ts';
import { coerce } from './coerce.ts';
import { badArgument } from './mistake.ts';

/** What a refinement may put in its `params` to shape the error. */
interface IssueParams {
  code?: ErrorCode;
  hint?: string;
}

function describe(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.path.length > 0) return 'required, but missing.';
  return `${issue.message.replace(/^Invalid input: /, '').replace(/\.$/, '')}.`;
}

/** Parses an operation's input as it stands, or throws a coded error that names the argument. */
export function parseInput<O extends Operation>(operation: O, input: unknown): InputOf<O> {
  const parsed = operation.input.safeParse(input, { reportInput: true });
  const issue = parsed.error?.issues[0];
  if (!issue) return parsed.data as InputOf<O>;
  throw badArgument(issue.path, describe(issue), (issue as { params?: IssueParams }).params);
}

/** Parses a tool call's arguments as a model sent them. */
export function parseArguments<T extends Operation>(tool: T, sent: unknown): InputOf<T> {
  const call = { isFromModel: 'toolset' in tool, keepsDigits: keepsDigits(tool), items: 0 };
  return parseInput(tool, coerce(sent ?? {}, inputSchemaOf(tool), [], call));
}
