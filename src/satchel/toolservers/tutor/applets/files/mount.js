// Starts an applet as a browser starts a page of its own, and stands in for what the sandbox leaves out.

function mount(applet) {
  const root = document.documentElement;
  const defaults = [...document.head.children];
  root.innerHTML = applet; // on the root, so that <body> keeps its attributes
  document.head.prepend(...defaults);
  fixScreenHeight();
  submitForms();
  // The sandbox would dismiss these unseen, and leave him with a button that does nothing.
  window.alert = window.confirm = window.prompt = () => {
    throw new TypeError("Not available in an applet");
  };
  addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault(), true);
  runScripts();
}

// Scripts that came as markup do not run, so each is put in anew.
function runScripts() {
  const script = (values) => Object.assign(document.createElement("script"), { async: false }, values);
  for (const inert of document.querySelectorAll("script")) {
    inert.replaceWith(script({ id: inert.id, type: inert.getAttribute("type") ?? "", text: inert.textContent }));
  }
  // Modules run later and in their order, so a last one says that the page has loaded.
  const text = `document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
    for (const each of [...document.querySelectorAll("svg[onload]"), window]) each.dispatchEvent(new Event("load"));`;
  document.head.append(script({ type: "module", text }));
}

// Where forms are forbidden, a browser does not even fire `submit`. This fires it, and still nothing is sent.
function submitForms() {
  const isSubmit = (element) => element?.type === "submit";
  HTMLFormElement.prototype.requestSubmit = function (submitter) {
    if (!(this.noValidate || submitter?.formNoValidate || this.reportValidity())) return;
    this.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }));
  };
  const unlessPrevented = (event, form, submitter) => setTimeout(() => event.defaultPrevented || form.requestSubmit(submitter));
  const onClick = (event) => {
    const button = event.target.closest?.("button, input");
    if (isSubmit(button) && button.form) unlessPrevented(event, button.form, button);
  };
  const onKey = (event) => {
    const form = event.key === "Enter" && event.target.matches?.("input") && event.target.form;
    if (form && ![...form.elements].some(isSubmit)) unlessPrevented(event, form); // else the browser clicks that button
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
