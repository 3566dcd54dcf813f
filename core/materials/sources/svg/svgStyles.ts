/** A property as an element itself sets it, by style sheet, `style` or attribute; '' if it does not. */
export type StyleReader = (element: Element, property: string) => string;

/** A sheet made this way belongs to no document, and drops its imports. */
function rulesOf(text: string): CSSStyleRule[] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
}

function specificity({ selectorText }: CSSStyleRule): number {
  return selectorText.includes('#') ? 2 : Number(/[.[:]/.test(selectorText));
}

/** An inert document computes no styles, so this follows the cascade as far as drawing programs use it. */
export function styleReader(root: Element): StyleReader {
  const rules = [...root.querySelectorAll('style')]
    .flatMap((sheet) => rulesOf(sheet.textContent))
    // A namespace prefix means nothing outside its sheet.
    .filter(({ selectorText }) => !selectorText.includes('|'))
    .sort((a, b) => specificity(a) - specificity(b));
  const applied = new Map<Element, CSSStyleRule[]>();
  return (element, property) => {
    if (!applied.has(element)) {
      const inline = element.getAttribute('style');
      const matching = rules.filter(({ selectorText }) => element.matches(selectorText));
      applied.set(element, [...matching, ...(inline ? rulesOf(`*{${inline}}`) : [])]);
    }
    const values = applied.get(element)!.map(({ style }) => style.getPropertyValue(property));
    return values.findLast(Boolean) ?? element.getAttribute(property)?.trim() ?? '';
  };
}
