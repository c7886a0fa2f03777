import { OutputError } from '../errors.ts';

const BATCH_LENGTH = 64 * 1024;

/** Writes lines in batches and waits for each, so that a slow reader slows the input and fills no memory. */
export class Writer {
  readonly #stream: NodeJS.WritableStream;
  #batch = '';
  #hasPrinted = false;

  constructor(stream: NodeJS.WritableStream) {
    // The callback of `write` gets the same error.
    this.#stream = stream.on('error', () => {});
  }

  /** `gap` is how many blank lines part these from the lines before them, if there are any. */
  async print(lines: string[], gap = 0): Promise<void> {
    if (this.#hasPrinted) this.#batch += '\n'.repeat(gap);
    this.#hasPrinted = true;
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
