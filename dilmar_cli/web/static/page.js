// What every view uses: the page's words, its elements, and what the browser keeps.
export const find = (selector) => document.querySelector(selector);
export const labels = JSON.parse(find("#labels").textContent);
export const language = document.documentElement.lang;

// Text goes in as text, never as markup.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const unstored = new Map(); // For a browser that refuses storage.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`dilmar ${name}`)) ?? unstored.get(name);
  } catch {
    return unstored.get(name);
  }
}

export function keep(name, value) {
  unstored.set(name, value);
  try {
    localStorage.setItem(`dilmar ${name}`, JSON.stringify(value));
  } catch {
    // It then lasts only as long as the page.
  }
}

export function go(path) {
  location.href = `${path}?lang=${language}`;
}

export function showTrouble(text) {
  find("#trouble").textContent = text;
}

// One stop for the Tab key, and the arrows move within the group.
export function moveByArrows(group, columns) {
  const buttons = [...group.children];
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  group.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + steps[event.key]]?.focus();
  });
  group.addEventListener("focusin", (event) => {
    for (const button of buttons) button.tabIndex = button === event.target ? 0 : -1;
  });
}

// The clipboard's own interface is only for pages with TLS, which a classroom's is not.
export function copy(text, button) {
  const field = element("textarea", { value: text, readOnly: true });
  button.after(field);
  field.select();
  if (document.execCommand("copy")) button.textContent = labels.copied;
  field.remove();
  button.focus();
}
