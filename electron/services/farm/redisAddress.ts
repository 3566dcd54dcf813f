import { t } from '../system/language';

export const PASSWORD_VARIABLE = 'MOYUN_REDIS_PASSWORD';
const DEFAULT_PORT = 6379;

export interface RedisAddress {
  /** Without the user and the password. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly isEncrypted: boolean;
  readonly username?: string;
  readonly password?: string;
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** A stray percent sign is taken as it stands. */
function unescaped(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return text;
  }
}

/** Its error never repeats the text, which may hold a password. */
export function readRedisAddress(text: string): RedisAddress {
  const url = parseUrl(text.trim());
  if (
    !url?.hostname ||
    !/^rediss?:$/.test(url.protocol) ||
    !/^(\/\d{0,5})?$/.test(url.pathname) ||
    url.search ||
    url.hash
  ) {
    throw new Error(t('A Redis address looks like redis://host:6379, or rediss://user@host:6380/1.'));
  }
  // Some tools take a lone word before the @ for the password, so a user's name is not shown either.
  return {
    shown: `${url.protocol}//${url.host}${url.pathname}`,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || DEFAULT_PORT,
    db: Number(url.pathname.slice(1)),
    isEncrypted: url.protocol === 'rediss:',
    username: unescaped(url.username),
    password: unescaped(url.password),
  };
}

/** A password in the address comes before `fallback`, and that before the environment's. */
export function withPassword(address: RedisAddress, fallback?: string): RedisAddress {
  return { ...address, password: address.password ?? (fallback || process.env[PASSWORD_VARIABLE] || undefined) };
}

/** The address as it may be stored: with its user, and never its password. */
export function withoutPassword({ shown, username }: RedisAddress): string {
  return username ? shown.replace('//', `//${encodeURIComponent(username)}@`) : shown;
}
