// The boxes that the kernel sent, as tracks, joins and errors. Frames count pictures, and corners are fractions.

const [RIGHT, WRONG, IGNORED] = [0, 1, 2]; // mistakes.Verdict
const DOUBTFUL = 0.9; // a link_score below this
const COLOURS = { false: "#ff3b30", missed: "#ffb000", switch: "#ff4fd8", ignored: "#b4b4b4", raw: "#7fd4ff" };
const GOLDEN_RATIO = 0.618033988749895;

// From green to violet, which leaves the warm colours to errors. Near ids get far hues.
const colourOf = (id) => `hsl(${75 + 200 * ((id * GOLDEN_RATIO) % 1)} 95% ${id % 2 ? 68 : 78}%)`;
const numbersOf = (Type, view) => new Type(view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength));

// The first of `length` places where `isPast` holds.
function bisect(length, isPast) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Layer {
  constructor({ frame, columns, labels }) {
    this.frame = numbersOf(Float64Array, frame);
    for (const [name, view] of Object.entries(columns)) this[name] = numbersOf(Float32Array, view);
    this.labels = labels;
    this.tracks = new Map();
    this.track?.forEach((id, row) => id >= 0 && (this.tracks.get(id)?.push(row) ?? this.tracks.set(id, [row])));
  }

  rowsAt(frame) {
    const rows = [];
    let row = bisect(this.frame.length, (at) => this.frame[at] >= frame);
    while (this.frame[row] === frame) rows.push(row++);
    return rows;
  }

  // The place in a track's rows of its last box up to this frame, or -1.
  placeIn(rows, frame) {
    return bisect(rows.length, (at) => this.frame[rows[at]] > frame) - 1;
  }

  box(row) {
    return [this.x1[row], this.y1[row], this.x2[row], this.y2[row]];
  }

  name(row) {
    return this.labels[this.label[row]];
  }

  // A track's best portrait: a large box that the detector saw and that no other covers.
  portrait(rows) {
    const step = Math.ceil(rows.length / 24);
    const worth = (row) => {
      const [x1, y1, x2, y2] = this.box(row);
      const covers = (other) =>
        other !== row && this.x1[other] < x2 && this.x2[other] > x1 && this.y1[other] < y2 && this.y2[other] > y1;
      const flaws = this.filled[row] + this.rowsAt(this.frame[row]).some(covers) + (x1 <= 0.01 || x2 >= 0.99);
      return this.score[row] * Math.sqrt((x2 - x1) * (y2 - y1)) - flaws;
    };
    const tried = rows.filter((_, at) => at % step === 0).map((row) => [worth(row), row]);
    return tried.reduce((best, one) => (one[0] > best[0] ? one : best))[1];
  }

  // Unbroken stretches of wrong boxes along each track. A box with no track is its own.
  wrongRuns() {
    const runs = [];
    for (const rows of this.tracks.values()) {
      rows.forEach((row, at) => {
        if (this.verdict[row] !== WRONG) return;
        if (at && this.verdict[rows[at - 1]] === WRONG) runs.at(-1).push(row);
        else runs.push([row]);
      });
    }
    this.verdict.forEach((verdict, row) => verdict === WRONG && !(this.track?.[row] >= 0) && runs.push([row]));
    return runs.sort((a, b) => b.length - a.length);
  }
}

class Scene {
  constructor({ layers, ...facts }) {
    Object.assign(this, facts);
    for (const [name, layer] of Object.entries(layers)) this[name] = new Layer(layer);
    const { refined } = this;
    this.objects = [...refined.tracks].map(([id, rows]) => this.describe(id, rows));
    this.joins = [];
    this.switches = [];
    for (const [id, rows] of refined.tracks) {
      const seen = rows.filter((row) => !refined.filled[row]);
      seen.forEach((row, at) => {
        const gap = at ? refined.frame[row] - refined.frame[seen[at - 1]] - 1 : 0;
        const score = refined.link_score?.[row];
        if (at && (refined.link_score ? score < DOUBTFUL : gap > 0)) {
          this.joins.push({ id, before: seen[at - 1], row, gap, score });
        }
      });
    }
    this.joins.sort((a, b) => a.score - b.score || b.gap - a.gap);
    refined.switched_from?.forEach((from, row) => from >= 0 && this.switches.push({ from, row }));
    [this.missed, this.false] = this.truth ? [this.truth.wrongRuns(), refined.wrongRuns()] : [[], []];
  }

  describe(id, rows) {
    const { refined } = this;
    const votes = new Map();
    for (const row of rows) votes.set(refined.name(row), (votes.get(refined.name(row)) ?? 0) + 1);
    const label = [...votes].sort((a, b) => b[1] - a[1])[0][0];
    const score = rows.reduce((sum, row) => sum + refined.score[row], 0) / rows.length;
    return { id, rows, label, score, start: refined.frame[rows[0]], end: refined.frame[rows.at(-1)] };
  }

  // In the numbers of the user's file.
  span(start, end) {
    return start === end ? `frame ${start + this.first}` : `frames ${start + this.first}–${end + this.first}`;
  }
}
