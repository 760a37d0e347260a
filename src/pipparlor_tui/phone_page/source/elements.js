// Finds and makes the page's elements. Text is only ever set as text, so a name can never become markup.

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export const element = (tag, className, ...children) => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

/**
 * Text that has not changed is left alone, so that a screen reader doesn't say it again.
 * @type {(target: Element, text: string | number) => void}
 */
export const setText = (target, text) => {
  if (target.textContent !== String(text)) target.textContent = String(text);
};

/**
 * Unlike a disabled button, such a button keeps the keyboard's focus.
 * @type {(button: Element, isUsable: boolean) => void}
 */
export const setUsable = (button, isUsable) => button.setAttribute("aria-disabled", String(!isUsable));
