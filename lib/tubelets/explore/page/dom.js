// Elements, built so that text from a user's files is only ever text.

function element(spec, properties = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes.map((name) => `tubelets-${name}`));
  node.append(...children.filter((child) => child != null && child !== false));
  return node;
}

const button = (text, name, onclick) =>
  element("button", { type: "button", title: name, ariaLabel: name, onclick }, text);

// Each choice is a value, or a value and its text.
function select(name, choices, value, onchange = () => {}) {
  const options = choices.map((one) => (Array.isArray(one) ? new Option(one[1], one[0]) : new Option(one, one)));
  const node = element("select", { title: name, ariaLabel: name, onchange: () => onchange(node.value) }, ...options);
  node.value = value ?? "";
  return node;
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

// The canvas's context, cleared, with as many pixels as the screen has there.
function blank(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}
