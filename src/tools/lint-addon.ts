// `npm run lint:addon`: runs Mozilla's linter on the Firefox build. It fails on any message but two known ones about libraries.
import { unexpectedMessages } from './build/addon-linter.ts';

const messages = unexpectedMessages('dist/firefox');
for (const { file, line, column, code, message } of messages) {
  console.error(`${file ?? 'manifest.json'}:${line ?? 1}:${column ?? 1} ${code}: ${message}`);
}
if (messages.length > 0) process.exitCode = 1;
else console.log("Mozilla's linter finds nothing in dist/firefox but the known warnings about Preact and zip.js.");
