import { decode, encode } from '@msgpack/msgpack';
import { createBirpc } from 'birpc';
import type { z } from 'zod';

/** Carries whole messages, in order, between a page and its host: Electron's IPC or a WebSocket. */
export interface Channel {
  send(message: Uint8Array): void;
  onMessage(listener: (message: Uint8Array) => void): void;
  onClose(listener: () => void): void;
}

type Service = (...args: unknown[]) => unknown;

/** The other side's functions, as this side calls them. */
export type Remote<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface ConnectOptions {
  /** What pending and later calls reject with, once the other side has gone. */
  readonly lostMessage: string;
  /** The privileged side offers only these names, and runs none whose arguments do not fit. */
  readonly check?: Readonly<Record<string, z.ZodType<unknown[]>>>;
}

function checked(name: string, service: Service, schema: z.ZodType<unknown[]>): Service {
  return (...args) => {
    const parsed = schema.safeParse(args);
    if (!parsed.success) throw new Error(`${name} was refused: ${parsed.error.issues[0].message}`);
    return service(...parsed.data);
  };
}

/** Offers `local` to the other side and gives its functions. Of an error, only the message crosses. */
export function connect<Functions extends object>(
  channel: Channel,
  local: object,
  { lostMessage, check }: ConnectOptions,
): Remote<Functions> {
  const services = local as Record<string, Service>;
  const offered = new Map<string, Service>(
    check
      ? Object.entries(check).map(([name, schema]) => [name, checked(name, services[name], schema)])
      : Object.entries(services),
  );
  let isLost = false;
  const rpc = createBirpc<Record<string, Service>, object, false>(
    {},
    {
      post: (message) => isLost || channel.send(message),
      // A message that cannot be decoded has no caller to answer, and must not bring the host down.
      on: (listener) => channel.onMessage((message) => Promise.resolve(listener(message)).catch(console.error)),
      serialize: ({ e, ...message }) =>
        encode({ ...message, e: e && (e.message ?? `${e}`) }, { ignoreUndefined: true }),
      deserialize: (bytes) => {
        const { e, ...message } = decode(bytes) as { e?: string };
        return { ...message, e: e === undefined ? e : new Error(e) };
      },
      resolver: (name) => offered.get(name),
      // A dialog waits for the user, and an export for its frames.
      timeout: -1,
      proxify: false,
    },
  );
  channel.onClose(() => {
    isLost = true;
    rpc.$rejectPendingCalls(({ reject }) => reject(new Error(lostMessage)));
  });
  const call = (name: string, args: unknown[]): Promise<unknown> =>
    isLost ? Promise.reject(new Error(lostMessage)) : rpc.$call(name, ...args);
  // With a `then`, awaiting the result would take it for a promise.
  return new Proxy({} as Remote<Functions>, {
    get: (_, name) =>
      typeof name === 'string' && name !== 'then' ? (...args: unknown[]) => call(name, args) : undefined,
  });
}
