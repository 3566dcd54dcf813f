import { LIMITS } from '@moyun/core';
import type { Channel } from '@moyun/core/bridge';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { readPageFile } from '../pages/pageFiles';

const LOOPBACK = '127.0.0.1';
const TOKEN_BYTES = 24;
/** The largest message is a PNG of the largest frame. */
const MAX_MESSAGE_BYTES = 5 * LIMITS.pixelsPerSide ** 2;

function socketChannel(socket: WebSocket): Channel {
  socket.on('error', () => socket.terminate());
  return {
    send: (message) => socket.send(message),
    onMessage: (listener) => socket.on('message', listener),
    onClose: (listener) => socket.on('close', listener),
  };
}

/** Serves the built pages and their bridge on loopback, to whoever has this launch's token and to no other site. */
export class PageServer {
  private readonly token = randomBytes(TOKEN_BYTES).toString('hex');
  private readonly http = createServer();
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  private host = '';

  static async start(onConnection: (channel: Channel) => void): Promise<PageServer> {
    const server = new PageServer(onConnection);
    await once(server.http.listen(0, LOOPBACK), 'listening');
    server.host = `${LOOPBACK}:${(server.http.address() as AddressInfo).port}`;
    return server;
  }

  private constructor(onConnection: (channel: Channel) => void) {
    this.http.on('request', async (request, response) => {
      const name = this.admit(request);
      const file = name === undefined ? undefined : await readPageFile(name);
      if (file) response.writeHead(200, file.headers).end(file.body);
      // Browsers ask for this by themselves, and log a refusal as an error.
      else if (request.url === '/favicon.ico') response.writeHead(204).end();
      else response.writeHead(name === undefined ? 403 : 404).end();
    });
    this.http.on('upgrade', (request, socket, head) => {
      // A page always states its origin when it opens a socket.
      if (request.headers.origin && this.admit(request)?.endsWith('bridge')) {
        this.sockets.handleUpgrade(request, socket, head, (opened) => onConnection(socketChannel(opened)));
      } else {
        socket.on('error', () => socket.destroy());
        socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      }
    });
  }

  addressOf(page: string): string {
    return `http://${this.host}/${this.token}/${page}`;
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.http.close();
    this.http.closeAllConnections();
  }

  /** The path after the token, or undefined for a request that is not from our own page. */
  private admit({ url = '', headers: { host, origin } }: IncomingMessage): string | undefined {
    // Checking the host defeats a site that points its own name at this machine.
    if (host !== this.host || (origin !== undefined && origin !== `http://${this.host}`)) return undefined;
    const [, token = '', ...rest] = url.split('?')[0].split('/');
    const [given, expected] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === expected.length && timingSafeEqual(given, expected) ? rest.join('/') : undefined;
  }
}
