import { S3 } from '@aws-sdk/client-s3';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { Bucket } from './bucket.ts';

const MOST_SOCKETS = 256;

/** As a set, so that a key from one source is never paired with a secret or token from the other. */
function credentialsOf(
  settings: Settings,
  env: NodeJS.ProcessEnv,
): { accessKeyId: string; secretAccessKey: string; sessionToken?: string } {
  const [accessKeyId, secretAccessKey, sessionToken] =
    settings.s3_access_key_id || settings.s3_secret_access_key
      ? [settings.s3_access_key_id, settings.s3_secret_access_key]
      : [env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY, env.AWS_SESSION_TOKEN || undefined];
  if (accessKeyId && secretAccessKey) return { accessKeyId, secretAccessKey, sessionToken };
  throw new ToolError('CONFIG_ERROR', '--storage-uri needs an access key and its secret.', {
    hint: 'Set --s3-access-key-id and --s3-secret-access-key, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
  });
}

/** The place that `--storage-uri` names. The client is told everything, so it looks for nothing by itself. */
export function connectBucket(settings: Settings, env: NodeJS.ProcessEnv = process.env): Bucket {
  const [, name, path = ''] =
    /^s3:\/\/([\w.-]+)((?:\/[\w-][\w.-]*)*)\/?$/.exec(settings.storage_uri ?? '') ?? [];
  if (!name) {
    throw new ToolError('CONFIG_ERROR', '--storage-uri: expected s3://bucket or s3://bucket/prefix.', {
      hint: 'Use only letters, digits, dots, hyphens and underscores between the slashes.',
    });
  }
  const endpoint = settings.s3_endpoint ?? (env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || undefined);
  const client = new S3({
    endpoint,
    forcePathStyle: endpoint !== undefined,
    region: settings.s3_region ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1'),
    credentials: credentialsOf(settings, env),
    defaultsMode: 'legacy',
    // `Bucket` retries, since only it can tell its own earlier write from another's.
    maxAttempts: 1,
    // Objects carry a checksum of ours, and not every server knows Amazon's newer ones.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    expectContinueHeader: false,
    requestHandler: { httpAgent: { maxSockets: MOST_SOCKETS }, httpsAgent: { maxSockets: MOST_SOCKETS } },
  });
  return new Bucket(client, name, `${path}/`.slice(1));
}
