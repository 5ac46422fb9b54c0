const SHARPNESS = 2;
/** Browsers refuse a canvas with a much longer side, and a long grid would need gigabytes. */
const LONGEST_SIDE = 8000;

async function dataUrlOf(url: string): Promise<string> {
  const blob = await (await fetch(url)).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A picture can fetch nothing, so the fonts go inside the style sheet. */
async function selfContained(rule: CSSRule): Promise<string> {
  const url = rule instanceof CSSFontFaceRule ? /url\("(.+?)"\)/.exec(rule.cssText)?.[1] : undefined;
  return url === undefined ? rule.cssText : rule.cssText.replace(url, await dataUrlOf(url));
}

/** Draws part of the page as a PNG, whole even where it is scrolled, by way of an SVG that holds its markup. */
export async function pictureOf(element: HTMLElement): Promise<Blob> {
  const { offsetWidth: width, offsetHeight: height } = element;
  const markup = new XMLSerializer().serializeToString(element);
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = (await Promise.all(rules.map(selfContained))).join('\n');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" data-theme="${document.documentElement.dataset.theme}">
    <style><![CDATA[${css}]]></style>
    <foreignObject width="100%" height="100%"><body xmlns="http://www.w3.org/1999/xhtml">${markup}</body></foreignObject>
  </svg>`;
  const image = new Image();
  // XML has no way to write control characters, which a name may hold.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '))}`;
  await image.decode();

  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
