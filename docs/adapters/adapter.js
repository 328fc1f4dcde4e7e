// Run with: ellipse-lab verify -- node adapter.js

// Put your own test here. This one uses Perram and Wertheim's contact function.
function collide([x1, y1, ...first], [x2, y2, ...second]) {
  const size = Math.max(first[0], first[1], second[0], second[1]);
  const [dx, dy] = [(x2 - x1) / size, (y2 - y1) / size];
  const side = ([width, height, theta]) => {
    const [a, b, c, s] = [width / size, height / size, Math.cos(theta), Math.sin(theta)];
    return { a, b, d: (a * b) ** 2, pull: (b * (dx * c + dy * s)) ** 2 + (a * (dy * c - dx * s)) ** 2 };
  };
  const [p, q] = [side(first), side(second)];
  const [c, s] = [Math.cos(second[2] - first[2]), Math.sin(second[2] - first[2])];
  const m = (c * p.a * q.b) ** 2 + (c * p.b * q.a) ** 2 + (s * p.a * q.a) ** 2 + (s * p.b * q.b) ** 2;
  // They are apart if q.d t^3 + B t^2 + C t + p.d is negative at its last turning point t > 0.
  const [B, C] = [q.d + m - q.pull, p.d + m - p.pull];
  if ((B >= 0 && C >= 0) || B * B <= 3 * q.d * C) return true;
  const root = Math.sqrt(B * B - 3 * q.d * C);
  const t = B < 0 ? (root - B) / (3 * q.d) : -C / (root + B);
  return ((q.d * t + B) * t + C) * t + p.d >= 0;
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const numbers = line.split(" ").map(Number);
  console.log(String(collide(numbers.slice(0, 5), numbers.slice(5))));
});
