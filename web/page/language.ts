import { english, type Words } from "./english";
import { korean } from "./korean";

export function words(): Words {
  return document.documentElement.lang === "ko" ? korean : english;
}

/** Fills in every element that names a label. */
export function translatePage(): void {
  const labels: Record<string, string> = words().labels;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text) element.textContent = labels[text] ?? text;
    if (label) element.setAttribute("aria-label", labels[label] ?? label);
  }
}
