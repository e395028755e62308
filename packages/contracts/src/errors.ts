export const ERROR_CODES = [
  // No such thing for this tenant, or it lies outside the filter given.
  'NOT_FOUND',
  // An id is malformed or already taken.
  'INVALID_ID',
  // A position lies outside the pad.
  'INVALID_INDEX',
  // A file of that name exists.
  'ALREADY_EXISTS',
  // A path leaves the tenant's folder, or is not a plain file of the kind wanted.
  'INVALID_PATH',
  // A file or content is no notebook of format 3 or 4.
  'INVALID_NOTEBOOK',
  // It has changed since it was read, or is in use.
  'CONFLICT',
  // No kernel of that name is installed.
  'UNKNOWN_KERNEL',
  // Python, the sandbox or the kernel itself could not be started.
  'KERNEL_START_FAILED',
  // A configured limit, or the disk's, refuses the call.
  'CAPACITY_LIMIT_REACHED',
  // A bad argument, language or schema, a name conflict, or content refused by `reject_invalid`.
  'VALIDATION_ERROR',
  // Checking content ran out of time.
  'VALIDATION_TIMEOUT',
  // The Excalidraw upload service refused the diagram, or could not be reached.
  'EXPORT_FAILED',
  // The token is missing or unknown (HTTP 401).
  'UNAUTHENTICATED',
  // The request comes from a foreign origin or host (HTTP 403).
  'FORBIDDEN',
  // A context token is forged, expired or another principal's, or its membership has ended (HTTP 401).
  'INVALID_CONTEXT_TOKEN',
  // The workspace has AI switched off (HTTP 403).
  'WORKSPACE_AI_DISABLED',
  // The scene or collection is missing or out of reach, which get one answer (HTTP 403).
  'SCENE_ACCESS_DENIED',
  // The caller may look but not change (HTTP 403).
  'SCENE_MUTATION_DENIED',
  // Only an ADMIN of the workspace may do this (HTTP 403).
  'WORKSPACE_ADMIN_REQUIRED',
  // A scene patch is malformed.
  'PATCH_VALIDATION_FAILED',
  // A well-formed scene patch cannot be applied.
  'PATCH_APPLY_FAILED',
  // A patch clashes with edits made since its base version, or that version is forgotten (HTTP 409).
  'PATCH_CONFLICT',
  // A share link was revoked or has expired (HTTP 410).
  'SHARE_GONE',
  // The body of a scene chat request is malformed (HTTP 400).
  'INVALID_REQUEST_PAYLOAD',
  // The user sent this workspace too many chat requests (HTTP 429).
  'SCENE_CHAT_RATE_LIMITED',
  // No language model is set (HTTP 503).
  'AI_NOT_CONFIGURED',
  // The language model failed; the request may be tried again.
  'SCENE_CHAT_FAILED',
  // The principal made too many calls this minute (HTTP 429).
  'RATE_LIMITED',
  // A setting is wrong, or the feature is switched off.
  'CONFIG_ERROR',
  // A service is down or shutting down; the call may be tried again.
  'UNAVAILABLE',
  // The caller cancelled or went away. Seen in logs and metrics, since nobody is left to answer.
  'CANCELLED',
  // A fault of ours. The cause is logged and never shown.
  'INTERNAL_ERROR',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ErrorBody {
  code: ErrorCode;
  /** What is wrong. */
  message: string;
  /** What to try. */
  hint?: string;
  details?: Record<string, unknown>;
}

/** A failure that the caller is meant to read. Anything else thrown becomes `INTERNAL_ERROR`. */
export class ToolError extends Error {
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly details: Record<string, unknown> | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    extra: Pick<ErrorBody, 'hint' | 'details'> & ErrorOptions = {},
  ) {
    super(message, extra);
    this.name = 'ToolError';
    this.code = code;
    this.hint = extra.hint;
    this.details = extra.details;
  }

  static from(error: unknown): ToolError {
    if (error instanceof ToolError) return error;
    return new ToolError('INTERNAL_ERROR', 'The server failed unexpectedly.', {
      hint: "The cause is in the server's log.",
      cause: error,
    });
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, hint: this.hint, details: this.details };
  }
}

/** Quotes a caller's text for a message, cut short so that a huge argument is not echoed. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 140 ? `${text.slice(0, 140)}…` : text);
}
