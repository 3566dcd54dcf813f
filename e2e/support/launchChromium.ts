import { chromium } from 'playwright-core';
import { findBrowser } from '../../electron/services/browser/findBrowser';
import { UNWANTED_FEATURES } from '../../electron/services/browser/launchBrowser';
import { chromiumFlags } from '../../electron/services/system/machine';

/** The browser that the product would find, headless and under Playwright. */
export async function launchChromium(flags = chromiumFlags({ headless: true })) {
  const args = [...flags, `--disable-features=${UNWANTED_FEATURES.join(',')}`];
  return chromium.launch({ executablePath: await findBrowser(), args });
}
