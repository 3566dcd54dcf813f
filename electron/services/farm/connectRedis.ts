import { Redis, type RedisOptions } from 'ioredis';
import { setTimeout as delay } from 'node:timers/promises';
import { t } from '../system/language';
import { PASSWORD_VARIABLE, type RedisAddress } from './redisAddress';

const TIMEOUT_MS = 5000;
const RETRY_STEP_MS = 200;
const LONGEST_RETRY_MS = 2000;
const KEEP_ALIVE_MS = 10_000;

/** For whoever submits or looks: while Redis is away, a command fails at once. */
export const FAIL_FAST = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 2 * TIMEOUT_MS };
/** For a worker: a command waits until Redis is back. */
export const WAIT = { maxRetriesPerRequest: null };

const CAUSES: [sign: RegExp, cause: () => string][] = [
  [/NOAUTH/, () => t('it wants a password, which Moyun reads from {variable}', { variable: PASSWORD_VARIABLE })],
  [/WRONGPASS|invalid password/, () => t('it refused the password')],
  [/ECONNREFUSED/, () => t('nothing is listening there')],
  [/ENOTFOUND|EAI_AGAIN/, () => t('there is no host of that name')],
  [/ETIMEDOUT|timed out/, () => t('it does not answer')],
];

/** Only the message is taken: the rest of an error holds the command that failed, which may be AUTH. */
export function redisCause({ password }: RedisAddress, error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const known = CAUSES.find(([sign]) => sign.test(`${code} ${message}`));
  // A server that does not know a command says it back.
  const [own] = message.split(', with args beginning');
  return known?.[1]() ?? (password ? own.replaceAll(password, '…') : own);
}

/** Rejects within seconds unless Redis answers. From then on it reconnects for as long as it takes. */
export async function connectRedis(address: RedisAddress, options: RedisOptions): Promise<Redis> {
  const { host, port, db, username, password, isEncrypted, shown } = address;
  const redis = new Redis({
    ...{ host, port, db, username, password, tls: isEncrypted ? {} : undefined, ...options },
    connectTimeout: TIMEOUT_MS,
    disconnectTimeout: 0,
    keepAlive: KEEP_ALIVE_MS,
    retryStrategy: (tries) => Math.min(tries * RETRY_STEP_MS, LONGEST_RETRY_MS),
  });
  const failure = await Promise.race([
    // The listener stays, since an error that nobody hears is printed whole.
    new Promise<Error | void>((settle) => redis.on('error', settle).once('ready', settle)),
    delay(TIMEOUT_MS, new Error('timed out'), { ref: false }),
  ]);
  if (!failure) return redis;
  redis.disconnect();
  throw new Error(t('Redis at {address} cannot be used: {why}', { address: shown, why: redisCause(address, failure) }));
}
