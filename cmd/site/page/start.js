// This script starts the page. From a file:// address no module loads, so it is none itself, and says what to do there.

if (location.protocol === "file:") {
  const { words } = JSON.parse(String(/** @type {HTMLElement} */ (document.getElementById("data")).textContent));
  const notice = /** @type {HTMLElement} */ (document.getElementById("unserved"));
  const language = navigator.language.split("-")[0];
  notice.lang = language in words ? language : "en";
  notice.children[0].textContent = words[notice.lang].serve;
  notice.hidden = false;
  for (const part of document.querySelectorAll("#source, #rest, .tabs")) part.setAttribute("inert", "");
} else {
  import("./page.js");
}
