// All that a child sees: where each picture is, and which it is. It reads no word, label or card code.
() => {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("pictures.css"));
  const known = new Map(
    [...sheet.cssRules].map((rule) => [rule.style.backgroundImage, rule.selectorText.slice(5)]),
  );
  const seen = (selector) =>
    [...document.querySelectorAll(`${selector} *`)].flatMap((each) => {
      const { left, top, width, height } = each.getBoundingClientRect();
      const picture = known.get(getComputedStyle(each).backgroundImage);
      return picture && width > 8 ? [{ picture, x: left + width / 2, y: top + height / 2 }] : [];
    });
  const middle = (each) => {
    const { left, top, width, height } = each.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  return {
    sign: seen(".told"),
    prompt: seen(".prompt"),
    hand: seen(".hand").filter(({ picture }) => picture !== "finger"),
    prizes: seen(".ending"),
    finger: [...seen(".hand"), ...seen(".company")].filter(({ picture }) => picture === "finger"),
    glowing: [...document.querySelectorAll(".company .target.ready")].map(middle),
  };
};
