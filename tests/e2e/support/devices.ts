export const PORTRAIT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PORTRAIT, viewport: { width: 844, height: 390 } };
