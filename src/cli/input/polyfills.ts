// What PDF.js needs of newer JavaScript, which Node 20 lacks.
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import 'core-js/es/iterator/index.js';
import 'core-js/modules/web.url.parse.js';
