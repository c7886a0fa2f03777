const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

/**
 * The mean without the lowest and highest tenth. A time on screen falls on one refresh of the display or the next, so
 * a median jumps by a whole frame from run to run.
 */
function trimmedMean(values) {
  const cut = Math.floor(values.length / 10);
  const kept = values.toSorted((a, b) => a - b).slice(cut, values.length - cut);
  return kept.reduce((sum, value) => sum + value) / kept.length;
}

const spread = (values) =>
  `${trimmedMean(values).toFixed(1)} (${quantile(values, 0.25).toFixed(1)}–${quantile(values, 0.75).toFixed(1)})`;

/** Where the ratio lies in 95% of 2,000 resamplings. */
function interval({ ours, floor }) {
  const resampled = (values) => values.map(() => values[Math.floor(Math.random() * values.length)]);
  const ratios = Array.from({ length: 2000 }, () => trimmedMean(resampled(ours)) / trimmedMean(resampled(floor)));
  return [quantile(ratios, 0.025), quantile(ratios, 0.975)];
}

export function report(title, figure, isMet) {
  console.log(`${isMet === undefined ? '     ' : isMet ? 'ok   ' : 'SHORT'} ${title}: ${figure}`);
  if (isMet === false) process.exitCode = 1;
}

/** Trimmed means with their quartiles, in milliseconds. A budget is missed when the whole interval lies above it. */
export function reportRatio(title, samples, most) {
  const ratio = trimmedMean(samples.ours) / trimmedMean(samples.floor);
  const [low, high] = interval(samples);
  const target = most ? `, at most ${most}${low < most && most < high ? ', which is within the noise' : ''}` : '';
  const figure = `${ratio.toFixed(2)}x (95%: ${low.toFixed(2)}–${high.toFixed(2)}${target}); ${spread(samples.ours)} against ${spread(samples.floor)} ms, n=${samples.ours.length}`;
  report(title, figure, most && low <= most);
}
