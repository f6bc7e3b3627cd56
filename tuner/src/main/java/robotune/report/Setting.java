package robotune.report;

import robotune.space.Domain;
import robotune.space.Parameter;

/**
 * One tuned parameter in the start config and in the best.
 *
 * @param used whether it counts under the best config's strategies
 */
public record Setting(Parameter parameter, String start, String best, boolean used) {
  private static final double EDGE = 0.02;

  public String name() {
    return parameter.name();
  }

  public boolean changed() {
    return used && !start.equals(best);
  }

  public String range() {
    return parameter.domain() instanceof Domain.Range range
        ? Words.plain(range.min()) + " to " + Words.plain(range.max())
        : "";
  }

  /** "lower" or "upper" if the search took the value to that end of its range; otherwise empty. */
  public String edge() {
    if (!changed() || !(parameter.domain() instanceof Domain.Range range)) {
      return "";
    }
    double value = Double.parseDouble(best);
    if (value <= range.min() || range.encode(best) < EDGE) {
      return "lower";
    }
    return value >= range.max() || range.encode(best) > 1 - EDGE ? "upper" : "";
  }
}
