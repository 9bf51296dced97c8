// CodeMirror adds its rules in a <style> element, which the content security policy forbids.
// Given a root with no head, it uses a constructed style sheet, which the policy allows.
import { StyleModule } from "style-mod";

const headless = {
  defaultView: window,
  get adoptedStyleSheets() {
    return document.adoptedStyleSheets;
  },
  set adoptedStyleSheets(sheets) {
    document.adoptedStyleSheets = sheets;
  },
} as unknown as Document;

const mount = StyleModule.mount.bind(StyleModule);
StyleModule.mount = (_root, modules) => mount(headless, modules);
