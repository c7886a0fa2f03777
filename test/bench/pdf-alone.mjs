// The floor of the PDF benchmark: PDF.js gives each page's text, annotations and pictures, and nothing is done with them.
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import 'core-js/es/iterator/index.js';
import 'core-js/modules/web.url.parse.js';
import fs from 'node:fs';
import { extractImages, getDocumentProxy } from 'unpdf';

const pdf = await getDocumentProxy(new Uint8Array(fs.readFileSync(process.argv[2])));
let pictures = 0;
for (let number = 1; number <= pdf.numPages; number++) {
  const page = await pdf.getPage(number);
  await page.getAnnotations({ intent: 'any' });
  await page.getTextContent();
  pictures += (await extractImages(pdf, number)).length;
  page.cleanup();
}
console.log(pictures);
