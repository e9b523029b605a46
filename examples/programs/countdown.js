/** @param {object} event */
const say = (event) => console.log(JSON.stringify(event));

/** @param {number} n */
function countdown(n) {
  say({ call: "countdown", args: [n] });
  say({ print: n });
  if (n > 0) countdown(n - 1);
  say({ return: undefined });
}

countdown(3);
