import { STATUS_CODES } from 'node:http';
import type { ResponseLike } from '@discordjs/rest';
import { type Dispatcher, getGlobalDispatcher, Headers, type RequestInit } from 'undici';

// The library's own transport answers with an object literal that has a getter. V8 keeps that getter, and with it the
// whole request, until a full collection. docs/performance.md has what this one saves.

/** An answer that has been read to its end. */
class Answer implements ResponseLike {
  readonly body = null;
  readonly bodyUsed = false;
  readonly headers = new Headers();
  readonly chunks: Buffer[] = [];
  readonly ok: boolean;
  readonly statusText: string;

  constructor(
    readonly status: number,
    namesAndValues: Buffer[],
  ) {
    this.ok = status >= 200 && status < 300;
    this.statusText = STATUS_CODES[status] ?? '';
    for (let at = 0; at < namesAndValues.length; at += 2) {
      this.headers.append(String(namesAndValues[at]), (namesAndValues[at + 1] as Buffer).toString('latin1'));
    }
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(Buffer.concat(this.chunks)).buffer;
  }

  async text(): Promise<string> {
    return Buffer.concat(this.chunks).toString();
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}

/** Sends one request for @discordjs/rest, which keeps the rate limits, the retries and the timeout. */
export function makeRequest(url: string, init: RequestInit): Promise<ResponseLike> {
  const { method, headers, body, signal, dispatcher = getGlobalDispatcher() } = init;
  const { origin, pathname, search } = new URL(url);
  const options = { origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions;
  return new Promise((resolve, reject) => {
    let answer: Answer;
    dispatcher.dispatch(options, {
      onConnect(abort) {
        if (signal?.aborted) abort(signal.reason);
        else signal?.addEventListener('abort', () => abort(signal.reason));
      },
      onHeaders(status, namesAndValues) {
        answer = new Answer(status, namesAndValues);
        return true;
      },
      onData(chunk) {
        answer.chunks.push(chunk);
        return true;
      },
      onComplete: () => resolve(answer),
      onError: reject,
    });
  });
}
