// @ts-check
// No module, and no newer syntax, so that it runs where the rest can't. These two came last to every browser.
if (!(CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh"))) {
  const words = document.createElement("p");
  words.className = "notice-page";
  words.textContent =
    "This browser is too old for the card table. Update it, or open this link in another: " +
    "Safari 15.4, Chrome 108, Firefox 121, or any later one.";
  document.body.textContent = "";
  document.body.appendChild(words);
}
