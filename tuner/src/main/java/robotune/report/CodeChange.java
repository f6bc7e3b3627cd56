package robotune.report;

import java.util.List;
import java.util.Map;
import robotune.config.Subject;
import robotune.export.SourceChanges;
import robotune.run.Interval;

/**
 * A changed value where it stands in the robot's sources.
 *
 * @param lines with this change alone; several where repeats move together
 */
public record CodeChange(TunedValue value, List<SourceChanges.Line> lines) {
  /** Each one reads the sources anew, and a longer list would not be read. */
  private static final int MAX_CHANGES = 40;

  /** Leaves out a value that is in a properties file, or whose source is missing. */
  static List<CodeChange> of(Subject subject, List<TunedValue> changes) {
    return changes.stream()
        .filter(value -> value.parameter().field() != null)
        .limit(MAX_CHANGES)
        .map(
            value ->
                new CodeChange(
                    value, new SourceChanges(subject, Map.of(value.name(), value.best())).lines()))
        .filter(change -> !change.lines.isEmpty())
        .toList();
  }

  public String worth(String unit) {
    Interval gain = value.gain();
    return gain == null
        ? "not measured on its own"
        : "worth " + Words.signed(gain.mean()) + " " + unit + " (" + Words.span(gain) + ")";
  }
}
