import type { Excuses } from './build-problems.ts';

/** Add to this only after reading the code that uses the feature. An entry covers those under it. */
export const EXCUSES: Excuses = {
  anywhere: [
    // Meant for one kind of device.
    'css.properties.cursor',
    'css.properties.resize',
    'css.properties.text-size-adjust',
    'css.properties.forced-color-adjust',
    'css.at-rules.media.forced-colors',
    'html.elements.input.capture',
    'html.elements.video.playsinline',
    'html.elements.link.rel.icon',
    'html.elements.link.rel.manifest',
    'html.elements.meta.name',
    // Hints about speed.
    'html.elements.img.fetchpriority',
    'html.elements.link.fetchpriority',
    'html.elements.script.fetchpriority',
    'html.elements.link.blocking',
    'html.elements.link.rel.expect',
    'html.elements.link.rel.modulepreload',
    // Polish: the page is whole where they are ignored.
    'api.CanvasRenderingContext2D.imageSmoothingQuality',
    'css.at-rules.container',
    'css.at-rules.font-face.size-adjust',
    'css.properties.container-type',
    'css.properties.field-sizing',
    'css.properties.font-family',
    'css.properties.overscroll-behavior',
    'css.properties.print-color-adjust.exact',
    'css.properties.scrollbar-width',
    'css.properties.text-wrap',
    'css.properties.user-select.all',
    // Safari 15.4 lacks these only in flex boxes, where `flex-start` and `flex-end` are written.
    'css.properties.align-content.start',
    'css.properties.align-content.end',
    'css.properties.place-self',
    // yup's own method has the same name.
    'api.EventTarget.when',
  ],

  // A phone that ignores it offers one file, and the ZIP button is beside it.
  'console/renderer/common/folder-picker.tsx': ['html.elements.input.webkitdirectory'],

  // These ask first, or catch the failure.
  'console/renderer/common/date-filter.tsx': ['api.HTMLInputElement.showPicker'],
  'portal/features/biodata/link-row.tsx': ['api.Navigator.share'],
  'portal/features/biodata/share-dialog.tsx': ['api.Navigator.share'],
  'portal/features/biodata/sheet-file.ts': ['api.Navigator.canShare'],
  'portal/entities/push/browser-push.ts': ['api.Notification'],
  // Only a browser that has push gets a push event.
  'service-worker.js': ['api.ServiceWorkerRegistration.showNotification'],
  '@zip.js/zip.js': [
    'api.CompressionStream',
    'api.DecompressionStream',
    'javascript.builtins.Symbol.asyncDispose',
    'javascript.builtins.Symbol.dispose',
  ],
  immer: ['javascript.builtins.Iterator.from'],
  recharts: ['javascript.builtins.Intl.Segmenter'],
  scheduler: ['api.Window.setImmediate'],
  'react-dom': [
    'api.CSSStyleDeclaration.cssFloat',
    'api.Document.startViewTransition',
    'api.Navigator.connection',
    'api.Window.navigation',
    'html.global_attributes.is',
  ],
  'react-router': ['api.Document.startViewTransition', 'html.elements.link.rel.prefetch'],

  // These ask first, or have a method or property of their own with the same name.
  'd3-shape': ['api.HTMLInputElement.alpha'],
  downshift: ['api.Element.role'],
  i18next: ['api.MediaSource.handle', 'javascript.builtins.RegExp.escape'],
  jspdf: [
    'javascript.builtins.Iterator.toArray',
    'javascript.builtins.Symbol.dispose',
    'javascript.builtins.Uint8Array.toHex',
  ],
  pako: ['javascript.builtins.Iterator.chunks'],
  swr: ['api.IntersectionObserverEntry.isVisible', 'api.Navigator.connection'],
  yup: ['javascript.builtins.Error.captureStackTrace', 'javascript.builtins.Error.isError'],
  'react-resizable-panels': [
    'api.CSSStyleSheet',
    'api.Document.adoptedStyleSheets',
    'css.selectors.modal',
    'css.selectors.popover-open',
    'html.global_attributes.inert',
    'javascript.builtins.ArrayBuffer.resize',
  ],

  // jsPDF loads these only to draw HTML or SVG, and we give it JPEGs.
  canvg: [
    'api.HTMLButtonElement.command',
    'api.HTMLInputElement.alpha',
    'api.OffscreenCanvas',
    'javascript.builtins.ArrayBuffer.resize',
  ],
  html2canvas: [
    'api.CanvasRenderingContext2D.letterSpacing',
    'api.CanvasRenderingContext2D.wordSpacing',
    'api.IntersectionObserverEntry.isVisible',
    'javascript.builtins.Intl.Segmenter',
  ],
  rgbcolor: ['api.HTMLInputElement.alpha', 'api.RGBColor', 'javascript.builtins.Uint8Array.toHex'],

  // Without it the drawer closes by its button or Escape, and the lock screen reopens itself.
  'console/renderer/app/drawer.tsx': ['html.elements.dialog.closedby'],
  'console/renderer/features/sign-in/lock-screen.tsx': ['html.elements.dialog.closedby'],
  // Safari before 18.2 prints on the paper, and with the margins, that its dialog is given.
  'shared/ui/biodata/a4-page.tsx': ['css.at-rules.page'],
};
