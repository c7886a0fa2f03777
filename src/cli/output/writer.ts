import { OutputError } from '../errors.ts';

const BATCH_LENGTH = 64 * 1024;

/** Writes lines in batches and waits for each, so that a slow reader slows the input and fills no memory. */
export class Writer {
  readonly #stream: NodeJS.WritableStream;
  #batch = '';

  constructor(stream: NodeJS.WritableStream) {
    // The callback of `write` gets the same error.
    this.#stream = stream.on('error', () => {});
  }

  async print(lines: string[]): Promise<void> {
    this.#batch += `${lines.join('\n')}\n`;
    if (this.#batch.length >= BATCH_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    const batch = this.#batch;
    this.#batch = '';
    const cause = batch && (await new Promise((resolve) => this.#stream.write(batch, resolve)));
    if (cause) throw new OutputError('write', { cause });
  }
}
